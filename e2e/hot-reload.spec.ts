import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { expect } from '@playwright/test'
import { createServer } from 'vite'
import { appConfig } from '../apps/vite.app.ts'
import { test as base } from './support/view.ts'

/** Serves a copy of breakout. `edit` changes one of its rules, and waits until the page has had the update. */
const test = base.extend({
  edit: async ({ page, view }, use, { outputDir }) => {
    const root = join(outputDir, 'breakout')
    mkdirSync(join(root, 'node_modules/@carom'), { recursive: true })
    symlinkSync(resolve('packages/engine'), join(root, 'node_modules/@carom/engine'), 'junction')
    for (const name of ['ensure-string', '@fontsource'])
      symlinkSync(resolve('apps/breakout/node_modules', name), join(root, 'node_modules', name), 'junction')
    for (const part of ['index.html', 'src']) cpSync(join('apps/breakout', part), join(root, part), { recursive: true })
    const probe = `Object.assign(window, { playing: () => current, updates: 0 }); import.meta.hot.on('vite:afterUpdate', () => updates++)`
    writeFileSync(join(root, 'src/view/court.ts'), probe, { flag: 'a' })

    // Vite ignores test-results, so the server is told of each write rather than left to notice it.
    const address = { host: '127.0.0.1', port: 0, hmr: { overlay: false } }
    // Two servers that shared a cache would outdate each other's bundled dependencies.
    const places = { root, cacheDir: join(root, 'node_modules/.vite'), server: address }
    // As when it is installed, the engine is a few files, and not hundreds.
    const optimizeDeps = { include: ['', '/browser', '/inspector'].map((entry) => `@carom/engine${entry}`) }
    const server = await createServer({
      ...appConfig(0),
      configFile: false,
      logLevel: 'silent',
      optimizeDeps,
      ...places,
    })
    await server.listen()
    const connected = page.waitForEvent('console', (message) => message.text().includes('[vite] connected'))
    await view.open(`${server.resolvedUrls.local[0]}?inspect`)
    await connected
    await page.getByRole('dialog').waitFor()
    await page.keyboard.press('Space')
    await page.getByText('Carom inspector').waitFor()
    let updates = 0
    await use(async (file, from, to, { isApplied = true } = {}) => {
      const path = join(root, 'src/rules', file)
      const code = readFileSync(path, 'utf8')
      expect(code).toContain(from)
      writeFileSync(path, code.replace(from, to))
      server.watcher.emit('change', path)
      if (isApplied) await expect.poll(() => page.evaluate('updates')).toBe(++updates)
    })
    await server.close()
    rmSync(root, { recursive: true })
  },
})

test.use({ reducedMotion: 'reduce' })

const read = (page, code) => page.evaluate(`(({ world }) => ${code})(playing())`)

/** Serves, and plays until the first brick has been hit. Returns the score. */
async function scoreOnce(page, view) {
  await page.keyboard.press('Space')
  while ((await read(page, 'world.state.score')) === 0) await view.frames(5)
  return read(page, 'world.state.score')
}

test('scrub back, edit a system, and the same moment plays out with the new code', async ({ page, view, edit }) => {
  await view.frames(3)
  const score = await scoreOnce(page, view)
  const tick = await read(page, 'world.tick')
  await page.getByRole('slider', { name: 'Timeline' }).press('Home')
  const hash = await read(page, 'world.hash()')
  await edit('score.ts', 'state.score += points', 'state.score += points + 1000')
  expect(await read(page, 'world.hash()')).toBe(hash)
  await page.getByRole('button', { name: 'Play', exact: true }).click()
  await view.frames(tick + 10)
  expect(await read(page, 'world.tick')).toBe(tick)
  expect(await read(page, 'world.state.score')).toBeGreaterThanOrEqual(1000 + score)
})

test('once an edit unbinds the right button, it opens the menu again', { tag: '@soak' }, async ({ page, edit }) => {
  const opensMenu = () =>
    page.locator('#stage').evaluate((it) => it.dispatchEvent(new MouseEvent('contextmenu', { cancelable: true })))
  const before = await opensMenu()
  await edit('schema.ts', "'PointerRight', ", '')
  expect([before, await opensMenu()]).toEqual([false, true])
})

