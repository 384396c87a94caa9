import { expect } from '@playwright/test'
import { preview } from 'vite'
import { startRelay } from '../packages/relay/dist/relay.js'
import { appUrl, test as base } from './support/view.ts'

const [YELLOW, BLUE] = ['#fdd835', '#4fb3ff']

/** Runs in the page: notes the status that its match sends, which says how far it has confirmed. */
function listenToStatuses() {
  const { send } = WebSocket.prototype
  WebSocket.prototype.send = function (text) {
    if (text.includes('status')) window.lastStatus = JSON.parse(JSON.parse(text).data)
    send.call(this, text)
  }
}

/** The built arcade with a relay of its own behind it, and `visit`, which opens it as another person would. */
const test = base.extend({
  site: async ({ browser }, use) => {
    let relay = await startRelay({ port: 0 })
    const proxy = { '/relay/': { target: relay.url, ws: true } }
    const address = { host: '127.0.0.1', port: 0, proxy }
    const server = await preview({ configFile: false, logLevel: 'silent', root: 'apps/arcade', preview: address })
    const [contexts, errors] = [[], []]
    await use({
      stopRelay: () => relay.close(),
      async startRelay() {
        relay = await startRelay({ port: Number(new URL(relay.url).port) })
      },
      async visit(link, options) {
        const context = await browser.newContext({ viewport: { width: 640, height: 560 }, ...options })
        const page = await contexts[contexts.push(context) - 1].newPage()
        page.on('pageerror', (error) => errors.push(error.message))
        await page.addInitScript(listenToStatuses)
        await page.goto(new URL(link, server.resolvedUrls.local[0]).href)
        return page
      },
    })
    for (const closable of [...contexts, relay, server]) await closable.close()
    expect(errors).toEqual([])
  },
})

const statusOf = (page) => page.getByRole('status')

async function startMatch(site, game) {
  const host = await site.visit(`?game=${game}`)
  await host.getByRole('button', { name: 'Play online' }).click()
  await expect(statusOf(host)).toContainText('Waiting for another player')
  const guest = await site.visit(await host.getByRole('textbox', { name: 'The link to this match' }).inputValue())
  for (const page of [host, guest]) await expect(statusOf(page)).toContainText('You are')
  return [host, guest]
}

/** The middle of what has one colour below the scores, as shares of the canvas. */
const placeOf = (page, color) =>
  page.locator('canvas').evaluate((canvas, color) => {
    const { data, width, height } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height)
    const wanted = color.match(/\w\w/g).map((pair) => Number.parseInt(pair, 16))
    const sum = { x: 0, y: 0, count: 0 }
    for (let at = width * Math.floor(height / 8); at < width * height; at++) {
      if (wanted.some((value, channel) => data[4 * at + channel] !== value)) continue
      Object.assign(sum, { x: sum.x + (at % width), y: sum.y + Math.floor(at / width), count: sum.count + 1 })
    }
    return { x: sum.x / sum.count / width, y: sum.y / sum.count / height }
  }, color)

/** Pages whose hashes differ stop within a status or two, so some more seconds of confirmed ticks show that they agree. */
async function expectInStep(pages) {
  const confirmed = (page) => page.evaluate(() => lastStatus.hashes[0])
  const from = Math.max(...(await Promise.all(pages.map(confirmed))))
  for (const page of pages) await expect.poll(() => confirmed(page)).toBeGreaterThan(from + 150)
  const epochs = await Promise.all(pages.map((page) => page.evaluate(() => lastStatus.epoch)))
  expect(epochs[0]).toEqual(epochs[1])
}

test('two pages play Tanks through the relay, and go on when one reloads', async ({ site }) => {
  const [host, guest] = await startMatch(site, 'tanks')
  await expect(statusOf(guest)).toHaveText('You are Blue.')
  await expect(host.getByText(/^Ping \d+ ms$/)).toBeVisible()
  await host.keyboard.press('Space')
  await expect.poll(async () => (await placeOf(guest, '#5d6a4c')).x).toBeCloseTo(0.5, 1)

  // Online, either set of keys drives one's own tank.
  await host.keyboard.down('ArrowUp')
  await guest.keyboard.down('KeyW')
  await expect.poll(async () => (await placeOf(guest, YELLOW)).x).toBeGreaterThan(0.2)
  await expect.poll(async () => (await placeOf(host, BLUE)).x).toBeLessThan(0.8)
  await host.keyboard.up('ArrowUp')
  await expectInStep([host, guest])

  await guest.reload()
  await expect(statusOf(guest)).toHaveText('You are Blue.')
  await expect.poll(async () => (await placeOf(guest, YELLOW)).x).toBeGreaterThan(0.2)
  await guest.keyboard.down('ArrowDown')
  await expect.poll(async () => (await placeOf(host, BLUE)).x).toBeGreaterThan(0.85)
  await expectInStep([host, guest])

  await guest.getByRole('button', { name: 'Leave' }).click()
  await expect(statusOf(host)).toContainText('Nobody else is here')
  expect(guest.url()).not.toContain('room')
})

