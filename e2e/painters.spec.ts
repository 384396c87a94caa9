import { expect } from '@playwright/test'
import { test } from './support/view.ts'

test.beforeEach(({ view }) => view.open(process.env.FIXTURE_URL))

/** Plays a scene on a Canvas 2D canvas and on a WebGL one. Scenes that are not in the gallery are made by `script`. */
function playOnBoth(page, name, script = '') {
  return page.evaluate(
    async ([name, script]) => {
      const assets = await gallery.sheets()
      window.games = [undefined, browser.webgl].map((painter) => {
        const canvas = document.body.appendChild(document.createElement('canvas'))
        canvas.style.cssText = 'width: 900px; height: 600px'
        return start({ canvas, painter, assets, seed: 1 }, gallery.scenes[name] ?? new Function(`return ${script}`)())
      })
    },
    [name, script],
  )
}

/**
 * Runs in the page. The painters soften edges a little differently, so this compares the mean of each block of 4x4 CSS pixels: the
 * most that any differs by, out of 255, and how many blocks show more than the background.
 */
function compareBlocks() {
  const side = 4 * devicePixelRatio
  const { width, height } = pictures[0]
  const [first, second] = pictures.map(({ data }) => {
    const means = new Float64Array(data.length / (side * side))
    for (let pixel = 0; pixel < width * height; pixel++) {
      const block = Math.floor(pixel / width / side) * (width / side) + Math.floor((pixel % width) / side)
      for (let channel = 0; channel < 4; channel++)
        means[4 * block + channel] += data[4 * pixel + channel] / (side * side)
    }
    return means
  })
  const worst = first.reduce((most, mean, at) => Math.max(most, Math.abs(mean - second[at])), 0)
  return { worst, drawn: first.filter((mean, at) => at % 4 === 0 && mean + first[at + 1] > 30).length }
}

/** A white line one pixel wide that one painter left out would make a difference of 64. */
async function expectSamePicture(page) {
  const { worst, drawn } = await page.evaluate(compareBlocks)
  expect(drawn).toBeGreaterThan(1000)
  expect(worst).toBeLessThan(48)
}

