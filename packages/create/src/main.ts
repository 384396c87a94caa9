import { constants, copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { type Files, gameFiles, nextPort, standaloneFiles, workspaceFiles } from './project.ts'
import { manifestOf, PNPM, pnpm, ROOT } from './repository.ts'
import { type Target, targetOf, USAGE } from './target.ts'

function write(folder: string, files: Files): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), text, { flag: 'wx' })
  }
}

function makeApp({ name, folder }: Target): string {
  const port = nextPort()
  write(folder, { ...gameFiles(name), ...workspaceFiles(name, port) })
  pnpm(ROOT, 'install', '--no-frozen-lockfile')
  return `Made apps/${name}. Its game is in src/game.ts.

  ${PNPM} start   # serves it at http://localhost:${port}
  ${PNPM} -F ${name} test`
}

/** The engine is packed first, so that a failure there leaves no half-made project. */
function makeStandalone({ name, folder }: Target): string {
  const engine = `vendor/carom-engine-${manifestOf('packages/engine').version}.tgz`
  const scratch = mkdtempSync(join(tmpdir(), 'carom-'))
  try {
    pnpm(join(ROOT, 'packages/engine'), 'pack', '--out', join(scratch, 'engine.tgz'))
    write(folder, { ...gameFiles(name), ...standaloneFiles(name, engine) })
    mkdirSync(join(folder, 'vendor'))
    copyFileSync(join(scratch, 'engine.tgz'), join(folder, engine), constants.COPYFILE_EXCL)
  } finally {
    rmSync(scratch, { recursive: true })
  }
  return `Made ${folder}. Its game is in src/game.ts. In that folder, run:

  ${PNPM} start
  ${PNPM} test`
}

function make(args: readonly string[]): string {
  if (args.includes('--help')) return USAGE
  const target = targetOf(args, process.env.INIT_CWD ?? process.cwd())
  return target.isStandalone ? makeStandalone(target) : makeApp(target)
}

try {
  console.log(`\n${make(process.argv.slice(2))}\n`)
} catch (error) {
  console.error(`\n${(error as Error).message}\n`)
  process.exitCode = 1
}
