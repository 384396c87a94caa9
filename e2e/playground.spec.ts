import { readFileSync } from 'node:fs'
import { expect } from '@playwright/test'
import { button, codeIn, hold, openPlayground, sandboxOf, type, YELLOW } from './support/playground.ts'
import { appUrl, test } from './support/view.ts'

const [LILAC, GREEN] = ['#6465a6', '#004400']
const STEER = 'world.set(world.one(Player)'

/** How far across the stage the starter's box is, in the game's pixels. */
async function boxX({ find }, background = LILAC) {
  const [box, stage] = [await find(YELLOW), await find(background)]
  return (480 * (box.x - stage.left)) / (stage.right - stage.left)
}

test('an edit takes effect from the same state, and can be scrubbed', async ({ page, view }) => {
  await openPlayground(page, view)
  await hold(page, 'ArrowRight', view, 30)
  expect(await boxX(view)).toBeCloseTo(340, -1)

  await type(page, LILAC, GREEN)
  const game = await sandboxOf(page, view)
  await game.shows(GREEN)
  expect(await boxX(game, GREEN)).toBeCloseTo(340, -1)
  await expect(page.locator('.cm-content')).toBeFocused()

  await type(page, 'SPEED = 200', 'SPEED = 400')
  await type(page, GREEN, LILAC)
  await game.shows(LILAC)
  await game.frame.locator('canvas').click()
  await hold(page, 'ArrowLeft', game, 30)
  expect(await boxX(game)).toBeCloseTo(140, -1.3)

  await button(page, 'Inspector').click()
  await game.frame.getByRole('slider', { name: 'Timeline' }).press('Home')
  await game.frames()
  expect(await boxX(game)).toBeCloseTo(340, -1)
  await button(game.frame, 'Close').click()
  await expect(button(page, 'Inspector')).toHaveAttribute('aria-pressed', 'false')
})

test('an edit to setup asks for a restart, which shows it', async ({ page, view }) => {
  await openPlayground(page, view)
  await type(page, YELLOW, GREEN)
  await expect(page.getByText('Press Restart to run it')).toBeVisible()
  const first = await sandboxOf(page, view)
  await first.shows(YELLOW)
  await page.keyboard.press('Control+Enter')
  await expect.poll(() => first.frame.isDetached()).toBe(true)
  await (await sandboxOf(page, view)).shows(GREEN)
  await expect(page.getByText('Press Restart to run it')).toBeHidden()
})

test('each kind of error shows at its line, and the last good code plays on', async ({ page, view }) => {
  await openPlayground(page, view)
  await type(page, LILAC, GREEN)
  const game = await sandboxOf(page, view)
  await game.shows(GREEN)

  for (const [right, wrong, cause] of [
    ['const SPEED = 200', 'const SPEED = (200 +;', 'Unexpected token'],
    ['const Player', 'const SPEED = 1; const Player', "'SPEED' has already been declared"],
    ['render, type', 'rnder as render, type', 'has no export named rnder'],
    ['const SPEED = 200', 'const SPEED = Circle.name', 'Circle is not defined. Import it from @carom/engine.'],
    ['Velocity, ...box', 'Velocity({ z: 1 }), ...box', 'Velocity has no field "z"'],
    [STEER, `world.one(Player, Player).oops(); ${STEER}`, 'In system "steer" at tick'],
    [STEER, `while (true) {} ${STEER}`, 'This loop ran for 2 seconds'],
    ['movement(), render', 'movement, render', 'In system "movement"'],
    ["'ArrowUp'", "'ArowUp'", 'is bound to ["ArowUp"]'],
  ]) {
    const line = (await codeIn(page)).split('\n').findIndex((text) => text.includes(right)) + 1
    await type(page, right, wrong)
    await expect.poll(() => game.frames(2).then(() => page.locator('#fault').textContent())).toContain(cause)
    await expect(page.locator('#fault')).toContainText(`game.ts, line ${line}:`)
    await expect(page.locator('.cm-lintRange-error').first()).toBeVisible()

    await game.frame.locator('canvas').click()
    const before = await boxX(game, GREEN)
    await hold(page, 'ArrowRight', game, 6)
    expect((await boxX(game, GREEN)) - before).toBeGreaterThan(10)
    await type(page, wrong, right)
    await expect(page.locator('#fault')).toBeHidden()
  }
  expect(view.errors.splice(0)).toEqual(['oops', 'This loop', 'movement'].map((text) => expect.stringContaining(text)))
})

