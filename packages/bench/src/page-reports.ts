import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { gzipSync } from 'node:zlib'
import { type Browser, chromium, type Page } from '@playwright/test'
import { type BuildEnvironmentOptions, build, type Rolldown } from 'vite'
import { findOrInstallChromium } from './chromium.ts'
import type * as Drawing from './pages/drawing/main.ts'
import type { SceneName } from './pages/drawing/scenes.ts'
import type * as Survivors from './pages/survivors.ts'
import { counted, ms, printTable, times } from './table.ts'

declare const drawingPage: typeof Drawing
declare const survivorsPage: typeof Survivors

const DRAWERS: readonly Drawing.DrawerName[] = ['Carom', 'Sprite', 'ParticleContainer', 'Carom, Canvas 2D']
const COUNTS = [200, 20_000, 200_000]

const SCENES: Readonly<Record<SceneName, string>> = {
  sprites: 'Moving, turning sprites',
  rects: 'Moving rects in four colours',
  tiles: 'Scrolling over a tile layer',
  scenery: 'Scrolling over still sprites',
  sorted: 'Moving sprites, sorted by y',
  text: 'Moving numbers that change',
  circles: 'Moving circles',
}

const pathOf = (page: string): string => fileURLToPath(new URL(`pages/${page}.js`, import.meta.url))

/** The code of each chunk of a production build. */
async function chunksOf(options: BuildEnvironmentOptions): Promise<string[]> {
  const built = await build({ configFile: false, logLevel: 'error', build: { write: false, ...options } })
  const outputs = [built].flat() as Rolldown.RolldownOutput[]
  return outputs.flatMap(({ output }) => output.flatMap((file) => (file.type === 'chunk' ? [file.code] : [])))
}

export async function size(): Promise<void> {
  const chunks = await chunksOf({ rolldownOptions: { input: pathOf('one-ball') } })
  const bytes = chunks.reduce((sum, code) => sum + gzipSync(code).length, 0)
  printTable('Download: all chunks of a Vite build', [
    ['', 'kB, gzipped'],
    ['A one-ball game', (bytes / 1000).toFixed(1)],
  ])
}

/** With `CAROM_DRAWING` set to a pattern such as "text 200$", only the rows whose scene and count match it. */
export async function drawing(): Promise<void> {
  const [content] = await chunksOf({ lib: { entry: pathOf('drawing/main'), name: 'drawingPage', formats: ['iife'] } })
  const browser = await launch()
  const rows: string[][] = []
  try {
    for (const [scene, title] of Object.entries(SCENES) as [SceneName, string][]) {
      for (const count of COUNTS.filter((count) => `${scene} ${count}`.match(process.env.CAROM_DRAWING ?? ''))) {
        console.error(`Timing: ${scene} ${count}`)
        const found: number[] = []
        for (const name of DRAWERS) {
          // Particles can neither be sorted nor be text.
          const isAble = name !== 'ParticleContainer' || !['sorted', 'text'].includes(scene)
          found.push(isAble ? await timeInPage(browser, content, name, scene, count) : Number.NaN)
        }
        const beside = (time: number): string => (time > 0 ? `${ms(time)} (${times(time / found[0])})` : '')
        rows.push([title, counted(count), ms(found[0]), beside(found[1]), beside(found[2]), ms(found[3])])
      }
    }
    printTable(`Drawing: script ms a frame in Chromium ${browser.version()}, and PixiJS's over Carom's`, [
      ['Work', 'Things', ...DRAWERS],
      ...rows,
    ])
  } finally {
    await browser.close()
  }
}

export async function frame(): Promise<void> {
  const [content] = await chunksOf({ lib: { entry: pathOf('survivors'), name: 'survivorsPage', formats: ['iife'] } })
  const sheet = readFileSync(
    new URL('../../public/survivors/sheet.png', import.meta.resolve('arcade/survivors')),
    'base64',
  )
  const browser = await launch()
  try {
    const page = await pageWith(browser, content)
    const { step, drawing } = await page.evaluate((sheet) => survivorsPage.timeFrame(sheet), sheet)
    printTable(`Survivors' frame: script ms in Chromium ${browser.version()}`, [
      ['The step', 'Drawing', 'Step / drawing'],
      [ms(step), ms(drawing), times(step / drawing)],
    ])
  } finally {
    await browser.close()
  }
}

function launch(): Promise<Browser> {
  return chromium.launch({
    executablePath: findOrInstallChromium(),
    args: ['--disable-quic', '--enable-unsafe-swiftshader'],
  })
}

async function timeInPage(
  browser: Browser,
  content: string,
  ...trial: Parameters<typeof Drawing.timeDrawing>
): Promise<number> {
  const page = await pageWith(browser, content)
  return page.evaluate((trial) => drawingPage.timeDrawing(...trial), trial).finally(() => page.close())
}

async function pageWith(browser: Browser, content: string): Promise<Page> {
  const page = await browser.newPage()
  // A page that is isolated has a finer clock. No request leaves the browser.
  const headers = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' }
  await page.route('**', (route) => route.fulfill({ headers, contentType: 'text/html', body: '<!doctype html>' }))
  await page.goto('http://localhost/')
  await page.addScriptTag({ content })
  return page
}
