import { expect } from '@playwright/test'
import { test } from './support/view.ts'

test.beforeEach(({ view }) => view.open(process.env.FIXTURE_URL))

test('every refresh rate reaches the same state at the same tick', async ({ page, view }) => {
  const outcomes = []
  for (const hertz of [30, 60, 144, 240]) {
    await page.evaluate(() => {
      window.game?.stop()
      start()
    })
    await view.frames(3 * hertz + 1, 1000 / hertz)
    outcomes.push(await page.evaluate(() => [game.world.tick, game.world.store(engine.Position).x[2]]))
  }
  expect(outcomes).toEqual(Array(4).fill([180, 460]))
})

test('frames between steps draw the ball between steps', async ({ page, view }) => {
  await page.setViewportSize({ width: 800, height: 600 })
  await page.evaluate(() => void start())
  await view.frames(10, 1000 / 120)
  const xs = []
  for (let frame = 0; frame < 4; frame++) {
    await view.frames(1, 1000 / 120)
    xs.push((await view.find('#00ff00')).x)
  }
  expect(xs).toEqual([108, 109, 110, 111])
})

test('setSpeed changes how many steps a second has', async ({ page, view }) => {
  await page.evaluate(() => void start())
  await view.frames()
  const ticks = []
  for (const speed of [0.25, 4, 0]) {
    await page.evaluate((speed) => browser.setSpeed(game, speed), speed)
    await view.frames(20)
    ticks.push(await page.evaluate(() => game.world.tick))
  }
  expect(ticks).toEqual([5, 85, 85])
  await expect(page.evaluate(() => browser.setSpeed(game, -1))).rejects.toThrow('must be from 0 to 16')
})

test('a frame after two minutes in a hidden tab simulates a quarter of a second', async ({ page, view }) => {
  await page.evaluate(() => void start())
  await view.frames(2, 120_000)
  expect(await page.evaluate(() => game.world.tick)).toBe(15)
})

test('a letterboxed stage refits and stays sharp, and its state is untouched', async ({ page, view }) => {
  const devtools = await page.context().newCDPSession(page)
  await page.evaluate(() => {
    document.body.innerHTML = '<div><canvas></canvas></div>'
    start({ canvas: document.querySelector('canvas') }).pause()
  })
  for (const [width, height, ratio, top, side] of [
    [800, 600, 1, 0, 200],
    [400, 800, 1, 250, 100],
    [400, 800, 3, 750, 300],
    [800, 600, 2, 0, 400],
  ]) {
    await devtools.send('Emulation.setDeviceMetricsOverride', {
      width: 1000,
      height: 800,
      deviceScaleFactor: ratio,
      mobile: false,
    })
    await page
      .locator('div')
      .evaluate((div, css) => div.setAttribute('style', css), `width: ${width}px; height: ${height}px`)
    await view.frames(3)
    expect(await page.locator('canvas').boundingBox()).toMatchObject({ width, height })
    expect(await view.find('#ff0000')).toMatchObject({ left: 0, top, right: side, count: side * side })
  }
  expect(await page.evaluate(() => [game.world.tick, game.world.size])).toEqual([0, [800, 600]])
})

test.describe('at pixel ratio 2', () => {
  test.use({ deviceScaleFactor: 2 })

  test("a canvas with no height to fill takes the stage's shape, and does not grow", async ({ page, view }) => {
    await page.evaluate(() => {
      document.body.innerHTML = '<canvas style="width: 400px"></canvas>'
      start({ canvas: document.querySelector('canvas') })
    })
    for (let round = 0; round < 3; round++) await view.frames()
    expect(await page.locator('canvas').evaluate((c) => [c.clientWidth, c.clientHeight, c.width])).toEqual([
      400, 300, 800,
    ])
  })

  test('a stage that follows the window has its size from the start, and after a resize', async ({ page, view }) => {
    expect(await page.evaluate(() => start({}, { followWindow: true }).world.size)).toEqual([1000, 800])
    await page.setViewportSize({ width: 500, height: 700 })
    await view.frames(2)
    expect(await page.evaluate(() => game.world.size)).toEqual([500, 700])
    expect(await view.find('#0000ff')).toMatchObject({ left: 0, top: 0, right: 1000, bottom: 1400 })
  })
})