for (const deviceScaleFactor of [1, 2]) {
  test.describe(`at pixel ratio ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor })
    for (const name of ['shapes', 'sprites', 'text', 'lights', 'tiles', 'entities']) {
      test(`both painters give the same ${name}`, async ({ page, view }) => {
        await playOnBoth(page, name)
        await view.frames(4, 7)
        expect(await page.evaluate(() => document.querySelectorAll('canvas')[1].getContext('2d'))).toBeNull()
        await expectSamePicture(page)
      })
    }
  })
}

test('circles follow every kind of change from frame to frame', async ({ page, view }) => {
  await playOnBoth(page, 'entities')
  for (const change of [
    (world) => world.despawn(1),
    (world, e) => world.add(e, engine.Position({ x: 500, y: 300 }), engine.Circle({ radius: 30 })),
    (world, e) => world.add(e, engine.Fill({ color: 'white' })),
    (world, e) => world.remove(e, engine.Fill),
    (world) => world.add(world.query(engine.Camera)[0], engine.Camera({ zoom: 2 })),
    (world, e) => world.store(engine.Circle).radius.fill(50, e, e + 1),
  ]) {
    await view.frames()
    await page.evaluate(`games.forEach(({ world }) => (${change})(world, 2999))`)
    await view.frames()
    await expectSamePicture(page)
  }
})

test('thousands of shapes, sprites and texts take one draw call', async ({ page, view }) => {
  await playOnBoth(page, 'entities')
  await page.evaluate(() => {
    const { prototype } = WebGL2RenderingContext
    const { drawArrays } = prototype
    window.calls = 0
    prototype.drawArrays = function (...args) {
      calls++
      drawArrays.apply(this, args)
    }
  })
  await view.frames(2)
  expect(await page.evaluate(() => calls)).toBe(2)
})

test('texts that overflow the atlas within a frame still come out right', { tag: '@soak' }, async ({ page, view }) => {
  const scene = () => ({
    systems: [
      engine.drawSystem('texts', (_, list) => {
        for (let at = 0; at < 60; at++)
          list.text(`WW${at}`, 400, 300, 300, `hsl(${at * 40} 100% 50%)`, { opacity: 0.1 })
        list.text('wide '.repeat(60), 400, 550, 16, 'white')
      }),
    ],
  })
  await playOnBoth(page, '', `(${scene})()`)
  await view.frames(2)
  await expectSamePicture(page)
})

test('more large sheets than one draw call takes come out right', async ({ page, view }) => {
  await page.evaluate(async () => {
    const load = async (at) => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 2100, height: 4 })
      const context = Object.assign(canvas.getContext('2d'), { fillStyle: `hsl(${at * 30} 100% 50%)` })
      context.fillRect(0, 0, 2100, 4)
      return [`sheet${at}`, await browser.image(canvas.toDataURL())]
    }
    const sheets = Object.fromEntries(await Promise.all(Array.from({ length: 12 }, (_, at) => load(at))))
    window.gallery = { sheets: () => sheets, scenes: {} }
  })
  const scene = () => ({
    systems: [
      engine.drawSystem('bands', (_, list) => {
        for (let at = 0; at < 30; at++) {
          list.sprite(`sheet${at % 12}`, 400, 20 * at, { scaleY: 7, order: at % 3 })
          list.text(`${at}`, 20 * at, 20 * at, 20, 'black', { order: at % 3 })
        }
      }),
    ],
  })
  await playOnBoth(page, '', `(${scene})()`)
  await view.frames(2)
  await expectSamePicture(page)
})

test('a number that keeps changing is written once, and then put together from its digits', async ({ page, view }) => {
  const scene = () => ({
    systems: [
      engine.drawSystem('numbers', (world, list) => {
        for (let at = 0; at < 500; at++) list.text(`${world.tick * 37 + at}`, at, at, 14, at % 2 ? 'red' : 'gold')
        list.text(`Score ${world.tick}`, 100, 20, 14, 'white')
      }),
    ],
  })
  await page.evaluate(`void start({ painter: browser.webgl }, (${scene})())`)
  await view.frames(2)
  await page.evaluate(() => {
    window.writes = 0
    CanvasRenderingContext2D.prototype.fillText = () => writes++
  })
  await view.frames(20)
  expect(await page.evaluate(() => writes)).toBe(0)
})

for (const smooth of [false, true]) {
  test(`${smooth ? 'smooth' : 'crisp'} tiles neither part nor overlap as the camera scrolls`, async ({
    page,
    view,
  }) => {
    const scene = () => ({
      background: '#000',
      setup(world) {
        const tiles = { a: { sheet: 'half', frame: 1 }, b: { sheet: 'half', frame: 1, rotation: Math.PI / 2 } }
        engine.spawnTiles(world, { rows: Array(30).fill('ab'.repeat(60)), tiles, tileSize: 8 })
        for (let at = 0; at < 120 * 30; at++) {
          const place = { x: 8 * (at % 120) + 4, y: 8 * Math.floor(at / 120) + 244 }
          world.spawn(engine.Position(place), engine.Sprite({ sheet: 'half', frame: 1 }))
        }
        world.spawn(
          engine.Position({ x: 300, y: 240 }),
          engine.Velocity({ x: 47, y: 13 }),
          engine.Camera({ zoom: 2.37 }),
        )
      },
      systems: [engine.camera()],
    })
    await page.evaluate(async (smooth) => {
      const half = await browser.image(gallery.sheetUrl(), { cell: [8, 8], smooth })
      window.gallery = { sheets: () => ({ half }), scenes: {} }
    }, smooth)
    await playOnBoth(page, '', `(${scene})()`)
    for (let frame = 0; frame < 5; frame++) {
      await view.frames(1, 23)
      // The green is half clear, so a gap and an overlap both show. The stage is 800 of the 900 across.
      const ranges = await page.evaluate(() =>
        pictures.map(({ data }) => {
          const greens = new Set(data.filter((_, at) => at % 4 === 1 && data[at + 2] > 0))
          return Math.max(...greens) - Math.min(...greens)
        }),
      )
      expect(Math.max(...ranges)).toBeLessThan(4)
    }
  })
}

test('pixel art covers the same pixels as the camera scrolls, whether it is still or moves', async ({ page, view }) => {
  const scene = () => ({
    setup(world) {
      const { Camera, Look, Position, Sprite, Velocity } = engine
      const parts = [Sprite({ sheet: 'sheet0' }), Look({ scaleX: 2, scaleY: 2 })]
      world.spawn(Position({ x: 400.2, y: 250.7 }), ...parts)
      world.spawn(Position({ x: 400, y: 350 }), Velocity({ x: -31, y: 7 }), ...parts)
      world.spawn(Position({ x: 400, y: 300 }), Velocity({ x: 47, y: 13 }), Camera({ zoom: 2.37 }))
    },
    systems: [engine.camera()],
  })
  await playOnBoth(page, '', `(${scene})()`)
  const seen = new Set()
  for (let frame = 0; frame < 8; frame++) {
    await view.frames(1, 23)
    // The sprites' pixels in order, with the background left out.
    const patterns = await page.evaluate(() =>
      pictures.map(({ data }) => {
        const words = new Uint32Array(data.buffer)
        return words.filter((word) => word !== 0 && word !== 0xffff0000).join()
      }),
    )
    expect(patterns[0].length).toBeGreaterThan(1000)
    seen.add(JSON.stringify(patterns))
  }
  expect(seen.size).toBe(1)
})

test('a text that is wider than a 4K screen is as sharp as on Canvas 2D', async ({ page, view }) => {
  const scene = () => ({
    setup() {},
    systems: [
      engine.drawSystem('texts', (_, list) => {
        list.text('before', 400, 100, 60, 'white')
        list.text('wide '.repeat(90), 400, 300, 24, 'white')
        list.text('after', 400, 500, 60, 'white')
      }),
    ],
  })
  await playOnBoth(page, '', `(${scene})()`)
  await view.frames(2)
  const [onCanvas, onWebGl] = await page.evaluate(() =>
    pictures.map(({ data, width }) => {
      const line = data.subarray(4 * width * 280, 4 * width * 320)
      return line.filter((value, at) => at % 4 === 1 && value > 240).length
    }),
  )
  expect(onCanvas).toBeGreaterThan(1000)
  expect(onWebGl / onCanvas).toBeGreaterThan(0.8)
  await expectSamePicture(page)
})

test('pixel art is crisp, and tiles show no seams at any offset or quarter turn', async ({ page, view }) => {
  const scene = () => ({
    setup() {},
    systems: [
      engine.drawSystem('tiles', (_, list) => {
        for (let at = 0; at < 20; at++) {
          const rotation = (at * Math.PI) / 2
          list.sprite('sheet0', 100.37 + 29.6 * at, 100.5, { scaleX: 3.7, scaleY: 3.7, rotation })
          list.rect(100.37 + 29.6 * at, 200.5, 29.6, 29.6, 'red', { rotation })
        }
      }),
    ],
  })
  await playOnBoth(page, '', `(${scene})()`)
  await view.frames()
  const colors = await page.evaluate(() =>
    pictures.map(({ data, width }) => {
      const words = new Uint32Array(data.buffer)
      return [new Set(words).size, new Set(words.subarray(106 * width + 140, 106 * width + 720)).size]
    }),
  )
  expect(colors).toEqual([
    [4, 1],
    [4, 1],
  ])
})

for (const name of ['sprites', 'text']) {
  test(`the ${name} scene returns after the WebGL context is lost and restored, even while paused`, async ({
    page,
    view,
  }) => {
    await playOnBoth(page, name)
    await view.frames()
    const after = (type, method) =>
      page.evaluate(
        ([type, method]) => {
          const canvas = document.querySelectorAll('canvas')[1]
          window.extension ??= canvas.getContext('webgl2').getExtension('WEBGL_lose_context')
          extension[method]()
          return new Promise((resolve) => canvas.addEventListener(type, () => resolve()))
        },
        [type, method],
      )
    await after('webglcontextlost', 'loseContext')
    await view.frames(3)
    await page.evaluate(() => games[1].pause())
    await view.frames(3)
    await after('webglcontextrestored', 'restoreContext')
    await view.frames()
    await expectSamePicture(page)
  })
}

test('without WebGL2, the game gets Canvas 2D', async ({ page, view }) => {
  await page.evaluate(() => {
    const { getContext } = HTMLCanvasElement.prototype
    HTMLCanvasElement.prototype.getContext = function (type, options) {
      return type === 'webgl2' ? null : getContext.call(this, type, options)
    }
    start({ painter: browser.webgl })
  })
  await view.frames()
  expect(await view.find('#ff0000')).toMatchObject({ left: 0, right: 250 })
})

test("starting and stopping WebGL games does not use up another game's context", { tag: '@soak' }, async ({
  page,
  view,
}) => {
  await page.evaluate(() => {
    start({ painter: browser.webgl })
    for (let round = 0; round < 20; round++) start({ painter: browser.webgl }).stop()
  })
  await view.frames()
  expect(await view.find('#ff0000')).toMatchObject({ left: 0, right: 250 })
})

for (const [reducedMotion, shakes] of [
  ['no-preference', true],
  ['reduce', false],
]) {
  test(`with reduced motion set to ${reducedMotion}, shaking is ${shakes}`, async ({ page, view }) => {
    await page.emulateMedia({ reducedMotion })
    await page.evaluate(() => void start({}, { systems: [engine.effects((_, fx) => fx.shake(30))] }))
    await view.frames(5)
    const { right, bottom } = await view.find('#ff0000')
    expect(right !== 250 || bottom !== 275).toBe(shakes)
  })
}
