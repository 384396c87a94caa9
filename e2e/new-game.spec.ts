import { execFile } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { expect } from '@playwright/test'
import { unzipSync } from 'fflate'
import { createServer, preview } from 'vite'
import { button, openPlayground } from './support/playground.ts'
import { test } from './support/view.ts'

// These follow the manual from a fresh clone, with real installs, so they share one clone and get more time.
test.describe.configure({ mode: 'serial', timeout: 600_000 })

const SOAK = { tag: '@soak' }
const LOCAL = { host: '127.0.0.1', port: 0 }
let scratch = ''
let clone = ''

/** As from a user's shell: without the settings that pnpm hands down to this test run. */
async function run(cwd, command, ...args) {
  const inherited = /^(npm_(package|lifecycle|config_(verify|manage|call|package|local))|pnpm_config|INIT_CWD|CI$)/i
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)))
  const { stdout } = await promisify(execFile)(command, args, { cwd, env: { ...env, NO_COLOR: '1' } }).catch(
    (error) => {
      throw new Error(`${error.message}\n${error.stdout}`)
    },
  )
  return stdout
}
const pnpm = (cwd, ...args) => run(cwd, 'npx', '-y', 'pnpm@10', ...args)

test.beforeAll(async () => {
  scratch = mkdtempSync(join(tmpdir(), 'carom-'))
  clone = join(scratch, 'carom')
  const left = /(^|[/\\])(node_modules|dist|test-results|docs-code|\.git|\.turbo)$/
  cpSync('.', clone, { recursive: true, filter: (path) => !left.test(path) })
  await run(clone, 'git', 'init')
  await run(clone, 'git', 'add', '.')
  await run(clone, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.invalid', 'commit', '-m', 'All')
})

test.afterAll(() => rmSync(scratch, { recursive: true }))

test('a clone made as on Windows has the line ends that the linter wants', SOAK, async () => {
  await run(scratch, 'git', 'clone', '-c', 'core.autocrlf=true', clone, 'windows')
  expect(await run(join(scratch, 'windows'), 'git', 'ls-files', '--eol')).not.toContain('w/crlf')
})

test(
  'a new game under apps/ passes its test, the linter and the type check, and is never overwritten',
  SOAK,
  async () => {
    expect(await pnpm(clone, 'new', 'space-game')).toMatch(/Made apps\/space-game/)
    expect(await pnpm(clone, '-F', 'space-game', 'test')).toMatch(/Tests +1 passed/)
    await pnpm(clone, 'exec', 'turbo', 'run', 'typecheck', 'build', '--filter=space-game')
    await pnpm(clone, 'exec', 'biome', 'check', '--error-on-warnings', 'apps/space-game')

    const file = join(clone, 'apps/space-game/src/game.ts')
    writeFileSync(file, 'mine')
    await expect(pnpm(clone, 'new', 'space-game')).rejects.toThrow('already exists')
    expect(readFileSync(file, 'utf8')).toBe('mine')
  },
)

test(
  'a standalone game installs the packed engine, hot-reloads, and plays in a frame',
  SOAK,
  async ({ page, view }) => {
    const root = join(scratch, 'my games/solo')
    await pnpm(clone, 'new', '../my games/solo')
    expect(await pnpm(root, 'test')).toMatch(/Tests +1 passed/)
    await pnpm(root, 'build')
    await expectEngineToWorkIn(root)

    const dev = await createServer({ root, logLevel: 'silent', server: LOCAL })
    const site = await preview({ configFile: false, appType: 'mpa', build: { outDir: root }, preview: LOCAL })
    try {
      // It starts out broken, which is the hardest case for Vite: it has never compiled the file.
      const file = join(root, 'src/game.ts')
      const code = readFileSync(file, 'utf8')
      writeFileSync(file, `${code} =`)
      await dev.listen()
      const connected = () => page.waitForEvent('console', (message) => message.text().includes('[vite] connected'))
      await Promise.all([
        connected(),
        page.waitForResponse((response) => response.request().method() === 'POST'),
        view.open(`${dev.resolvedUrls.local[0]}?inspect`),
      ])
      await expect(page.getByText('The game could not start.')).toBeVisible()
      await Promise.all([connected(), writeFileSync(file, code)])
      await page.getByText('Carom inspector').waitFor()
      view.errors.length = 0
      await page.keyboard.down('ArrowDown')
      await view.frames(10)
      await page.keyboard.up('ArrowDown')
      const { x, y } = await view.find('#ff384e')
      writeFileSync(file, code.replace('#6465a6', '#004400'))
      await expect.poll(() => view.frames(2).then(async () => (await view.find('#004400')).count)).toBeGreaterThan(0)
      expect(await view.find('#ff384e')).toMatchObject({ x, y: expect.closeTo(y, -1.5) })

      // As on itch.io: from a sub-folder, in a frame of a page from elsewhere.
      await page.goto(process.env.FIXTURE_URL)
      const frame = `<iframe width="480" height="320" src="${site.resolvedUrls.local[0]}dist/index.html"></iframe>`
      await page.setContent(frame)
      const canvas = page.frameLocator('iframe').locator('canvas')
      await canvas.click()
      await page.keyboard.down('ArrowLeft')
      await canvas.evaluate(() => runFrames(60, 1000 / 60))
      const pixel = await canvas.evaluate((it) => [...it.getContext('2d').getImageData(5, 160, 1, 1).data])
      expect(pixel).toEqual([255, 56, 78, 255])
    } finally {
      await Promise.all([dev.close(), site.close()])
    }
  },
)

test('what the playground downloads passes, builds and plays in that project', SOAK, async ({ page, view }) => {
  const root = join(scratch, 'my games/solo')
  const site = await preview({ configFile: false, root, logLevel: 'silent', preview: LOCAL })
  try {
    for (const [game, color] of [
      ['snake', '#1d2f3a'],
      ['platformer', '#7a3df0'],
    ]) {
      await openPlayground(page, view, game)
      const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()])
      const [name, bytes] = [download.suggestedFilename(), readFileSync(await download.path())]
      for (const [path, content] of Object.entries(
        name.endsWith('.zip') ? unzipSync(bytes) : { [`src/${name}`]: bytes },
      )) {
        mkdirSync(dirname(join(root, path)), { recursive: true })
        writeFileSync(join(root, path), content)
      }
      expect(await pnpm(root, 'test')).toMatch(/Tests +1 passed/)
      await pnpm(root, 'build')
      await view.open(site.resolvedUrls.local[0])
      await page.locator('canvas').waitFor()
      await view.frames(2)
      expect((await view.find(color)).count).toBeGreaterThan(100)
    }
  } finally {
    await site.close()
  }
})

