import { defineConfig } from '@playwright/test'
import { findOrInstallChromium } from './packages/bench/src/chromium.ts'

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
    // Without a GPU, WebGL needs the software renderer.
    launchOptions: { executablePath: findOrInstallChromium(), args: ['--disable-quic', '--enable-unsafe-swiftshader'] },
  },
})
