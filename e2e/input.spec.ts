import { expect } from '@playwright/test'
import { test } from './support/view.ts'

test.beforeEach(async ({ page, view }) => {
  await view.open(process.env.FIXTURE_URL)
  await page.evaluate(() => {
    document.body.innerHTML = `<div style="width: 1000px; height: 300px"><canvas></canvas></div>
      <input><button onclick="this.textContent += '!'">Go</button><div style="height: 5000px"></div>`
    start({ canvas: document.querySelector('canvas') })
  })
  await view.frames()
})

const stateOf = (page) => page.evaluate(() => game.world.state)

test('a tap between two steps is seen by exactly one, even in a frame of three steps', async ({ page, view }) => {
  await page.keyboard.press('Space')
  await view.frames(2, 50)
  expect(await stateOf(page)).toMatchObject({ pressed: { fire: 1 }, held: { fire: 1 } })
})

test('ten fast taps are ten presses, and a key that repeats is one', async ({ page, view }) => {
  for (let tap = 0; tap < 10; tap++) {
    await page.keyboard.press('Space')
    await page.keyboard.down('ArrowUp')
  }
  await view.frames(20)
  expect(await stateOf(page)).toMatchObject({ pressed: { fire: 10, up: 1 }, held: { up: 20 } })
})

test('an action stays held until the last of its keys is up', async ({ page, view }) => {
  await page.keyboard.down('ArrowUp')
  await page.keyboard.press('KeyW')
  await view.frames(5)
  await page.keyboard.up('ArrowUp')
  await view.frames(5)
  expect((await stateOf(page)).held.up).toBe(5)
})

test('a key bound with Shift takes the place of its plain binding, and others ignore Shift', async ({ page, view }) => {
  await page.evaluate(() => {
    game.stop()
    start({}, { actions: { up: ['KeyW'], down: ['Shift+KeyW'], fire: ['Space'] } })
  })
  for (const key of ['KeyW', 'Shift+KeyW', 'Shift+KeyW', 'Shift+Space']) await page.keyboard.press(key)
  await view.frames(5)
  expect((await stateOf(page)).pressed).toEqual({ up: 1, down: 2, fire: 1 })
})

test('a held key is released when the window loses focus', async ({ page, view }) => {
  await page.keyboard.down('ArrowUp')
  await view.frames(3)
  await page.evaluate(() => dispatchEvent(new Event('blur')))
  await view.frames(3)
  expect((await stateOf(page)).held.up).toBe(3)
})

test('the key in the W position works as W on AZERTY', async ({ page, view }) => {
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'w', code: 'KeyZ' })
  await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'z', code: 'KeyW' })
  await view.frames(3)
  expect((await stateOf(page)).pressed.up).toBe(1)
})

test('the game never scrolls the page, and leaves fields, buttons and shortcuts their keys', async ({ page, view }) => {
  await page.evaluate(() => {
    window.taken = []
    addEventListener('keydown', (event) => event.defaultPrevented && taken.push(event.code))
  })
  for (const key of ['Space', 'ArrowDown', 'ArrowRight', 'Control+ArrowUp', 'Alt+KeyW', 'F2'])
    await page.keyboard.press(key)
  await page.locator('input').pressSequentially('w w')
  await page.locator('button').press('Space')
  await page.locator('button').press('ArrowDown')
  await view.frames(10)

  expect(await page.evaluate(() => [scrollY, taken])).toEqual([0, ['Space', 'ArrowDown', 'ArrowRight', 'ArrowDown']])
  await expect(page.locator('input')).toHaveValue('w w')
  await expect(page.locator('button')).toHaveText('Go!')
  expect((await stateOf(page)).pressed).toEqual({ fire: 1, down: 2, up: 0 })
})

test('a modal dialog keeps its keys, even bound ones', async ({ page, view }) => {
  await page.evaluate(() => {
    game.stop()
    start({}, { actions: { up: ['Escape'], down: [], fire: [] } })
    document.body.appendChild(document.createElement('dialog')).showModal()
  })
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toBeHidden()
  await page.keyboard.press('Escape')
  await view.frames(3)
  expect((await stateOf(page)).pressed.up).toBe(1)
})

test('presses while paused are dropped, and time stands still', async ({ page, view }) => {
  await page.evaluate(() => game.pause())
  await page.keyboard.press('Space')
  await view.frames(30)
  await page.evaluate(() => game.resume())
  await view.frames(4)
  expect(await page.evaluate(() => [game.world.tick, game.world.state.pressed.fire])).toEqual([3, 0])
})

test.describe('at pixel ratio 2, with touch', () => {
  test.use({ deviceScaleFactor: 2, hasTouch: true })
  const pointerOf = (page) => page.evaluate(() => [game.world.pointer.x, game.world.pointer.y])

  test('a click or a tap maps through the letterbox to the stage', async ({ page, view }) => {
    await page.mouse.click(400, 75)
    await view.frames()
    expect(await pointerOf(page)).toEqual([200, 150])
    await page.touchscreen.tap(700, 150)
    await view.frames()
    expect(await pointerOf(page)).toEqual([800, 300])
    await page.mouse.click(400, 500)
    await view.frames()
    expect((await stateOf(page)).pressed.fire).toBe(2)
  })

  test('the pointer allows for borders, padding, transforms and scrolling', async ({ page, view }) => {
    await page.evaluate(() => {
      const css = 'margin-top: 100px; border: 4px solid; padding: 6px; transform: scale(0.5); transform-origin: 0 0'
      document.querySelector('canvas').style.cssText += css
      scrollTo(0, 50)
    })
    await view.frames()
    await page.mouse.move((10 + 400) / 2, 50 + (10 + 76) / 2)
    await view.frames()
    expect(await pointerOf(page)).toEqual([200, 152])
  })
})
