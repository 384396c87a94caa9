// What other browsers and screens do differently, mocked in Chromium.
import { expect } from '@playwright/test'
import { test } from './support/view.ts'

test.beforeEach(({ view }) => view.open(process.env.FIXTURE_URL))

/** Plays on a canvas inside some HTML. */
const startIn = (page, html) =>
  page.evaluate((html) => {
    document.body.innerHTML = html
    start({ canvas: document.querySelector('canvas') })
  }, html)

test('WebGL has the right colours and text where pixels that are read back are scrambled', async ({ page, view }) => {
  await page.evaluate(() => {
    CanvasRenderingContext2D.prototype.getImageData = (_x, _y, width, height) =>
      new ImageData(
        Uint8ClampedArray.from({ length: 4 * width * height }, (_, at) => 77 * at),
        width,
      )
    const colors = [
      'tomato',
      'hsl(120 100% 25%)',
      'rgb(255 255 255 / 0.2)',
      'oklch(0.7 0.1 200)',
      'color(display-p3 0.5 0.4 0.2)',
    ]
    const paint = engine.drawSystem('paint', (_, list) => {
      for (const [at, color] of colors.entries()) list.rect(50 + 100 * at, 50, 80, 80, color)
      list.text('█', 400, 300, 100, '#123456')
    })
    for (const painter of [undefined, browser.webgl]) {
      const canvas = document.body.appendChild(document.createElement('canvas'))
      canvas.style.cssText = 'width: 800px; height: 600px'
      start({ canvas, painter }, { setup() {}, systems: [paint] })
    }
  })
  await view.frames(2)
  const [plain, webgl] = await page.evaluate(() =>
    pictures.map(({ data }) =>
      [50, 150, 250, 350, 450, 400 + 800 * 250].flatMap((x) => [
        ...data.slice(4 * (50 * 800 + x), 4 * (50 * 800 + x) + 3),
      ]),
    ),
  )
  expect(plain.slice(0, 3)).toEqual([255, 99, 71])
  expect(webgl).toEqual(plain.map((channel) => expect.closeTo(channel, -0.6)))
})

for (const painter of ['undefined', 'browser.webgl']) {
  test(`a font that loads late and sends no event is drawn, even while paused: ${painter}`, async ({ page, view }) => {
    await page.evaluate(`{
      window.face = { family: 'Late', status: 'loading' }
      Object.defineProperty(document, 'fonts', { value: Object.assign(new Set([face]), { addEventListener() {} }) })
      const { fillText } = CanvasRenderingContext2D.prototype
      CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
        fillText.call(this, face.status === 'loaded' ? text : '', x, y)
      }
      const paint = engine.drawSystem('paint', (_, list) => list.text('█', 400, 300, 100, '#123456', { font: 'Late' }))
      start({ painter: ${painter} }, { systems: [paint] }).pause()
    }`)
    await view.frames(2)
    expect((await view.find('#123456')).count).toBe(0)
    await page.evaluate(() => Object.assign(face, { status: 'loaded' }))
    await view.frames()
    expect((await view.find('#123456')).count).toBeGreaterThan(1000)
  })

  test(`a rotated frame is drawn as its upright twin is: ${painter}`, async ({ page, view }) => {
    await page.evaluate(`(async () => {
      // Red then green from left to right, and the same turned a quarter clockwise.
      const rect = (x, y, width, height, fill) => '<path fill="' + fill + '" d="M' + [x, y] + 'h' + width + 'v' + height + 'H' + x + '"/>'
      const art = rect(0, 0, 4, 4, 'red') + rect(4, 0, 2, 2, 'lime') + rect(8, 0, 4, 4, 'red') + rect(10, 4, 2, 2, 'lime')
      const image = 'data:image/svg+xml,' + encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 12 6">' + art + '</svg>')
      const cel = (x, rotated) => ({ frame: { x, y: 0, w: 6, h: 4 }, rotated, spriteSourceSize: { x: 1, y: 3, w: 6, h: 4 }, sourceSize: { w: 8, h: 8 } })
      const json = JSON.stringify({ frames: { 'a.png': cel(0, false), 'b.png': cel(8, true) }, meta: {} })
      const sheet = await browser.aseprite('data:application/json,' + encodeURIComponent(json), { image })
      window.shown = 0
      const paint = engine.drawSystem('paint', (_, list) => list.sprite('sheet', 400, 300, { frame: shown, scaleX: 10, scaleY: 10 }))
      start({ painter: ${painter}, assets: { sheet } }, { setup() {}, systems: [paint] })
    })()`)
    const looks = []
    for (const frame of [0, 1]) {
      await page.evaluate(`shown = ${frame}`)
      await view.frames(2)
      looks.push([await view.find('#ff0000'), await view.find('#00ff00')])
    }
    expect(looks[0].map(({ count }) => count)).toEqual([2500, 625])
    expect(looks[1]).toEqual(looks[0])
  })
}

