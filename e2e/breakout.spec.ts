import { expect } from '@playwright/test'
import {
  button,
  choose,
  downloaded,
  fingers,
  levelSet,
  middleOf,
  openBreakout,
  paddleX,
  playUntilOver,
  reload,
  scoreAndPause,
  scoreOf,
  VIEWPORT,
} from './support/breakout.ts'
import { appUrl, test } from './support/view.ts'

test.use({ viewport: VIEWPORT, hasTouch: true })

const ballY = async (view) => (await view.find('#fdf500', 250)).y

test('the bot plays behind the title; Space starts, and the game scores in real time', async ({ page, view }) => {
  await view.open(appUrl('breakout'), { realTime: true })
  await expect(button(page, 'Play')).toBeFocused()
  await page.keyboard.press('Space')
  await expect(page.getByRole('status')).toHaveText('Level 1: Sunrise. 3 lives. 0 points.')
  await page.keyboard.press('Space')
  await expect(page.getByText(/Score [1-9]/)).toBeVisible()
})

test.describe(() => {
  test.beforeEach(({ page, view }) => openBreakout(page, view))

  test('the title screen has the bot breaking bricks', async ({ view }) => {
    await view.frames(4, 250)
    const { count } = await view.find('#35cf6b')
    await view.frames(60, 250)
    expect((await view.find('#35cf6b')).count).toBeLessThan(count * 0.95)
  })

  /** Each way of control starts the game, moves left, serves, rewinds, and pauses. */
  const CONTROLS = {
    keyboard: ({ keyboard }) => ({
      start: () => keyboard.press('Enter'),
      left: () => keyboard.down('KeyA'),
      serve: () => keyboard.up('KeyA').then(() => keyboard.press('Space')),
      rewind: () => keyboard.down('KeyR'),
      pause: () => keyboard.up('KeyR').then(() => keyboard.press('Escape')),
      resume: () => keyboard.press('KeyP'),
    }),
    mouse: (page, view) => ({
      start: () => button(page, 'Play').click(),
      left: () =>
        page.mouse
          .move(250, 500)
          .then(() => view.frames())
          .then(() => page.mouse.move(150, 500)),
      serve: () => page.mouse.click(150, 500),
      rewind: () => page.mouse.down({ button: 'right' }),
      pause: () => page.mouse.up({ button: 'right' }).then(() => button(page, 'Pause').click()),
      resume: () => button(page, 'Resume').click(),
    }),
    async touch(page) {
      const touch = await fingers(page)
      return {
        start: () => button(page, 'Play').tap(),
        left: () => page.touchscreen.tap(150, 500),
        serve: () => page.touchscreen.tap(150, 500),
        rewind: async () => touch('touchStart', await middleOf(page.locator('#rewind'))),
        pause: () => touch('touchEnd').then(() => button(page, 'Pause').tap()),
        resume: () => button(page, 'Resume').tap(),
      }
    },
    gamepad(page, view) {
      const holdOnly = (held) =>
        page.evaluate((held) => {
          const buttons = Array.from({ length: 16 }, (_, index) => ({ value: Number(index === held) }))
          navigator.getGamepads = () => [{ mapping: 'standard', buttons, axes: [] }]
        }, held)
      const tap = async (index) => {
        for (const held of [-1, index, -1]) await holdOnly(held).then(() => view.frames(2))
      }
      const [a, x, start, up, down, left] = [0, 2, 9, 12, 13, 14]
      return {
        start: () =>
          tap(down)
            .then(() => tap(up))
            .then(() => tap(a)),
        left: () => holdOnly(left),
        serve: () => tap(a),
        rewind: () => holdOnly(x),
        pause: () => tap(start),
        resume: () => tap(start),
      }
    },
  }

  for (const [name, controlsOf] of Object.entries(CONTROLS)) {
    test(`the ${name} alone can start, steer, serve, rewind and pause`, async ({ page, view }) => {
      const controls = await controlsOf(page, view)
      await controls.start()
      await view.frames(2)
      await controls.left()
      await view.frames(12)
      expect(await paddleX(view)).toBeLessThan(200)
      await controls.serve()
      await view.frames(25)
      const flown = await ballY(view)
      expect(flown).toBeLessThan(500)
      await controls.rewind()
      await view.frames(10)
      expect(await ballY(view)).toBeGreaterThan(flown + 60)
      expect(await page.locator('meter').evaluate(({ value }) => value)).toBeCloseTo(1 - 20 / 240)

      await controls.pause()
      await expect(button(page, 'Resume')).toBeFocused()
      await view.frames()
      const paused = await ballY(view)
      await view.frames(10)
      expect(await ballY(view)).toBe(paused)
      await controls.resume()
      await expect(page.getByRole('dialog')).toHaveCount(0)
      await view.frames(30)
      await expect(page.getByText('Ready?')).toBeVisible()
      expect(await ballY(view)).toBe(paused)
      await view.frames(25)
      expect(await ballY(view)).not.toBe(paused)
    })
  }

  test('a blur pauses; the game and the sound setting are there after a reload', async ({ page, view }) => {
    await button(page, 'Play').click()
    await page.keyboard.press('Space')
    while ((await scoreOf(page)) === 0) await view.frames(10)
    await page.evaluate(() => dispatchEvent(new Event('blur')))
    await button(page, 'Sound: on').click()
    const score = await scoreOf(page)
    await expect.poll(() => page.evaluate(() => localStorage.getItem('carom:breakout'))).toContain('carom-save')

    await page.reload()
    await expect(button(page, 'Sound: off')).toBeVisible()
    await button(page, 'Resume game').click()
    await expect(page.getByText(`Score ${score}`, { exact: true })).toBeVisible()
  })

  test('a finger places the paddle, and serves as it lifts', async ({ page, view }) => {
    const touch = await fingers(page)
    const heightAfter = async (type, ...touchPoints) => {
      await touch(type, ...touchPoints)
      await view.frames(15)
      return ballY(view)
    }
    await button(page, 'Play').tap()
    const held = await heightAfter('touchStart', { x: 300, y: 500 })
    expect(held).toBeGreaterThan(570)
    expect(await heightAfter('touchMove', { x: 150, y: 500 })).toBeCloseTo(held, -1)
    expect(await heightAfter('touchEnd')).toBeLessThan(held - 50)
  })

  test('a slip on Play loses no game; a resumed one waits, and has no past to pay for', async ({ page, view }) => {
    const score = await scoreAndPause(page, view)
    await button(page, 'Title screen').click()
    await button(page, 'Play').click()
    await expect(button(page, 'Cancel')).toBeFocused()
    await page.keyboard.press('Escape')
    await button(page, 'Resume game').click()
    await expect(page.getByText('Click to go on')).toBeVisible()
    expect(await scoreOf(page)).toBe(score)

    const ballAfter = (frames) => view.frames(frames).then(() => view.find('#fdf500', 100))
    const waiting = await ballAfter(2)
    expect(await ballAfter(20)).toEqual(waiting)
    await page.keyboard.down('KeyR')
    expect(await ballAfter(20)).toEqual(waiting)
    expect(await page.locator('meter').evaluate(({ value }) => value)).toBe(1)
    await page.keyboard.up('KeyR')
    expect(await ballAfter(20)).not.toEqual(waiting)
  })

  test('a game that is paused outlasts one that ends in another tab', async ({ page, view }) => {
    const score = await scoreAndPause(page, view)
    await expect.poll(() => page.evaluate(() => localStorage.getItem('carom:breakout'))).toContain('carom-save')
    await page.evaluate(() => localStorage.setItem('carom:breakout', '{"version":1,"data":{"unfinished":null}}'))
    await button(page, 'Title screen').click()
    await button(page, 'Resume game').click()
    await expect(page.getByText(`Score ${score}`, { exact: true })).toBeVisible()
  })

  test('the pause screen says so if the game cannot be stored', async ({ page, view }) => {
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError')
      }
    })
    await scoreAndPause(page, view)
    await expect(page.getByRole('alert')).toContainText('no room to keep the game')
  })

  test('a late press of Space does not leave the outcome', async ({ page, view }) => {
    await page.evaluate(() => {
      window.timers = []
      window.setTimeout = (callback) => timers.push(callback)
    })
    await choose(page, 'Short', Buffer.from(levelSet(['One', '*'.repeat(14)])))
    await button(page, '1. One Zoë').click()
    await playUntilOver(page, view, () => page.keyboard.press('Space'))
    await page.keyboard.press('Space')
    await expect(button(page, 'Play again')).toBeDisabled()
    await page.evaluate(() => timers.map((callback) => callback()))
    await expect(button(page, 'Play again')).toBeFocused()
  })

  test('a lost run keeps its score, and can be saved and watched', async ({ page, view }) => {
    await button(page, 'Play').click()
    await page.mouse.move(300, 500)
    await playUntilOver(page, view, () => page.mouse.click(20, 500))
    await expect(page.getByRole('heading', { name: 'Game over' })).toBeVisible()
    const result = await page.locator('#result').textContent()
    const file = await downloaded(page, 'Save this run')

    await reload(page)
    await expect(button(page, 'Resume game')).toBeHidden()
    await choose(page, 'run.json', file)
    await expect(page.getByRole('dialog')).toHaveCount(0)
    await playUntilOver(page, view)
    await expect(page.locator('#result')).toHaveText(result)
  })

  test('a set is listed as text, kept, and can be won', { tag: '@soak' }, async ({ page, view }) => {
    const text = levelSet(['<b>Café</b>', '*'.repeat(14), 'QQZ'], ['untitled', '*'.repeat(14), 'Q'])
    await choose(page, 'Mine', Buffer.from(text, 'latin1'))
    await expect(page.getByText('Unknown bonuses are left out: "Q", "Z".')).toBeVisible()
    for (const bytes of [Buffer.from(text), Buffer.from(`\ufeff${text}`), Buffer.from(`\ufeff${text}`, 'utf16le')]) {
      await reload(page)
      await choose(page, 'Same again', bytes)
      await expect(page.getByText('Unknown bonuses are left out: "Q", "Z".')).toBeVisible()
      await expect(page.locator('#sets button')).toHaveText(['Campaign', 'Classic', 'Mine'])
    }
    await expect(button(page, '2. Level 2 Zoë')).toBeVisible()
    await button(page, '1. <b>Café</b> Zoë').click()
    await playUntilOver(page, view, () => page.keyboard.press('Space'))
    await expect(page.getByRole('heading', { name: 'You win!' })).toBeVisible()
    await expect(page.getByRole('list', { name: 'Best scores' })).toHaveText(await page.locator('#final').textContent())
    await expect(page.locator('#new-best')).toBeVisible()
  })

  test('a dropped set opens; a broken or huge one says why, and loses nothing', async ({ page }) => {
    await page.evaluate(
      (text) => {
        const dataTransfer = new DataTransfer()
        dataTransfer.items.add(new File([text], 'Dropped'))
        document.querySelector('#title').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }))
      },
      levelSet(['One', 'd']),
    )
    await button(page, 'Back').click()
    for (const [content, message] of [
      [levelSet(['One', 'dQ']), 'Could not open Bad. Line 5: "Q" in column 2 is not a kind of brick.'],
      ['.'.repeat(5e6 + 1), 'Could not open Bad. It is over 5 MB, which is the limit.'],
      ['{"format":"carom-rec', 'Could not open Bad. That recording is cut off.'],
    ]) {
      await choose(page, 'Bad', Buffer.from(content))
      await expect(page.getByRole('alert')).toHaveText(message)
    }
    await choose(page, 'Dropped', Buffer.from(levelSet(['One', 'dd'])))
    await expect(page.locator('#sets button')).toHaveText(['Campaign', 'Classic', 'Dropped', 'Dropped (2)'])
    await button(page, 'Classic').click()
    await expect(page.locator('#list button:enabled')).toHaveCount(1)
  })
})

test('stored progress of version 1 opens levels and shows the best score', async ({ page, view }) => {
  const data = {
    muted: true,
    scores: { carom: [4200] },
    levelsCleared: { carom: 3 },
    unfinished: { setId: 'carom', save: '{', meter: 1 },
  }
  await page.addInitScript((text) => localStorage.setItem('carom:breakout', text), JSON.stringify({ version: 1, data }))
  await openBreakout(page, view)
  await expect(page.getByText('Best score 4200 in Classic')).toBeVisible()
  await button(page, 'Resume game').click()
  await expect(page.getByRole('alert')).toHaveText('Could not resume the game. That save is cut off.')
  await button(page, 'Levels').click()
  await page.locator('#list button:enabled').last().click()
  await expect(page.getByText('Level 4: Fuse', { exact: true })).toBeVisible()
})
