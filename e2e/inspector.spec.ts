import { readFileSync } from 'node:fs'
import { expect } from '@playwright/test'
import { replay } from '../packages/engine/src/index.ts'
import { menagerie } from '../packages/engine/test/menagerie.ts'
import { appUrl, test } from './support/view.ts'

test.use({ viewport: { width: 1400, height: 1200 } })

const button = (page, name) => page.getByRole('button', { name, exact: true })
const read = (page, code) => page.evaluate(`(({ world }) => ${code})(game)`)
const ballX = (page) => read(page, 'world.store(engine.Position).x[2]')

async function inspected(page, view, begin = 'start(options)') {
  await view.open(process.env.FIXTURE_URL)
  await page.evaluate(`{
    document.body.innerHTML = '<canvas style="width: 800px; height: 600px"></canvas>'
    const options = { canvas: document.querySelector('canvas') }
    window.game = ${begin}
    window.closeInspector = inspector.inspect(game)
  }`)
  await view.frames()
}

test('pauses, steps, and runs in slow motion', async ({ page, view }) => {
  await inspected(page, view)
  await view.frames(10)
  await button(page, 'Pause').click()
  await view.frames(10)
  await button(page, 'Step').click()
  await view.frames(3)
  expect((await view.find('#00ff00')).x).toBe(122)
  await page.getByRole('combobox', { name: 'Speed' }).selectOption('Quarter')
  await button(page, 'Play').click()
  await view.frames(41)
  await expect(page.getByText('Tick 21 of 21, 2 entities')).toBeVisible()
})

test('from the keyboard alone: scrubs back, replays the recorded input, and takes over', async ({ page, view }) => {
  await inspected(page, view)
  await view.frames(20)
  await page.keyboard.press('Space')
  await view.frames(20)

  for (const key of ['F2', 'Tab', 'Tab', 'Home', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key)
  await view.frames()
  expect([await read(page, '[world.tick, world.state.pressed.fire]'), (await view.find('#00ff00')).x]).toEqual([
    [2, 0],
    104,
  ])
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key)
  await view.frames(60)
  expect(await read(page, '[world.tick, world.state.pressed.fire]')).toEqual([40, 1])

  for (const key of ['Shift+Tab', 'Home', 'Tab', 'Tab', 'Tab', 'Tab', 'Enter', 'Escape', 'KeyW'])
    await page.keyboard.press(key)
  await view.frames(31)
  await expect(page.getByText('Tick 30 of 30')).toBeVisible()
  expect(await read(page, 'world.state.pressed')).toEqual({ up: 1, down: 0, fire: 0 })
})

test("a click shows an entity's components, the user's own too, to edit", async ({ page, view }) => {
  await inspected(page, view)
  await page.evaluate(() => {
    window.Pet = engine.component('Pet', { called: '<b>Rex</b>', tame: false })
    game.world.add(2, Pet)
  })
  await button(page, 'Pause').click()
  await page.mouse.click(100, 400)
  const field = (name) => page.getByLabel(name, { exact: true })
  await expect(field('called')).toHaveValue('<b>Rex</b>')
  await field('tame').check()
  await field('radius').fill('-5')
  await expect(page.getByRole('alert')).toHaveText('Circle.radius is -5, but must not be negative.')
  await field('radius').fill('50')
  await view.frames()
  expect(await read(page, 'world.store(Pet).tame[2]')).toBe(true)
  expect((await view.find('#00ff00')).count).toBeGreaterThan(7000)

  // The edit is part of the history.
  for (const name of ['Step', 'Step', 'Step back']) await button(page, name).click()
  expect(await read(page, '[world.tick, world.store(engine.Circle).radius[2]]')).toEqual([1, 50])
  await button(page, 'Next entity').click()
  await expect(field('width')).toHaveValue('200')
})

test("the game's state is shown, to edit", async ({ page, view }) => {
  await inspected(page, view)
  await page.keyboard.press('Space')
  await view.frames(2)
  await expect(page.getByLabel('pressed.fire')).toHaveValue('1')
  await page.getByLabel('pressed.fire').fill('40')
  await view.frames(2)
  expect(await read(page, 'world.state.pressed.fire')).toBe(40)
})

test('overlays shapes, velocities and normals, and logs events', async ({ page, view }) => {
  await inspected(page, view)
  await page.evaluate(() => game.world.add(2, engine.Velocity({ x: -600 }), engine.Name({ value: '<i>ball' })))
  const counts = () =>
    Promise.all(['#00ff66', '#ff9900', '#ff00ff'].map(async (color) => (await view.find(color)).count > 0))
  await view.frames(2)
  expect(await counts()).toEqual([false, false, false])
  await page.evaluate(() => game.world.add(1, engine.Position({ x: 300.5, y: 150.5 })))
  for (const name of ['Hit shapes', 'Velocities', 'Contact normals']) await page.getByLabel(name).check()
  await view.frames(12)
  expect(await counts()).toEqual([true, true, true])
  await expect(page.getByRole('log')).toHaveText(/^\d+ Hit entity=2 "<i>ball" x=0 y=400 normalX=1 normalY=0$/)
})