test('the engine installs from a git URL, and works with types in Vite and in plain Node', SOAK, async () => {
  const root = join(scratch, 'from-git')
  const { typescript, vite } = JSON.parse(readFileSync('package.json', 'utf8')).devDependencies
  mkdirSync(root)
  cpSync('packages/create/template', root, { recursive: true })
  writeFileSync(join(root, 'package.json'), JSON.stringify({ type: 'module', devDependencies: { typescript, vite } }))
  const commit = (await run(clone, 'git', 'rev-parse', 'HEAD')).trim()
  const url = `git+${pathToFileURL(clone)}#${commit}&path:/packages/engine`
  writeFileSync(join(root, 'pnpm-workspace.yaml'), `onlyBuiltDependencies:\n  - "@carom/engine@${url}"\n`)
  await pnpm(root, 'add', `git+${pathToFileURL(clone)}#path:/packages/engine`)
  const options = '--strict --noEmit --module nodenext --allowImportingTsExtensions --types vite/client'.split(' ')
  await pnpm(root, 'exec', 'tsc', ...options, 'src/main.ts')
  await pnpm(root, 'exec', 'vite', 'build')
  expect(existsSync(join(root, 'dist/index.html'))).toBe(true)
  await expectEngineToWorkIn(root)
})

/** Runs in Node, and uses each entry as far as it can be used there. */
const EVERY_ENTRY = `import { defineGame, movement } from '@carom/engine'
  import { play } from '@carom/engine/browser'
  import { inspect } from '@carom/engine/inspector'
  import { readMap, spawnMap } from '@carom/engine/maps'
  import { syncTest } from '@carom/engine/net'
  import { readFile } from 'node:fs/promises'
  const map = await readMap(${JSON.stringify(resolve('apps/arcade/public/platformer/downs.tmx'))}, readFile)
  const game = defineGame({ name: 'all', size: [99, 99], setup: (world) => spawnMap(world, map), systems: [movement()] })
  const world = syncTest(game, { ticks: 20 })
  console.log([world.tick, world.query().length > 10, typeof play, typeof inspect].join(' '))`

/** Every entry works in plain Node, and an error points through its source map at a TypeScript file that is there. */
async function expectEngineToWorkIn(root) {
  expect(await run(root, process.execPath, '--input-type=module', '--eval', EVERY_ENTRY)).toBe(
    '20 true function function\n',
  )
  const program = `import { World } from '@carom/engine'
    try { new World({ size: [1, 1], systems: [] }, { seed: 0.5 }) } catch (error) { console.log(error.stack) }`
  const stack = await run(root, process.execPath, '--enable-source-maps', '--input-type=module', '--eval', program)
  const [, source] = /\((?:file:\/\/)?(.*world\.ts):\d+/.exec(stack)
  expect(readFileSync(decodeURI(source), 'utf8')).toContain('The seed must be a whole number')
}
