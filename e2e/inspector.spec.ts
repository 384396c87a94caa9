import { readFileSync } from 'node:fs'
import { expect } from '@playwright/test'
import { replay } from '../packages/engine/src/index.ts'
import { menagerie } from '../packages/engine/test/menagerie.ts'
import { appUrl, test } from './support/view.ts'

test.use({ viewport: { width: 1400, height: 1200 } })

const button = (page, name) => page.getByRole('button', { name, exact: true })
const read = (page, code) => page.evaluate(`(({ world }) => ${code})(game)`)
const ballX = (page) => read(page, 'world.store(engine.Position).x[2]')
const enter = (field, text) => field.fill(text).then(() => field.press('Enter'))

async function saved(page) {
  const downloading = page.waitForEvent('download')
  await button(page, 'Save recording').click()
  return (await downloading).path()
}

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
  await enter(field('radius'), '-5')
  await expect(page.getByRole('alert')).toHaveText('Circle.radius is -5, but must not be negative.')
  await enter(field('radius'), '50')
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
  await enter(page.getByLabel('pressed.fire'), '40')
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
  const path = await saved(page)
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

test('a field takes effect when it is entered, and a value that cannot be used changes nothing', async ({
  page,
  view,
}) => {
  await page.setViewportSize({ width: 1400, height: 420 })
  await inspected(page, view)
  await page.mouse.click(100, 100)
  const [color, count] = [page.getByLabel('color', { exact: true }), page.getByLabel('pressed.up')]
  await color.selectText()
  for (const letter of 'lime') await page.keyboard.press(letter).then(() => view.frames())
  await page.keyboard.press('Enter')
  await count.selectText()
  await page.keyboard.type('05')
  expect(await read(page, 'world.state.pressed.up')).toBe(0)
  await page.keyboard.press('Tab')

  for (const [field, text, reason] of [
    [count, '1,5', 'state.pressed.up is "1,5", but must be a number.'],
    [color, 'rde', 'Cannot paint with "rde"'],
  ]) {
    await enter(field, text)
    await expect(page.getByRole('alert')).toContainText(reason)
    await expect(page.getByRole('alert')).toBeInViewport({ ratio: 1 })
  }
  await count.fill('77')
  await page.keyboard.press('Escape')
  await view.frames(2)
  expect(await read(page, '[world.tick, world.state.pressed.up, world.store(engine.Fill).color[1]]')).toEqual([
    6,
    5,
    'lime',
  ])
})

test('after an error, Play goes on and the notice goes', async ({ page, view }) => {
  await inspected(page, view, `start(options, { systems: [(world) => world.pressed('fire') && world.spawn(7)] })`)
  await view.frames(3)
  await page.keyboard.press('Space')
  await view.frames(3)
  await expect(page.getByText('not a component')).toBeVisible()
  expect(view.errors.splice(0)).toHaveLength(1)
  await button(page, 'Play').click()
  await view.frames(5)
  await expect(page.getByText('not a component')).toBeHidden()
  expect(await read(page, '[world.tick, world.state.pressed.fire]')).toEqual([7, 0])
})

test('a click that picks while paused is no input, and the Speed menu gives the keyboard back', async ({
  page,
  view,
}) => {
  await inspected(page, view)
  await button(page, 'Pause').click()
  await page.mouse.click(100, 400)
  await button(page, 'Step').click()
  expect(await read(page, '[world.state.pressed.fire, world.state.held.fire, world.pointer.x]')).toEqual([0, 0, 0])

  await button(page, 'Play').click()
  const speed = page.getByRole('combobox', { name: 'Speed' })
  for (const leaveMenu of [() => speed.selectOption('Half'), () => {}]) {
    await speed.focus()
    await leaveMenu()
    await page.keyboard.press('ArrowDown')
    await view.frames(4)
  }
  expect([await read(page, 'world.state.pressed.down'), await speed.inputValue()]).toEqual([2, 'Half'])
})

test('edits and switches stay in the history, through closing, and are saved', async ({ page, view }) => {
  await inspected(page, view, 'browser.play(menagerie(), options)')
  await view.frames(15)
  await enter(page.getByLabel('Id', { exact: true }), '1')
  await enter(page.getByLabel('width', { exact: true }), '99')
  for (const on of [false, true, false]) {
    await view.frames(12)
    await page.getByRole('checkbox', { name: 'gravity' }).setChecked(on)
  }
  await view.frames(12)
  const end = await read(page, '[world.tick, world.hash()]')
  const slider = page.getByRole('slider', { name: 'Timeline' })
  await slider.press('Home')
  await expect(page.getByRole('checkbox', { name: 'gravity' })).toBeChecked()
  await expect(page.getByLabel('width', { exact: true })).toHaveValue('60')
  await slider.press('End')
  expect(await read(page, '[world.tick, world.hash()]')).toEqual(end)
  const world = await replay(menagerie(), readFileSync(await saved(page), 'utf8'))
  expect([world.tick, world.hash()]).toEqual(end)

  for (const key of ['ArrowLeft', 'ArrowLeft', 'Home']) await slider.press(key)
  await page.evaluate(() => closeInspector())
  await view.frames(6)
  await page.evaluate(() => void inspector.inspect(game))
  await expect(page.getByText('Tick 68 of 68')).toBeVisible()
  await expect(slider).toHaveAttribute('min', '0')
})

