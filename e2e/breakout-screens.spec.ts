import { AxeBuilder } from '@axe-core/playwright'
import { expect } from '@playwright/test'
import {
  button,
  choose,
  fingers,
  levelSet,
  middleOf,
  openBreakout,
  paddleX,
  playUntilOver,
  reload,
  SCREEN,
} from './support/breakout.ts'
import { test } from './support/view.ts'

const SIZES = { desktop: [1280, 800], upright: [375, 553], sideways: [844, 340] }

async function playOneLevel(page, view, bricks, bonuses?) {
  await choose(page, 'Set', Buffer.from(levelSet(['One', bricks, bonuses])))
  await page.getByRole('button', { name: /^1\. One/ }).click()
  await view.frames(4, 250)
}

for (const [name, [width, height]] of Object.entries(SIZES)) {
  test.describe(name, () => {
    test.use({ viewport: { width, height }, hasTouch: name !== 'desktop', reducedMotion: 'reduce' })

    test('every screen fits, and axe finds nothing serious on it', { tag: '@soak' }, async ({ page, view }) => {
      test.slow()
      const check = async (screen) => {
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze()
        const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')
        const outside = await page
          .locator(':is(button, input, [role=alert]):not(.scrolls *):visible')
          .evaluateAll((all) =>
            all.flatMap((each) => {
              const { left, top, right, bottom } = each.getBoundingClientRect()
              return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight ? each.outerHTML : []
            }),
          )
        expect([
          screen,
          serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
          outside,
        ]).toEqual([screen, [], []])
      }
      const visit = async (...names) => {
        for (const each of names)
          await button(page, each)
            .click()
            .then(() => check(each))
      }
      await openBreakout(page, view)
      await choose(page, 'A file with a long name.txt', Buffer.from('This is not a level set at all'))
      await expect(page.getByRole('alert')).toContainText('Line 1')
      await visit('Options', 'Close', 'Levels', 'Back', 'Editor')
      await page.getByRole('grid').click()
      await visit('Bonuses', 'Keep', 'My levels', 'Close', 'Share')
      await page.goto(await page.getByRole('textbox', { name: 'Link' }).inputValue())
      await button(page, 'Play this level').waitFor()
      await check('link')
      await visit('Play this level', 'Pause')
      await playOneLevel(page, view, '*'.repeat(14))
      await playUntilOver(page, view, () => page.keyboard.press('Space'))
      await expect(button(page, 'Play again')).toBeEnabled()
      await check('victory')
      await button(page, 'Watch this run').click()
      await button(page, 'Menu').waitFor()
      await check('replay')
      await button(page, 'Menu').click()
      await button(page, 'Title screen').click()
      await button(page, 'Play').click()
      await playUntilOver(page, view, () =>
        page
          .locator('#stage')
          .click({ position: { x: 5, y: 200 }, timeout: 500 })
          .catch(() => {}),
      )
      await expect(button(page, 'Play again')).toBeEnabled()
      await check('game over')
    })

    test('no button lies over the court, which takes much of the screen', async ({ page, view }) => {
      await openBreakout(page, view)
      await button(page, 'Play').click()
      const court = await page.locator('#stage').boundingBox()
      for (const id of ['#rewind', '#pause']) {
        const { x, y } = await page.locator(id).boundingBox()
        expect(x >= court.x + court.width || y >= court.y + court.height).toBe(true)
      }
      expect(court.width / width).toBeGreaterThan(0.5)
    })
  })
}