test('a click on a control leaves the keyboard with the game', async ({ page, view }) => {
  await inspected(page, view)
  for (const control of [page.getByLabel('Hit shapes'), page.getByText('Velocities'), button(page, 'Pause')]) {
    await control.click()
    await page.keyboard.press('Space')
    await view.frames(2)
  }
  expect(await read(page, 'world.state.pressed.fire')).toBe(2)
  await expect(button(page, 'Play')).toBeVisible()
})

test('times systems and switches them off, and closing puts all back', async ({ page, view }) => {
  await inspected(page, view)
  await view.frames(5)
  await expect(page.locator('output', { hasText: /^\d+\.\d\d ms$/ })).toHaveCount(3)
  await page.getByRole('checkbox', { name: 'movement' }).uncheck()
  await view.frames(5)
  expect(await ballX(page)).toBe(110)
  await page.getByRole('checkbox', { name: 'movement' }).check()
  await page.getByRole('checkbox', { name: 'wallBounce' }).uncheck()
  await view.frames(400)
  expect(await ballX(page)).toBeCloseTo(910)
  await button(page, 'Save recording').click()
  await expect(page.getByRole('alert')).toContainText('Turn every system on first')

  await page.evaluate(() => closeInspector())
  await view.frames(2)
  expect(await ballX(page)).toBeLessThan(781)
  await expect(page.getByText('Carom inspector')).toHaveCount(0)
})

test('a recording made in Chromium replays in Node, and opens again', async ({ page, view }) => {
  await inspected(page, view, 'browser.play(menagerie(), options)')
  for (const key of ['ArrowLeft', 'Space', 'ArrowRight']) {
    await page.mouse.move(100 * key.length, 77)
    await page.keyboard.down(key)
    await view.frames(60)
    await page.keyboard.up(key)
  }
  const downloading = page.waitForEvent('download')
  await button(page, 'Save recording').click()
  const path = await (await downloading).path()
  const world = await replay(menagerie(), readFileSync(path, 'utf8'))
  expect([world.tick, world.hash()]).toEqual([180, await read(page, 'world.hash()')])

  await view.frames(5)
  const chooser = page.locator('input[type=file]')
  await chooser.setInputFiles({
    name: 'cut.json',
    mimeType: 'application/json',
    buffer: readFileSync(path).subarray(0, 99),
  })
  await expect(page.getByRole('alert')).toHaveText('That recording is cut off.')
  expect(await read(page, 'world.tick')).toBe(185)
  await chooser.setInputFiles(path)
  await expect(page.getByText('Tick 0 of 180')).toBeVisible()
  await page.getByRole('slider', { name: 'Timeline' }).press('End')
  expect(await read(page, 'world.hash()')).toBe(world.hash())
})

test('with 100,000 entities it stays small, and can pick and scrub', async ({ page, view }) => {
  const setup = (world) => {
    const { Circle, Position, Velocity } = engine
    for (let at = 0; at < 100_000; at++) {
      world.spawn(
        Position({ x: 2 * (at % 400) + 1, y: 2 * Math.floor(at / 400) + 1 }),
        Velocity({ y: 120 }),
        Circle({ radius: 0.5 }),
      )
    }
  }
  await inspected(page, view, `start({ ...options, painter: browser.webgl }, { setup: ${setup} })`)
  await page.getByLabel('Hit shapes').check()
  await view.frames(1, 250)
  await page.getByRole('slider', { name: 'Timeline' }).press('Home')
  await page.mouse.click(21, 3)
  await expect(page.getByLabel('Id', { exact: true })).toHaveValue('411')
  expect(await page.locator('*').count()).toBeLessThan(400)
})

test('an app loads it only when the address asks', async ({ page, view }) => {
  const scripts = []
  page.on('request', (request) => scripts.push(request.url()))
  await view.open(appUrl('breakout'))
  expect(scripts.filter((url) => url.includes('inspector'))).toEqual([])
  await page.goto(appUrl('breakout', '?inspect'))
  await button(page, 'Play').click()
  await expect(page.getByRole('checkbox', { name: 'steerPaddle' })).toBeChecked()
})

test('a game can rewind while a key is held, with the inspector open too', async ({ page, view }) => {
  await view.open(process.env.FIXTURE_URL)
  await page.evaluate(() => {
    const timeline = new engine.Timeline(start().world)
    game.intercept((input, next) => (input.held.includes('down') ? timeline.rewind(2) : next(input)))
    inspector.inspect(game)
  })
  await view.frames(31)
  await page.keyboard.down('ArrowDown')
  await view.frames(10)
  expect([await read(page, 'world.tick'), await ballX(page)]).toEqual([10, 120])
})
