import { test as base, expect } from '@playwright/test'

/** Runs in the page: frames come only when a test asks for them, so nothing depends on how fast the machine is. */
function takeOverFrames() {
  if (window.runFrames) return
  const nativeFrame = requestAnimationFrame.bind(window)
  const waiting = new Map()
  let [requests, now] = [0, 0]
  window.requestAnimationFrame = (callback) => waiting.set(++requests, callback) && requests
  window.cancelAnimationFrame = (request) => waiting.delete(request)
  window.framesWaiting = () => waiting.size
  window.runFrames = async (count, milliseconds) => {
    // Two real frames let the browser deliver input and resizes.
    for (const _ of [1, 2]) await new Promise(nativeFrame)
    for (let frame = 0; frame < count; frame++) {
      now += milliseconds
      for (const [request, callback] of [...waiting]) {
        waiting.delete(request)
        try {
          callback(now)
        } catch (error) {
          reportError(error)
        }
      }
    }
    // A WebGL canvas can be read only until the browser has shown it.
    window.pictures = [...document.querySelectorAll('canvas')].map(pixelsOf)
  }

  function pixelsOf(canvas) {
    const context = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d', { willReadFrequently: true })
    context.drawImage(canvas, 0, 0)
    return context.getImageData(0, 0, canvas.width, canvas.height)
  }
}

/** Runs in the page: where the pixels of one colour were in the last frame, in the canvas's own pixels. */
function findColor([hex, fromY]) {
  const { data, width } = pictures[0]
  const wanted = hex.match(/\w\w/g).map((pair) => Number.parseInt(pair, 16))
  const found = { count: 0, left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity }
  for (let at = 4 * width * fromY; at < data.length; at += 4) {
    if (data[at + 3] !== 255 || wanted.some((value, channel) => Math.abs(data[at + channel] - value) > 2)) continue
    const [x, y] = [(at / 4) % width, Math.floor(at / 4 / width)]
    found.count++
    found.left = Math.min(found.left, x)
    found.top = Math.min(found.top, y)
    found.right = Math.max(found.right, x + 1)
    found.bottom = Math.max(found.bottom, y + 1)
  }
  return { ...found, x: (found.left + found.right) / 2, y: (found.top + found.bottom) / 2 }
}

/** Opens pages in a tab, runs their frames and looks at their pixels. */
function viewOf(page, errors) {
  page.on('pageerror', (error) => errors.push(error.message))
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
  const frames = (count = 1, milliseconds = 1000 / 60) =>
    page.evaluate(([count, milliseconds]) => runFrames(count, milliseconds), [count, milliseconds])
  return {
    errors,
    frames,
    find: (hex, fromY = 0) => page.evaluate(findColor, [hex, fromY]),
    /** The same for the playground's frame. */
    inFrame: (frame) => ({
      frames: (count = 1) => frame.evaluate((count) => runFrames(count, 1000 / 60), count),
      find: (hex) => frame.evaluate(findColor, [hex, 0]),
    }),
    /** With `realTime`, the browser's own frames drive the page. */
    async open(url, { realTime = false } = {}) {
      if (!realTime) await page.addInitScript(takeOverFrames)
      await page.goto(url)
      // The arcade fetches a game's code once it knows which is wanted.
      if (/arcade\/.*game=/.test(url))
        await page.locator('#stage[data-carom], #cards a').first().waitFor({ state: 'attached' })
      if (!realTime) await frames()
    },
    /** The same address in another tab. */
    async twin() {
      const other = await page.context().newPage()
      const view = viewOf(other, errors)
      await view.open(page.url())
      return [other, view]
    },
  }
}

/** Adds `view`, of the test's page. An unexpected error fails the test. */
export const test = base.extend({
  view: async ({ page }, use) => {
    const errors = []
    await use(viewOf(page, errors))
    expect(errors).toEqual([])
  },
})

export const appUrl = (app, page = '') => `${process.env.APPS_URL}${app}/${page}`