test('an error that earlier edits share shows at its line now, and a restart keeps the good edit', async ({
  page,
  view,
}) => {
  await openPlayground(page, view)
  await type(page, LILAC, GREEN)
  const game = await sandboxOf(page, view)
  await game.shows(GREEN)
  await type(page, GREEN, '#000044')
  await type(page, STEER, `if (world.held('left')) oops(); ${STEER}`)
  await game.shows('#000044')
  await type(page, '#000044', '#440000')
  await type(page, 'const SPEED', '\n\nconst SPEED')
  await game.shows('#440000')
  await game.frame.locator('canvas').click()
  await page.keyboard.down('ArrowLeft')
  await game.shows(GREEN)
  await page.keyboard.up('ArrowLeft')
  await expect(page.locator('#fault')).toContainText('line 17: In system "steer"')

  await type(page, 'SPEED = 200', 'SPEED = missing')
  await expect(page.locator('#fault')).toContainText('missing is not defined')
  await button(page, 'Restart').click()
  await expect.poll(() => game.frame.isDetached()).toBe(true)
  await (await sandboxOf(page, view)).shows(GREEN)
  await expect(page.locator('#fault')).toContainText('missing is not defined')
  view.errors.length = 0
})

test("a timer's error goes with its code, and takes no other edit along", async ({ page, view }) => {
  await openPlayground(page, view)
  await type(page, LILAC, GREEN)
  const game = await sandboxOf(page, view)
  await game.shows(GREEN)
  await type(page, 'const SPEED', 'setInterval(() => oops(), 50); const SPEED')
  await expect(page.locator('#fault')).toContainText('line 4: oops is not defined')
  await type(page, 'setInterval(() => oops(), 50); ', ' ')
  await expect(page.locator('#fault')).toBeHidden()
  await expect(page.getByText('Earlier code is still running')).toBeVisible()
  await game.shows(GREEN)
  await page.goto('about:blank')
  view.errors.length = 0
})

test('an edit that is replaced while the frame is loading never runs', async ({ page, view }) => {
  await openPlayground(page, view)
  const requested = new Promise((resolve) => page.route(/frame-script/, resolve))
  await type(page, LILAC, GREEN)
  const route = await requested
  await type(page, 'SPEED = 200', 'SPEED = ;')
  await expect(page.locator('#fault')).toBeVisible()
  await Promise.all([page.waitForEvent('requestfinished'), route.continue()])
  await type(page, 'SPEED = ;', 'SPEED = 1; let SPEED')
  await expect(page.locator('#fault')).toContainText('already been declared')
  await expect(page.locator('iframe')).toHaveCount(0)
})

