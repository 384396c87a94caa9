import { createServer, preview } from 'vite'
import { appConfig } from '../../apps/vite.app.ts'

/** Serves the built apps from sub-folders, and a blank page that loads the engine's source, on free local ports. */
export default async function startServers() {
  const address = { host: '127.0.0.1', port: 0 }
  const apps = await preview({ configFile: false, appType: 'mpa', build: { outDir: 'apps' }, preview: address })
  const fixture = await createServer({
    ...appConfig(0),
    configFile: false,
    root: 'e2e/fixture',
    cacheDir: '../../node_modules/.vite/fixture',
    server: { ...address, hmr: false },
  })
  await fixture.listen()
  process.env.APPS_URL = apps.resolvedUrls.local[0]
  process.env.FIXTURE_URL = fixture.resolvedUrls.local[0]
  return () => Promise.all([apps.close(), fixture.close()])
}