test('in Pong each page steers one paddle, the first can reload, and a third is turned away', { tag: '@soak' }, async ({
  site,
}) => {
  const [host, guest] = await startMatch(site, 'pong')
  const heightOfPaddles = async (page) => (await placeOf(page, '#ffffff')).y
  const before = await heightOfPaddles(host)
  await guest.keyboard.down('KeyS')
  await expect.poll(() => heightOfPaddles(host)).toBeGreaterThan(before + 0.03)
  await host.reload()
  await expect(statusOf(host)).toHaveText('You are the left player.')
  await expect.poll(() => heightOfPaddles(host)).toBeGreaterThan(before + 0.03)
  await expectInStep([host, guest])
  const third = await site.visit(host.url())
  await expect(statusOf(third)).toContainText('This room is full.')
  await third.getByRole('button', { name: 'Play online' }).click()
  await expect(statusOf(third)).toContainText('Waiting for another player')
})

test('a second tab is a second player, and a tab that is closed and opened again gets its place back', async ({
  site,
}) => {
  const host = await site.visit('?game=pong')
  await host.getByRole('button', { name: 'Play online' }).click()
  await expect(statusOf(host)).toContainText('Waiting for another player')
  for (const _ of ['first', 'again']) {
    const guest = await host.context().newPage()
    await guest.goto(host.url())
    await expect(statusOf(guest)).toHaveText('You are the right player.')
    await guest.goto('about:blank')
    await guest.close()
  }
})

test('the page shows a lost connection and a player who is away, and the match goes on after each', {
  tag: '@soak',
}, async ({ site }) => {
  const pages = await startMatch(site, 'pong')
  const [host, guest] = pages
  await site.stopRelay()
  for (const page of pages) await expect(statusOf(page)).toContainText('The connection is lost')
  await site.startRelay()
  for (const page of pages) await expect(statusOf(page)).toContainText('You are')
  await expectInStep(pages)

  // A hidden tab gets no frames.
  await guest.evaluate(() => {
    const request = requestAnimationFrame
    window.requestAnimationFrame = (frame) => {
      window.show = () => Object.assign(window, { requestAnimationFrame: request }).requestAnimationFrame(frame)
    }
  })
  await expect(statusOf(host)).toContainText('Waiting for the right player')
  await expect(statusOf(host)).toContainText('Nobody else is here', { timeout: 60_000 })
  await guest.evaluate(() => show())
  await expect(statusOf(host)).toHaveText('You are the left player.')
  await expectInStep(pages)
})

test('a link that has been cut off says so', async ({ site }) => {
  await expect(statusOf(await site.visit('?game=tanks#room=0123abc'))).toContainText('This link is cut off')
})

test('with no relay the page says so, and two play at one keyboard', async ({ page, view }) => {
  await view.open(appUrl('arcade', '?game=tanks'))
  await page.getByRole('button', { name: 'Play online' }).click()
  await expect(statusOf(page)).toContainText(/No relay answers.*You can still play/)
  expect(view.errors.splice(0)).toEqual([expect.stringContaining('WebSocket connection')])
  await view.frames()
  for (const key of ['Space', 'Enter']) await page.keyboard.press(key)
  await view.frames(3)
  const before = await Promise.all([YELLOW, BLUE].map((color) => placeOf(page, color)))
  for (const key of ['KeyW', 'ArrowDown']) await page.keyboard.down(key)
  await view.frames(30)
  expect((await placeOf(page, YELLOW)).x - before[0].x).toBeGreaterThan(0.02)
  expect((await placeOf(page, BLUE)).x - before[1].x).toBeGreaterThan(0.02)
})
