import { build, preview } from 'vite'
import { appConfig } from '../../apps/vite.app.ts'

/** Serves the built site from a sub-folder, and a blank page that loads the engine, on free local ports. */
export default async function startServers() {
  const address = { host: '127.0.0.1', port: 0 }
  // As a plain static host, it sends no CORS headers.
  const plain = { configFile: false, appType: 'mpa', preview: { ...address, cors: false } }
  const apps = await preview({ ...plain, base: '/some/folder/' })
  // As one file, since hundreds of modules would take each test seconds to load.
  const config = { ...appConfig(0), configFile: false, logLevel: 'error', root: 'e2e/fixture', preview: address }
  await build({ ...config, build: { minify: false } })
  const fixture = await preview(config)
  process.env.APPS_URL = apps.resolvedUrls.local[0]
  process.env.FIXTURE_URL = fixture.resolvedUrls.local[0]
  return () => Promise.all([apps.close(), fixture.close()])
}