test('an SVG takes its size from its viewBox where it gives none', async ({ page }) => {
  const sizes = await page.evaluate(() =>
    Promise.all(
      ['', 'width="100%" height="100%"', 'width="60"', 'width="5" height="7"'].map(async (size) => {
        const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="5 5 30 20" ${size}/>`
        const { image } = await browser.image(`data:image/svg+xml,${encodeURIComponent(svg)}`)
        return `${image.width}x${image.height}`
      }),
    ),
  )
  expect(sizes).toEqual(['30x20', '30x20', '60x40', '5x7'])
})

for (const transform of [
  'rotate(90deg)',
  'rotate(30deg) scale(0.8, 1.2)',
  'scaleX(-1)',
  'perspective(600px) rotateY(25deg)',
]) {
  test(`the pointer is found through ${transform}`, async ({ page, view }) => {
    const mark = '<i style="position: absolute; left: 100px; top: 50px"></i>'
    await startIn(
      page,
      `<div style="position: relative; margin: 200px; width: 400px; height: 300px; transform: ${transform}"><canvas></canvas>${mark}</div>`,
    )
    const { x, y } = await page.locator('i').evaluate((mark) => mark.getBoundingClientRect().toJSON())
    await view.frames()
    await page.mouse.move(x, y)
    await view.frames(2)
    expect(await page.evaluate(() => game.world.pointer)).toMatchObject({
      x: expect.closeTo(200, 0),
      y: expect.closeTo(100, 0),
    })
  })
}

test('without contain-intrinsic-size, a parent that fits its content still gets the stage', async ({ page, view }) => {
  await page.addStyleTag({ content: 'canvas { contain-intrinsic-size: none !important }' })
  await startIn(page, '<div style="display: inline-block"><canvas></canvas></div>')
  await view.frames(2)
  expect(await page.locator('canvas').boundingBox()).toMatchObject({ width: 800, height: 600 })
  await page.locator('div').evaluate(({ style }) => Object.assign(style, { width: '900px' }))
  await view.frames(2)
  expect(await page.locator('canvas').boundingBox()).toMatchObject({ width: 900, height: 675 })
})

test("a download's address outlasts the click", async ({ page }) => {
  const text = await page.evaluate(async () => {
    const clicked = new Promise((resolve) =>
      Object.assign(HTMLAnchorElement.prototype, {
        click() {
          resolve(this.href)
        },
      }),
    )
    browser.download('run.json', 'kept')
    return (await fetch(await clicked)).text()
  })
  expect(text).toBe('kept')
})

test('at 125%, the bitmap has exactly the pixels that the canvas covers, and the pointer is found', async ({
  playwright,
  launchOptions,
}) => {
  // An emulated scale does not round as a real one does.
  const scaled = await playwright.chromium.launch({
    ...launchOptions,
    args: [...launchOptions.args, '--force-device-scale-factor=1.25'],
  })
  try {
    const page = await scaled.newPage({ viewport: null })
    await page.goto(process.env.FIXTURE_URL)
    await page.waitForFunction(() => window.start)
    // It covers 2.5 to 380 and 1.25 to 253.75, which round to 377 by 253 pixels, not 378 by 253.
    await startIn(
      page,
      '<canvas style="margin: 1px 2px; position: relative; left: 0.1px; width: 302px; height: 202px"></canvas>',
    )
    await expect.poll(() => page.locator('canvas').evaluate(({ width, height }) => [width, height])).toEqual([377, 253])

    await startIn(page, '<div style="height: 3000px; padding: 500px 40px"><canvas style="width: 400px; height: 300px">')
    await page.evaluate(() => scrollTo(0, 480))
    await page.mouse.move(240, 120)
    const pointer = { x: expect.closeTo(400, 0), y: expect.closeTo(200, 0) }
    await expect.poll(() => page.evaluate(() => game.world.pointer)).toMatchObject(pointer)
  } finally {
    await scaled.close()
  }
})
