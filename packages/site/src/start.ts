// Serves every app, runs the relay, and lists their addresses.
import { parseArgs } from 'node:util'
import { startRelay } from '@carom/relay'
import { createServer } from 'vite'
import { type App, listApps, withLinks } from './apps.ts'

const apps = listApps()
const ports = new Map<App, string>()

async function serve(app: App, host: boolean): Promise<string> {
  const server = await createServer({
    root: app.folder,
    logLevel: 'warn',
    server: { host },
    plugins: [
      {
        name: 'site-links',
        transformIndexHtml: (html) =>
          withLinks(
            html,
            [...ports.keys()].filter((each) => each !== app),
            ({ name }) => `/@app/${name}`,
          ),
        // Only the request knows which name this machine was reached by.
        configureServer: ({ middlewares }) =>
          void middlewares.use('/@app', ({ url, headers }, response, next) => {
            const port = [...ports].find(([{ name }]) => url === `/${name}`)?.[1]
            if (!port) return next()
            response.writeHead(302, { location: `//${headers.host?.replace(/:\d+$/, '')}:${port}/` }).end()
          }),
      },
    ],
  })
  const usual = `${server.config.server.port}`
  const { local = [], network = [] } = (await server.listen()).resolvedUrls ?? {}
  const { port } = new URL(local[0])
  ports.set(app, port)
  // A browser keeps scores and drafts by address, so they would seem to be lost.
  const note = port === usual ? [] : [`(port ${usual} is busy; what was saved there stays there)`]
  return [...local, ...network, ...note].join('  ')
}

function optionsOf(args: string[]): { host?: boolean } {
  try {
    return parseArgs({ args, options: { host: { type: 'boolean' } } }).values
  } catch (error) {
    console.error(`${(error as Error).message}\nThe only option is --host, which lets other machines open the apps.`)
    return process.exit(1)
  }
}

const { host = false } = optionsOf(process.argv.slice(2))
const failure = (error: NodeJS.ErrnoException): string =>
  `did not start: ${error.code === 'EADDRINUSE' ? 'its port is busy. Is another start running?' : error.message}`
const rows: [name: string, address: string][] = []
// In turn, so that each gets its own port.
for (const app of apps) rows.push([app.title, await serve(app, host).catch(failure)])
rows.push(['Relay', await startRelay().then(({ url }) => `${url} (for online play)`, failure)])

const width = Math.max(...rows.map(([name]) => name.length))
console.log(
  `\n${rows.map(([name, address]) => `  ${name.padEnd(width)}  ${address}`).join('\n')}\n\nCtrl+C stops them.`,
)
