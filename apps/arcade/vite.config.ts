import { appConfig } from '../vite.app.ts'
import { engineApi } from './plugins/engine-api.ts'
import { frameScript } from './plugins/frame-script.ts'
import { publicFiles } from './plugins/public-files.ts'

const config = appConfig(5175)

export default {
  ...config,
  plugins: [engineApi(), frameScript(), publicFiles()],
  // Vite would find the worker's imports only at the first edit, and then reload the page.
  optimizeDeps: { include: ['acorn', 'acorn-walk', 'sucrase'] },
  // The playground is one large chunk, but is loaded only when it comes into view.
  build: { ...config.build, chunkSizeWarningLimit: 1000 },
}