test('a component gains a field, and five reloads leave one game', { tag: '@soak' }, async ({ page, view, edit }) => {
  const score = await scoreOnce(page, view)
  const loops = await page.evaluate('framesWaiting()')
  await edit('schema.ts', "component('Paddle')", "component('Paddle', { luck: 7 })")
  await edit('paddle.ts', 'const toPointer', 'world.state.lives = world.store(Paddle).luck[paddle]; const toPointer')
  const colors = ["'#6465a6'", "'#000001'", "'#000002'", "'#123456'"]
  for (const at of [0, 1, 2]) await edit('../view/scene/movers.ts', colors[at], colors[at + 1])
  const tick = await read(page, 'world.tick')
  await view.frames(2)
  await expect(page.getByRole('img', { name: '7 lives' })).toBeVisible()
  expect(await read(page, '[world.tick, framesWaiting(), pictures.length]')).toEqual([tick + 2, loops, 1])
  expect(await read(page, 'world.state.score')).toBeGreaterThanOrEqual(score)
  expect((await view.find('#123456')).count).toBeGreaterThan(5)
})

test('a syntax error or a throwing system keeps the state until the next good edit', async ({ page, view, edit }) => {
  await scoreOnce(page, view)
  const [line, broken, throwing] = [
    'const { state } = world\n  for',
    'const { state = world\n  for',
    'world.despawnAll(); throw new Error("oops")\n  for',
  ]
  await edit('match.ts', line, broken)
  await view.frames(3)
  const [tick, hash] = await read(page, '[world.tick, world.hash()]')
  view.errors.length = 0

  await edit('match.ts', broken, throwing)
  await view.frames(20)
  expect(view.errors.splice(0)).toEqual([`In system "loseBalls" at tick ${tick}: oops`])
  await expect(page.getByRole('alert').filter({ hasText: 'oops' })).toBeVisible()
  expect(await read(page, 'world.hash()')).toBe(hash)

  await edit('match.ts', throwing, line)
  await view.frames(4)
  await expect(page.getByText('oops')).toBeHidden()
  // The inspector tries the failed step again, and pauses after it.
  expect(await read(page, 'world.tick')).toBe(tick + 1)
})

test('a likely mistake gets one warning', { tag: '@soak' }, async ({ page, view, edit }) => {
  const warnings = []
  page.on('console', (message) => message.text().startsWith('Carom:') && warnings.push(message.text()))
  await scoreOnce(page, view)
  await edit('game.ts', '      brickCollision(),', '')
  await view.frames(70)
  expect(warnings).toEqual(['Solid', 'Breakable'].map((name) => expect.stringMatching(`${name}, but brickCollision`)))
})

test('a typo in a component loses none of its values', { tag: '@soak' }, async ({ page, view, edit }) => {
  await scoreOnce(page, view)
  const hash = await read(page, 'world.hash()')
  await edit('schema.ts', '{ astray: 0 }', '{ ashtray: 0 }')
  await view.frames(3)
  expect(view.errors.splice(0)).toEqual([expect.stringContaining('freeTrappedBalls')])
  await edit('schema.ts', '{ ashtray: 0 }', '{ astray: 0 }')
  expect(await read(page, 'world.hash()')).toBe(hash)
})

const MISTAKES = [
  ['system', 'game.ts', '      paceBalls,', '      paceBals,', 'paceBals is not defined'],
  ['import', 'ball.ts', 'import { Circle,', 'import { Cirlce as Circle,', "export named 'Cirlce'"],
  ['key', 'schema.ts', "'KeyR'", "'KyeR'", 'bound to ["KyeR"]'],
  ['bracket', 'match.ts', 'const { state } = world', 'const { state = world', /Failed to fetch|could not be loaded/],
]

for (const [kind, file, right, wrong, cause] of MISTAKES) {
  test(`a mistyped ${kind} is shown on the page, and after a reload its fix brings the game back`, {
    tag: kind === 'bracket' ? [] : '@soak',
  }, async ({ page, view, edit }) => {
    const notice = page.locator('[data-carom-notice]')
    await view.frames(3)
    await edit(file, right, wrong, { isApplied: false })
    await expect(notice).toContainText(cause)
    const tick = await read(page, 'world.tick')
    await view.frames(2)
    expect(await read(page, 'world.tick')).toBe(tick + 2)

    const connected = page.waitForEvent('console', (message) => message.text().includes('[vite] connected'))
    await page.reload()
    await connected
    await expect(notice).toContainText('The game could not start.')
    await expect(notice).toContainText(cause)
    await edit(file, wrong, right, { isApplied: false })
    await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible()
    await expect(notice).toHaveCount(0)
    view.errors.length = 0
  })
}
