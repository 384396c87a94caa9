import { expect } from '@playwright/test'
import { appUrl, test } from './support/view.ts'

const item = (page, name) => page.getByRole('menuitem', { name })
const chosen = (page) => page.evaluate(() => game.world.state.chosen)

/** A menu of three on an 800x600 canvas, whose second item is in the canvas's middle. Escape closes it. */
async function open(page, view) {
  await view.open(process.env.FIXTURE_URL)
  await page.evaluate(() => {
    document.body.innerHTML = '<canvas style="width: 800px; height: 600px"></canvas><input aria-label="Chat">'
    window.pad = { mapping: 'standard', axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ value: 0 })) }
    navigator.getGamepads = () => [pad]
    const items = ['Speed', '<b>Armour</b>', 'Luck'].map((label) => ({
      label,
      choose: ({ state }) => state.chosen.push(label),
    }))
    const back = ({ state }) => Object.assign(state, { phase: 'playing' })
    const systems = [engine.during('shop', engine.menu('Shop', { title: '', items, back }))]
    const options = { canvas: document.querySelector('canvas'), devices: [browser.gamepad(), browser.screenReader()] }
    start(options, {
      actions: { ...engine.menuActions, up: [], down: [], fire: [] },
      state: { phase: 'shop', chosen: [], pressed: { up: 0, down: 0, fire: 0 }, held: { up: 0, down: 0, fire: 0 } },
      systems,
    })
  })
  await view.frames(3)
}

test('keys work a menu, and the focus follows the selection and then goes back to the game', async ({ page, view }) => {
  await open(page, view)
  await expect(page.getByRole('menu', { name: 'Shop' }).getByRole('menuitem')).toHaveText([
    'Speed',
    '<b>Armour</b>',
    'Luck',
  ])
  await expect(item(page, 'Speed')).toBeFocused()
  const bar = await view.find('#fdf500')
  for (const key of ['ArrowUp', 'Enter', 'Space']) {
    await page.keyboard.press(key)
    await view.frames(2)
  }
  await expect(item(page, 'Luck')).toBeFocused()
  expect((await view.find('#fdf500')).top).toBeGreaterThan(bar.bottom)
  expect(await chosen(page)).toEqual(['Luck', 'Luck'])
  await page.keyboard.press('Escape')
  await view.frames(3)
  await expect(page.getByRole('menu')).toHaveCount(0)
  await expect(page.locator('canvas')).toBeFocused()
})

test("a screen reader's click chooses that item, and a text field keeps the focus", async ({ page, view }) => {
  await open(page, view)
  await page.getByRole('textbox').focus()
  for (const name of ['Luck', 'Speed']) {
    await item(page, name).dispatchEvent('click')
    await view.frames(5)
  }
  expect(await chosen(page)).toEqual(['Luck', 'Speed'])
  await expect(page.getByRole('textbox')).toBeFocused()
})

test('a pad works it', async ({ page, view }) => {
  await open(page, view)
  for (const button of [13, 0]) {
    for (const value of [1, 0]) {
      await page.evaluate(([button, value]) => Object.assign(pad.buttons[button], { value }), [button, value])
      await view.frames(2)
    }
  }
  expect(await chosen(page)).toEqual(['<b>Armour</b>'])
})

test.describe('with a touch screen', () => {
  test.use({ hasTouch: true })

  for (const [name, device] of [
    ['a click', 'click'],
    ['a tap', 'tap'],
  ]) {
    test(`${name} chooses`, async ({ page, view }) => {
      await open(page, view)
      await page.locator('canvas')[device]()
      await view.frames(3)
      expect(await chosen(page)).toEqual(['<b>Armour</b>'])
    })
  }
})

test('play says which device a menu lacks', async ({ page, view }) => {
  await view.open(process.env.FIXTURE_URL)
  const starting = page.evaluate(() => start({ devices: [browser.gamepad()] }, { actions: engine.menuActions }))
  await expect(starting).rejects.toThrow('give play() { devices: [screenReader()] }')
})

test('Snake drops its title, starts from its menu, turns, and ends at a wall', async ({ page, view }) => {
  await view.open(appUrl('arcade', '?game=snake&alone'))
  await page.locator('canvas[data-carom]').waitFor()
  await view.frames(60)
  await expect(item(page, 'Slow')).toBeFocused()
  await page.keyboard.press('Enter')
  await view.frames(40)
  const head = await view.find('#fdf500')
  await page.keyboard.press('ArrowUp')
  await view.frames(30)
  expect((await view.find('#fdf500')).y).toBeLessThan(head.y - 50)
  await view.frames(120)
  await expect(page.getByRole('menu', { name: /^Game over. Apples: \d/ })).toBeAttached()
})

test('Survivors starts from its menu, brings its bats, and pauses', async ({ page, view }) => {
  await page.setViewportSize({ width: 640, height: 400 })
  await view.open(appUrl('arcade', '?game=survivors&alone'))
  await page.locator('canvas[data-carom]').waitFor()
  await view.frames(4)
  await item(page, 'All 2,000 at once').dispatchEvent('click')
  await view.frames(20, 250)
  expect((await view.find('#a81c3f')).count).toBeGreaterThan(1000)
  await page.keyboard.press('Escape')
  await view.frames(4)
  await expect(item(page, 'Resume')).toBeFocused()
})
