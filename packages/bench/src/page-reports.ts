import { fileURLToPath } from 'node:url'
import { gzipSync } from 'node:zlib'
import { chromium } from '@playwright/test'
import { type BuildEnvironmentOptions, build, type Rolldown } from 'vite'
import { findOrInstallChromium } from './chromium.ts'
import type * as Circles from './pages/circles.ts'
import { ms, printTable, times } from './table.ts'

declare const circles: typeof Circles

const DRAWERS: readonly Circles.DrawerName[] = ['Carom', 'PixiJS ParticleContainer', 'PixiJS Sprite']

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

export async function drawing(): Promise<void> {
  const [content] = await chunksOf({ lib: { entry: pathOf('circles'), name: 'circles', formats: ['iife'] } })
  const args = ['--disable-quic', '--enable-unsafe-swiftshader']
  const browser = await chromium.launch({ executablePath: findOrInstallChromium(), args })
  const frameTimes: number[] = []
  try {
    for (const name of DRAWERS) {
      const page = await browser.newPage()
      await page.addScriptTag({ content })
      frameTimes.push(await page.evaluate((name) => circles.timeDrawing(name, 100_000), name))
      await page.close()
    }
    printTable(`Drawing: 100,000 moving circles in Chromium ${browser.version()}`, [
      ['', 'Script ms per frame', 'Over Carom'],
      ...DRAWERS.map((name, at) => [name, ms(frameTimes[at]), times(frameTimes[at] / frameTimes[0])]),
    ])
  } finally {
    await browser.close()
  }
}
