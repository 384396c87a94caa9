import { defineConfig } from '@playwright/test'
import { findOrInstallChromium } from './e2e/support/chromium.ts'

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/servers.ts',
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1000, height: 800 },
    launchOptions: { executablePath: findOrInstallChromium(), args: ['--disable-quic'] },
  },
})