test('a recording that plays differently now says from where', async ({ page, view }) => {
  await inspected(
    page,
    view,
    'start(options, { systems: [(world) => window.isChanged && world.tick === 40 && world.random()] })',
  )
  await view.frames(70)
  const path = await saved(page)
  await page.evaluate('isChanged = true')
  await page.locator('input[type=file]').setInputFiles(path)
  await expect(page.getByText('Tick 0 of 70')).toBeVisible()
  await page.getByRole('slider', { name: 'Timeline' }).press('End')
  await expect(page.getByRole('alert')).toContainText('differs from the recording at tick 60')
})

test('closing brings the live game back, after a recording or new code in the past', async ({ page, view }) => {
  await inspected(page, view)
  await view.frames(20)
  const path = await saved(page)
  await view.frames(20)
  await enter(page.getByLabel('pressed.up'), '77')
  const live = await read(page, 'world.hash()')
  const slider = page.getByRole('slider', { name: 'Timeline' })

  await slider.press('Home')
  await page.evaluate(() => {
    const edited = { name: 'fixture', size: [800, 600], systems: [] }
    browser.hotReload(game)(edited)
    closeInspector()
    window.closeInspector = inspector.inspect(game)
  })
  expect(await read(page, 'world.hash()')).toBe(live)

  await page.evaluate(() => {
    game.stop()
    window.closeInspector = inspector.inspect(start())
  })
  await view.frames(51)
  await page.locator('input[type=file]').setInputFiles(path)
  await expect(page.getByText('Tick 0 of 20')).toBeVisible()
  await slider.press('End')
  await page.evaluate(() => closeInspector())
  expect([await read(page, 'world.tick'), await ballX(page)]).toEqual([50, 200])
})

test('on a phone, the panel leaves the game in sight, and can be closed', async ({ page, view }) => {
  await page.setViewportSize({ width: 375, height: 667 })
  await view.open(appUrl('arcade', '?game=pong'))
  for (const closer of ['Close', 'Inspector']) {
    await button(page, 'Inspector').click()
    const panel = await page.locator('.carom-inspector').boundingBox()
    const game = await page.getByRole('main').boundingBox()
    expect([game.y > 0, game.y + game.height <= panel.y + 1]).toEqual([true, true])
    await button(page, closer).click()
    await expect(button(page, 'Inspector')).toHaveAttribute('aria-pressed', 'false')
  }
})

test('shows arrays, references, children and tiles', async ({ page, view }) => {
  await inspected(
    page,
    view,
    `start(options, {
      state: { pressed: { up: 0, down: 0, fire: 0 }, held: { up: 0, down: 0, fire: 0 }, board: [1, 2, 3, 4, 5] },
      systems: [engine.attachments()],
      setup(world) {
        const { Attached, Circle, Name, Position, component, spawnTiles } = engine
        spawnTiles(world, { rows: ['ab'], tiles: { a: { color: 'red' }, b: { name: 'mud', color: 'tan' } }, tileSize: 100 })
        const Route = component('Route', { stops: [{ x: 1 }, '<i>'] })
        const tank = world.spawn(Position({ x: 400, y: 300 }), Circle({ radius: 30 }), Route, Name({ value: 'tank' }))
        world.spawn(Position, Attached({ to: tank, x: 200 }), component('Turret'))
      },
    })`,
  )
  const text = (name) => page.getByRole('group', { name, exact: true })
  const clickAt = (x, y) => page.locator('canvas').click({ position: { x, y } })
  await expect(text('state.board')).toContainText('board (5)')
  await clickAt(400, 300)
  await expect(text('Route.stops')).toHaveText('stops (2) 0: {"x":1} 1: "<i>"')
  await button(page, 'Go to 3 (Turret)').click()
  await expect(page.getByRole('textbox', { name: 'to', exact: true })).toHaveValue('2')
  await button(page, 'Go to 2 (tank)').click()
  await expect(text('Route.stops')).toBeVisible()

  await page.getByRole('checkbox', { name: 'Attachments', exact: true }).check()
  await view.frames(2)
  expect((await view.find('#ffee55')).x).toBeGreaterThan(450)
  await clickAt(150, 50)
  await expect(text('Tile')).toContainText('column: 1 row: 0 x: 150 y: 50 key: "b" name: "mud"')
})

test('a game may have an Attached and a TileLayer of its own', async ({ page, view }) => {
  await inspected(page, view)
  await read(
    page,
    "world.add(1, engine.component('Attached', { gap: 3 }), engine.component('TileLayer', { depth: 4 }))",
  )
  await page.getByRole('checkbox', { name: 'Attachments', exact: true }).check()
  await page.locator('canvas').click({ position: { x: 100, y: 100 } })
  await view.frames(2)
  await expect(page.getByRole('textbox', { name: 'gap', exact: true })).toHaveValue('3')
  await expect(page.getByRole('textbox', { name: 'depth', exact: true })).toHaveValue('4')
})
