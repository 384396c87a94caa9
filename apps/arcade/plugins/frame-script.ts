import { join } from 'node:path'
import { build, type Plugin, type Rolldown } from 'vite'
import { virtualData } from './virtual.ts'

/**
 * The playground frame's code with all of the engine, as the text of one script. A sandboxed frame has no origin, so it
 * could load modules only from a host that sends CORS headers.
 */
export function frameScript(): Plugin {
  return virtualData('frame-script', async (context, { root, resolve, build: { target } }) => {
    const input = join(root, 'src/playground/frame/main.ts')
    const { output } = (await build({
      configFile: false,
      root,
      logLevel: 'error',
      resolve: { conditions: resolve.conditions },
      build: {
        target,
        write: false,
        modulePreload: false,
        rolldownOptions: { input, output: { format: 'iife', keepNames: true } },
      },
    })) as Rolldown.RolldownOutput
    const [{ code, moduleIds }] = output
    for (const id of moduleIds) if (id.endsWith('.ts')) context.addWatchFile(id)
    return code
  })
}
