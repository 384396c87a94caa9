import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'

const pathTo = (file) => fileURLToPath(new URL(`../../../${file}`, import.meta.url))
const read = (file) => readFileSync(pathTo(file), 'utf8')
const pages = [
  'README.md',
  ...readdirSync(pathTo('docs')).flatMap((file) => (file.endsWith('.md') ? `docs/${file}` : [])),
]

const SOME_GAME = "export declare const game: import('@carom/engine').Game<{ actions: { rewind: [] } }>"

test('the code in the manual compiles against the built package, and the tutorials and recipes work', () => {
  const folder = pathTo('packages/engine/docs-code')
  rmSync(folder, { recursive: true, force: true })
  mkdirSync(folder)
  for (const page of pages) {
    const into = `${folder}/${page.replace(/\W/g, '-')}/src`
    for (const made of [into, `${into}/../public`]) mkdirSync(made, { recursive: true })
    for (const [, text, path] of read(page).matchAll(/```xml\n(<!-- (.*?) -->.*?)```/gs))
      writeFileSync(`${into}/../${path}`, text)
    writeFileSync(`${into}/game.ts`, SOME_GAME)
    // A block that starts with a file's name can be imported by the others on its page.
    for (const [at, [, code]] of [...read(page).matchAll(/```ts\n(.*?)```/gs)].entries()) {
      for (const name of [`${at}.ts`, ...(code.match(/(?<=^\/\/ src\/).*/) ?? [])])
        writeFileSync(`${into}/${name}`, code)
    }
  }
  const compilerOptions = { types: ['node', 'vite/client'] }
  const config = { extends: '../../../apps/tsconfig.app.json', compilerOptions, include: ['*/src/*.ts'] }
  writeFileSync(`${folder}/tsconfig.json`, JSON.stringify(config))

  const tsc = [pathTo('node_modules/typescript/bin/tsc'), '-p', folder]
  const { status, stdout } = spawnSync(process.execPath, tsc, { encoding: 'utf8' })
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' })

  const vitest = [pathTo('node_modules/vitest/vitest.mjs'), 'run', '--root', folder]
  writeFileSync(`${folder}/docs-recipes-md/src/recipes.test.ts`, read('packages/engine/test/recipe-checks.ts'))
  writeFileSync(`${folder}/vitest.config.ts`, 'export default {}')
  const ran = spawnSync(process.execPath, vitest, { encoding: 'utf8', env: { ...process.env, NO_COLOR: '1' } })
  expect(ran.stdout, ran.stderr).toMatch(/Test Files +3 passed \(3\)/)
})

const exported = ['', 'maps/', 'net/', 'browser/', 'inspector/'].flatMap((folder) =>
  [...read(`packages/engine/src/${folder}index.ts`).matchAll(/\{(.*?)\} from '(.*?)'/gs)].flatMap(([, names, file]) =>
    names.match(/\b(?!type\b)\w+/g).map((name) => ({ name, source: read(`packages/engine/src/${folder}${file}`) })),
  ),
)

test('every export has a doc comment, and is in the reference', () => {
  const shown = new Set(read('docs/api.md').match(/`.*?`/g).join(' ').match(/\w+/g))
  const lacksComment = ({ name, source }) => !new RegExp(`\\*/\\nexport [a-z ]+ ${name}\\b`).test(source)
  expect(exported.length).toBeGreaterThan(80)
  expect(exported.filter(lacksComment).map(({ name }) => name)).toEqual([])
  expect(exported.map(({ name }) => name).filter((name) => !shown.has(name))).toEqual([])
})

test('every link between pages leads to a file and a heading', () => {
  const anchorsOf = (text) =>
    text.match(/^#+ .*/gm).map((line) =>
      line
        .toLowerCase()
        .replace(/^#+ |[^\w -]/g, '')
        .replaceAll(' ', '-'),
    )
  const broken = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!http)([^)#]*)#?(.*?)\)/g)].flatMap(([link, file, anchor]) => {
      const path = file ? join(dirname(page), file) : page
      return existsSync(pathTo(path)) && (!anchor || anchorsOf(read(path)).includes(anchor)) ? [] : `${page}: ${link}`
    }),
  )
  expect(broken).toEqual([])
})
