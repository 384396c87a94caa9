import { defineConfig } from '@playwright/test'
import { findOrInstallChromium } from './packages/bench/src/chromium.ts'

// Each window would load pages of the browser's own, which doubles the time that a test takes to start.
const UNUSED = 'WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,SpareRendererForSitePerProcess'
// The flag replaces Playwright's, so it repeats those that matter here.
const DISRUPTIVE = 'PaintHolding,HttpsUpgrades,MediaRouter,OptimizationHints,DestroyProfileOnBrowserClose'

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/servers.ts',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1000, height: 800 },
    launchOptions: {
      executablePath: findOrInstallChromium(),
      // Without a GPU, WebGL needs the software renderer.
      args: ['--disable-quic', '--enable-unsafe-swiftshader', `--disable-features=${UNUSED},${DISRUPTIVE}`],
    },
  },
})
