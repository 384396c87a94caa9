// Takes the pictures on the gallery's and the site's cards, from the built apps. It is not a test: run `pictures`.
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { chromium } from '@playwright/test'
import { preview } from 'vite'
import { findOrInstallChromium } from '../packages/bench/src/chromium.ts'

const [WIDTH, HEIGHT] = [480, 320]

/** What to do before each picture: a key to tap, `+` and one to hold, or milliseconds to wait. */
const GAMES = {
  asteroids: ['+ArrowLeft', '+Space', 1500],
  billiards: [300, 'Space', 700],
  'bouncing-ball': [300],
  'classic-breakout': [1500],
  pinball: ['+Space', 900, '-Space', 900],
  platformer: ['+ArrowRight', 900, '+Space', 250],
  pong: [300, 'Space', 2000],
  snake: [1800, 'Enter', 1200, 'ArrowDown', 200],
  starter: [300],
  survivors: [500, 'Enter', 12_000],
  swarm: [2500],
  tanks: [300, 'Space', 1500, '+KeyW', '+Space', 1500],
}

const server = await preview({ configFile: false, preview: { host: '127.0.0.1', port: 0 } })
const browser = await chromium.launch({
  executablePath: findOrInstallChromium(),
  args: ['--enable-unsafe-swiftshader'],
})

async function take(address, script, file, zoom = 2) {
  const page = await browser.newPage({ viewport: { width: zoom * WIDTH, height: zoom * HEIGHT } })
  await page.goto(server.resolvedUrls.local[0] + address, { waitUntil: 'networkidle' })
  await page.addStyleTag({ content: '.alone footer, .site { display: none !important }' })
  for (const step of script) {
    if (typeof step === 'number') await page.waitForTimeout(step)
    else await page.keyboard[{ '+': 'down', '-': 'up' }[step[0]] ?? 'press'](step.replace(/^[+-]/, ''))
  }
  const devtools = await page.context().newCDPSession(page)
  const clip = { x: 0, y: 0, ...page.viewportSize(), scale: 1.25 / zoom }
  const { data } = await devtools.send('Page.captureScreenshot', { format: 'webp', quality: 80, clip })
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, data, 'base64')
  await page.close()
}

for (const [name, script] of Object.entries(GAMES))
  await take(`arcade/?game=${name}&alone`, script, `apps/arcade/src/view/pictures/${name}.webp`)
await take('arcade/?game=platformer', [1500], 'apps/arcade/public/picture.webp', 2.5)
await take('breakout/', [4000], 'apps/breakout/public/picture.webp')
await take('hit-test-sandbox/', [500], 'apps/hit-test-sandbox/public/picture.webp')
await Promise.all([browser.close(), server.close()])