test('completes exports and imports them, and completes the world', async ({ page, view }) => {
  await openPlayground(page, view, 'starter', { realTime: true })
  await type(page, 'render()]', 'render(), ')
  await page.keyboard.type('wallBo')
  await page.getByRole('option', { name: 'wallBounce' }).click()
  expect(await codeIn(page)).toMatch(/^import \{ wallBounce, component,.*render\(\), wallBounce\(\),/s)

  await type(page, STEER, ' ')
  await page.keyboard.type('world.pres')
  await expect(page.getByRole('option', { name: 'pressed' })).toContainText('(action)')
  await expect(page.getByText('Each press is seen by exactly one tick')).toBeVisible()
})

test("the README's game starts when it is pasted in, and a recipe goes in a file of its own", async ({
  page,
  view,
}) => {
  const firstCodeIn = (path) => /```ts\n(.*?)```/s.exec(readFileSync(path, 'utf8'))[1]
  const pixels = () => page.frames()[1].evaluate(() => runFrames(2, 16).then(() => pictures[0].data.join()))
  await openPlayground(page, view)
  await type(page, await codeIn(page), firstCodeIn('README.md'))
  await expect(async () => expect((await pixels()).includes('255,99,71,255')).toBe(true)).toPass()

  page.once('dialog', (dialog) => dialog.accept('src/chase'))
  await button(page, 'Add a file').click()
  await type(page, '', firstCodeIn('docs/recipes.md'))
  await button(page, 'game.ts').click()
  await type(page, 'export const game', "import { chase } from './chase.ts'\nexport const game")
  await type(page, 'systems: [', "background: '#004400', systems: [chase, ")
  await (await sandboxOf(page, view)).shows(GREEN)
})

test('a draft outlasts a reload and is the same in two tabs, and Reset asks first', async ({ page, view }) => {
  await openPlayground(page, view, 'tanks')
  const [other] = await view.twin()
  await other.locator('.cm-content').waitFor()
  await type(page, 'import', '// first\nimport')
  await expect.poll(() => codeIn(other)).toContain('// first')
  await expect(other.getByText('You have a draft')).toBeVisible()
  await button(other, 'arena.ts').click()
  await type(other, 'import', '// second\nimport')
  await other.close()

  await page.reload()
  await expect(page.getByText('You have a draft')).toBeVisible()
  expect(await codeIn(page)).toContain('// first')
  await button(page, 'arena.ts').click()
  expect(await codeIn(page)).toContain('// second')
  await button(page, 'Run this code').click()
  await sandboxOf(page, view)
  await expect(button(page, 'Play online')).toBeVisible()

  page.once('dialog', (dialog) => dialog.dismiss())
  await button(page, 'Reset').click()
  expect(await codeIn(page)).toContain('// second')
  page.once('dialog', (dialog) => dialog.accept())
  await button(page, 'Reset').click()
  expect(await codeIn(page)).not.toContain('// second')
  await expect(page.locator('iframe')).toHaveCount(0)
  await page.reload()
  await expect(button(page, 'Reset')).toBeDisabled()
})

test('says so when a draft cannot be kept', async ({ page, view }) => {
  await openPlayground(page, view)
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError')
    }
  })
  await type(page, LILAC, GREEN)
  await type(page, '200', '300')
  await (await sandboxOf(page, view)).shows(GREEN)
  await expect(page.getByText('will not keep your draft')).toBeVisible()
  expect(await codeIn(page)).toMatch(/300.*#004400/s)
})

test('a game on maps goes on in the frame from where its hero was', async ({ page, view }) => {
  const HERO = '#7a3df0'
  await openPlayground(page, view, 'platformer')
  await view.frames(10)
  const start = await view.find(HERO)
  await hold(page, 'ArrowRight', view, 30)
  await view.frames(30)
  const { x } = await view.find(HERO)
  expect(x - start.x).toBeGreaterThan(50)
  await type(page, 'GRAVITY = 1000', 'GRAVITY = 900')
  const game = await sandboxOf(page, view)
  await game.shows(HERO)
  expect((await game.find(HERO)).x).toBeCloseTo(x, -1.3)
  await expect(button(game.frame, 'Start again')).toBeVisible()
})

test('the gallery has a picture of each game, fits a phone, and loads no editor', async ({ page, view }) => {
  const fetched = []
  page.on('request', (request) => fetched.push(request.url()))
  await page.setViewportSize({ width: 360, height: 640 })
  await view.open(appUrl('arcade'))
  const widths = () => page.locator('#cards img').evaluateAll((all) => all.map((it) => it.naturalWidth))
  await expect.poll(widths).toEqual(Array(12).fill(600))
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360)
  expect(fetched.filter((url) => /playground|game-view/.test(url))).toEqual([])

  await page.getByRole('link', { name: 'Snake' }).click()
  await page.locator('.cm-content').waitFor()
  await view.frames(3)
  expect(await page.evaluate('scrollY')).toBe(0)
  await page.getByRole('link', { name: 'Full window' }).click()
  await expect(page.getByRole('banner')).toBeHidden()
  await page.goBack()
  await page.getByRole('complementary').scrollIntoViewIfNeeded()
  await expect(button(page, 'Download')).toBeVisible()
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360)
})