test.describe(() => {
  test.use({ ...SCREEN, hasTouch: true })
  test.beforeEach(({ page, view }) => openBreakout(page, view))

  test('a second finger rewinds and pauses while the first steers, and hints name no key', async ({ page, view }) => {
    const touch = await fingers(page)
    const [first, second] = [
      { id: 1, x: 150, y: 500 },
      async (id) => ({ id: 2, ...(await middleOf(page.locator(id))) }),
    ]
    await button(page, 'Play').tap()
    await touch('touchStart', first)
    await view.frames(30)
    await expect(page.locator('#hint')).toHaveText('Drag to move, and let go to serve')
    await touch('touchStart', first, await second('#rewind'))
    await view.frames(3)
    await expect(page.locator('#tape')).toBeVisible()
    await expect(page.locator('#stage')).not.toHaveCSS('filter', 'none')
    await touch('touchEnd', await second('#rewind'))
    await view.frames(3)
    await expect(page.locator('#tape')).toBeHidden()
    expect(await paddleX(view)).toBeCloseTo(150, -1)
    await touch('touchStart', first, await second('#pause'))
    await touch('touchEnd', await second('#pause'))
    await expect(button(page, 'Resume')).toBeVisible()
  })

  test('a mouse that is left on Resume does not take the paddle there', async ({ page, view }) => {
    const moveTo = (x, y) => page.mouse.move(x, y).then(() => view.frames(3))
    await button(page, 'Play').click()
    for (const x of [200, 100]) await moveTo(x, 500)
    await page.keyboard.press('Escape')
    const { x, y } = await middleOf(button(page, 'Resume'))
    await page.mouse.click(x, y)
    await moveTo(x + 3, y)
    expect(await paddleX(view)).toBeCloseTo(100, -1)
    await moveTo(400, y)
    expect(await paddleX(view)).toBeCloseTo(400, -1)
  })

  test('the arrow keys work the menus and the volumes, which are kept', async ({ page }) => {
    const press = async (keys) => {
      for (const key of keys.split(' ')) await page.keyboard.press(key)
    }
    await press('ArrowDown ArrowRight Enter ArrowDown ArrowLeft ArrowLeft ArrowDown ArrowLeft Escape')
    await expect(button(page, 'Options')).toBeFocused()
    await press('ArrowLeft ArrowLeft Enter ArrowUp Enter ArrowDown Enter')
    await expect(page.locator('#level')).toHaveText('Level 1: First Steps')
    await press('Escape ArrowDown ArrowDown ArrowDown Enter')
    await expect(button(page, 'Editor')).toBeVisible()

    await reload(page)
    await button(page, 'Options').click()
    await expect(page.getByRole('slider', { name: 'Music' })).toHaveValue('70')
    await expect(page.getByRole('slider', { name: 'Effects' })).toHaveValue('95')
    await button(page, 'Close').click()
    await button(page, 'Levels').click()
    await expect(button(page, 'Classic')).toHaveAttribute('aria-pressed', 'true')
    await expect(page.locator('.card img').first()).toBeVisible()
  })

  test('the last ball can be taken back', async ({ page, view }) => {
    await button(page, 'Play').click()
    while (!(await page.getByText('Last chance!').isVisible()))
      await page.mouse.click(20, 500).then(() => view.frames(2, 250))
    await expect(page.getByText('Hold the right button to take it back')).toBeVisible()
    await page.mouse.down({ button: 'right' })
    await view.frames(30)
    await expect(page.getByRole('img', { name: '1 life' })).toBeVisible()
    await page.mouse.up({ button: 'right' })
    await playUntilOver(page, view, () => page.mouse.click(20, 500))
    await expect(page.locator('#scores li')).toHaveText([await page.locator('#final').textContent()])
  })

  test('an invisible brick shows once it is hit', async ({ page, view }) => {
    const silver = async () => (await view.find('#e9eefa')).count
    await playOneLevel(page, view, 'v'.repeat(14))
    expect(await silver()).toBe(0)
    await page.keyboard.press('Space')
    await view.frames(8, 250)
    expect(await silver()).toBeGreaterThan(10)
  })

  test('a level has its entrance, a running power its timer, and a cleared level its tally', async ({ page, view }) => {
    await playOneLevel(page, view, '*'.repeat(14), '.......w')
    await expect(page.locator('#banner')).toContainText('OneBy Zoë')
    await page.keyboard.press('Space')
    while (!(await page.getByText('Catch the rest').isVisible())) await view.frames(2, 250)
    while (!(await page.getByText('This level').first().isVisible())) await view.frames(2, 250)
    await expect(page.locator('#banner dt')).toHaveText([
      'Cleared',
      'Best combo',
      'Speed',
      'No life lost',
      'This level',
    ])
    await expect(page.getByRole('list', { name: 'Powers' })).toHaveText('Floor12')
  })

  test('a level with nothing to break is shown, and passed', async ({ page, view }) => {
    await playOneLevel(page, view, 'E#@')
    await expect(page.getByText('There is nothing to break here')).toBeVisible()
    await playUntilOver(page, view)
    await expect(page.getByText('You scored 0.')).toBeVisible()
  })
})

test('music plays, without clipping, and drags during a rewind', async ({ page, view }) => {
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype
    AudioBufferSourceNode.prototype.start = function () {
      if (this.context instanceof AudioContext && this.loop) window.music = this
      start.call(this)
    }
  })
  await openBreakout(page, view)
  await button(page, 'Play').click()
  await view.frames(30)
  await page.waitForFunction('window.music', undefined, { polling: 100 })
  const peak = await page.evaluate(() =>
    music.buffer.getChannelData(0).reduce((most, each) => Math.max(most, Math.abs(each))),
  )
  expect([peak > 0.2, peak < 1]).toEqual([true, true])
  const rateAfter = (way) =>
    page.keyboard[way]('KeyR')
      .then(() => view.frames(3))
      .then(() => page.evaluate('music.playbackRate.value'))
  expect(await rateAfter('down')).toBeLessThan(0.7)
  expect(await rateAfter('up')).toBe(1)
})