test("a parent that fits its content gets the stage's size, which outlasts the game", async ({ page, view }) => {
  for (const css of ['display: flex; justify-content: center', 'display: grid; place-items: center']) {
    await page.evaluate((css) => {
      document.body.innerHTML = `<div style="${css}"><main><h1>Hi</h1><div><canvas></canvas></div></main></div>`
      start({ canvas: document.querySelector('canvas') })
    }, css)
    await view.frames(2)
    await page.evaluate(() => game.stop())
    expect(await page.locator('canvas').boundingBox()).toMatchObject({ width: 800, height: 600 })
  }
  await expect(page.locator('style')).toHaveCount(1)
})

test('each step that an interceptor takes is heard, and a world that it holds is drawn still', async ({
  page,
  view,
}) => {
  await page.evaluate(() => {
    window.heard = []
    start().onStep((world) => heard.push(world.tick))
    game.intercept((input, next) => game.world.tick < 4 && [next(input), next(input)])
  })
  await view.frames(20, 7)
  const xs = new Set()
  for (let frame = 0; frame < 4; frame++)
    xs.add(await view.frames(1, 7).then(async () => (await view.find('#00ff00')).x))
  expect([await page.evaluate(() => heard), xs.size]).toEqual([[1, 2, 3, 4], 1])
})

for (const painter of ['canvas', 'webgl']) {
  test(`a drawing that the ${painter} painter refuses leaves the last picture`, async ({ page, view }) => {
    await page.evaluate((painter) => {
      const late = engine.drawSystem(
        'late',
        (world, list) => world.tick > 2 && list.sprite('lost', 0, 0, { order: -1 }),
      )
      start({ painter: browser[painter] }, { systems: [late] })
    }, painter)
    await view.frames(9)
    expect(view.errors.splice(0)).toEqual([expect.stringContaining('There is no sheet "lost"')])
    expect((await view.find('#ff0000')).count).toBeGreaterThan(0)
  })
}

test('starting and stopping 100 times leaves one canvas, one loop and one set of listeners', async ({ page, view }) => {
  const devtools = await page.context().newCDPSession(page)
  const leftBehind = async () => {
    const { result } = await devtools.send('Runtime.evaluate', { expression: 'window' })
    const { listeners } = await devtools.send('DOMDebugger.getEventListeners', { objectId: result.objectId })
    return [listeners.length, ...(await page.evaluate(() => [document.querySelectorAll('*').length, framesWaiting()]))]
  }
  const before = await leftBehind()
  await page.evaluate(() => void start())
  const withOne = await leftBehind()
  await page.evaluate(() => Array.from({ length: 100 }, () => game.stop() ?? start()).length)
  await view.frames(3)
  expect(await leftBehind()).toEqual(withOne)
  await page.evaluate(() => game.stop())
  expect(await leftBehind()).toEqual(before)
  expect(withOne.map((count, index) => count > before[index])).toEqual([true, true, true])
})

test("onStep hears every step's events, and can stop the game mid-frame", async ({ page, view }) => {
  await page.evaluate(() => {
    const Tick = engine.event('Tick')
    window.heard = []
    start({}, { systems: [(world) => world.emit(Tick, world.tick)] }).onStep((world) => {
      if (heard.push(...world.events(Tick)) === 5) game.stop()
    })
  })
  await view.frames(6, 50)
  expect(await page.evaluate(() => heard)).toEqual([0, 1, 2, 3, 4])
})

test('a system that throws stops the loop once, names itself and the tick, and leaves the picture', async ({
  page,
  view,
}) => {
  await page.evaluate(() => {
    function fragile(world) {
      if (world.tick >= 5) throw new Error('out of luck')
    }
    start({}, { systems: [fragile] })
  })
  await view.frames(30)
  expect(view.errors.splice(0)).toEqual(['In system "fragile" at tick 5: out of luck'])
  expect(await page.evaluate(() => framesWaiting())).toBe(0)
  expect((await view.find('#ff0000')).count).toBeGreaterThan(0)
})

for (const [mistake, message] of [
  [() => start({ canvas: document.querySelector('#missing') }), 'needs a <canvas> element as its canvas, but got null'],
  [() => start({}, { actions: { up: ['w'] } }), 'Action "up" is bound to ["w"]'],
  [() => start({}, { background: 'bleu' }), 'Cannot paint with "bleu"'],
]) {
  test(`a mistake is explained, and leaves nothing behind: ${message}`, async ({ page }) => {
    await expect(page.evaluate(mistake)).rejects.toThrow(message)
    await expect(page.locator('canvas')).toHaveCount(0)
  })
}
