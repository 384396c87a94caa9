import { expect } from '@playwright/test'
import { test } from './support/view.ts'

const cel = (x) => ({ frame: { x, y: 0, w: 8, h: 8 }, duration: 100 })
const EXPORT = {
  frames: [cel(0), cel(8)],
  meta: { image: 'C:\\Art\\hero #1.png', frameTags: [{ name: 'blink', from: 0, to: 1, direction: 'forward' }] },
}

/** Serves files from memory under art/. A file that is not there is a 404. */
async function serve(page, files) {
  const png = Buffer.from((await page.evaluate(() => gallery.sheetUrl())).split(',')[1], 'base64')
  await page.route('**/art/*', async (route) => {
    const name = decodeURIComponent(route.request().url().split('/').at(-1))
    const body = await { 'hero #1.png': png, ...files }[name]
    await route.fulfill(body === undefined ? { status: 404 } : { body })
  })
}

test.beforeEach(({ view }) => view.open(process.env.FIXTURE_URL))

test('an Aseprite export loads behind a progress bar, and its tag plays', async ({ page, view }) => {
  let release = (_) => {}
  const held = new Promise((resolve) => {
    release = resolve
  })
  await serve(page, { 'hero.json': held })
  const playing = page.evaluate(async () => {
    const { aseprite, image, load } = browser
    const { Look, Position, Sprite, animation } = engine
    const assets = await load({
      hero: aseprite('art/hero.json'),
      tiles: image('art/hero%20%231.png', { cell: [4, 4] }),
    })
    const setup = (world) =>
      world.spawn(Position({ x: 400, y: 300 }), Sprite({ sheet: 'hero', tag: 'blink' }), Look({ scaleX: 4, scaleY: 4 }))
    start({ assets }, { setup, systems: [animation()] })
  })
  await expect(page.getByRole('progressbar', { name: 'Loading' })).toHaveJSProperty('value', 0.5)
  release(`\ufeff${JSON.stringify(EXPORT, null, 1).replaceAll('\n', '\r\n')}`)
  await playing
  await expect(page.getByRole('progressbar')).toHaveCount(0)

  const reds = []
  for (const frames of [4, 6, 6]) {
    await view.frames(frames)
    reds.push((await view.find('#ff0000')).count)
  }
  expect(reds).toEqual([58 * 25, 0, 58 * 25])
})

test('a grid is read row by row, past its margin and spacing', async ({ page }) => {
  const places = await page.evaluate(async () => {
    const tags = { all: { from: 0, to: 7, fps: 1 } }
    const { frames, pick } = await browser.image(gallery.sheetUrl(), { cell: [3, 2], margin: 1, spacing: 1, tags })
    return [0, 3, 4, 8].map((seconds) => frames[pick('all', seconds, 0)]).map(({ x, y }) => [x, y])
  })
  expect(places.flat()).toEqual([1, 1, 13, 1, 1, 4, 1, 1])
})

test('every file that fails is named with its cause, as text', async ({ page, view }) => {
  await serve(page, {
    'cut.json': '{"frames": [',
    'small.json': JSON.stringify({ ...EXPORT, frames: [cel(0), cel(9)] }),
    'alone.json': JSON.stringify({ ...EXPORT, meta: { image: 'gone.png' } }),
    '<b>.png': 'words',
    'noise.ogg': 'words',
  })
  const loading = page.evaluate(() => {
    const { aseprite, audio, image, load } = browser
    return load({
      a: image('art/missing.png'),
      b: image('art/<b>.png'),
      c: aseprite('art/cut.json'),
      d: aseprite('art/small.json'),
      e: aseprite('art/alone.json'),
      f: audio('art/noise.ogg'),
      g: aseprite('elsewhere/hero.json'),
      h: image(gallery.sheetUrl(), { cell: [0, 8] }),
    })
  })
  await expect(loading).rejects.toThrow('art/missing.png')
  expect((await page.getByRole('alert').textContent()).split('\n')).toEqual(
    [
      /art\/missing.png. The server answered 404/,
      /art\/<b>.png. It is not an image/,
      /art\/cut.json. It is not JSON/,
      /art\/small.json. Its frames need 17x8 pixels, but .* is 16x8/,
      /art\/gone.png. The server answered 404/,
      /art\/noise.ogg. It is not audio/,
      /elsewhere\/hero.json. The server sent a web page, so the file is probably missing/,
      /At cell.0: Invalid value/,
    ].map((pattern) => expect.stringMatching(pattern)),
  )
  expect(view.errors.splice(0)).toEqual(Array(2).fill(expect.stringContaining('404')))
})

test('a sprite whose sheet was not given names it', async ({ page }) => {
  const playing = page.evaluate(() => {
    start({}, { setup: (world) => world.spawn(engine.Position, engine.Sprite({ sheet: 'hero' })) })
  })
  await expect(playing).rejects.toThrow('There is no sheet "hero". The assets given to play(): none.')
})
