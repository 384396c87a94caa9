import { spawnSync } from 'node:child_process'
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'

const pathTo = (file) => fileURLToPath(new URL(`../../../${file}`, import.meta.url))
const read = (file) => readFileSync(pathTo(file), 'utf8')
const pages = [
  'README.md',
  ...readdirSync(pathTo('docs')).flatMap((file) => (file.endsWith('.md') ? `docs/${file}` : [])),
]

test('the code in the manual compiles against the built package', () => {
  const folder = pathTo('packages/engine/docs-code')
  rmSync(folder, { recursive: true, force: true })
  mkdirSync(folder)
  const blocks = pages.flatMap((page) => [...read(page).matchAll(/```ts\n(.*?)```/gs)].map(([, code]) => [page, code]))
  for (const [at, [page, code]] of blocks.entries())
    writeFileSync(`${folder}/${page.replace(/\W/g, '-')}-${at}.ts`, code)
  writeFileSync(
    `${folder}/game.ts`,
    "export declare const game: import('@carom/engine').Game<{ actions: { rewind: [] } }>",
  )
  const compilerOptions = { types: ['node', 'vite/client'] }
  const config = { extends: '../../../apps/tsconfig.app.json', compilerOptions, include: ['*.ts'] }
  writeFileSync(`${folder}/tsconfig.json`, JSON.stringify(config))

  const tsc = [pathTo('node_modules/typescript/bin/tsc'), '-p', folder]
  const { status, stdout } = spawnSync(process.execPath, tsc, { encoding: 'utf8' })
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' })
})

test.each(['index.ts', 'browser/index.ts', 'inspector/index.ts'])('the manual shows every export of %s', (entry) => {
  const lists = [...read(`packages/engine/src/${entry}`).matchAll(/\{(.*?)\}/gs)].map(([, names]) => names)
  const code = pages.flatMap((page) => read(page).match(/```.*?```|`.*?`/gs)).join(' ')
  const shown = new Set(['type', ...code.match(/\w+/g)])
  expect(lists.flatMap((names) => names.match(/\w+/g)).filter((name) => !shown.has(name))).toEqual([])
})
