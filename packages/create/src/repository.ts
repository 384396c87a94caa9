import { spawnSync } from 'node:child_process'
import { readFileSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = realpathSync(fileURLToPath(new URL('../../..', import.meta.url)))
export const APPS = join(ROOT, 'apps')
export const PNPM = 'npx -y pnpm@10'

export interface Manifest {
  readonly name: string
  readonly version: string
  readonly engines: { readonly node: string }
  readonly devDependencies: Readonly<Record<string, string>>
}

export function manifestOf(folder: string): Manifest {
  return JSON.parse(readFileSync(join(ROOT, folder, 'package.json'), 'utf8'))
}

/** Runs the pnpm that started this command, which need not be on the PATH. */
export function pnpm(folder: string, ...args: string[]): void {
  const program = process.env.npm_execpath
  if (!program) throw new Error(`Run this as: ${PNPM} new my-game`)
  const [command, ...first] = /\.c?js$/.test(program) ? [process.execPath, program] : [program]
  const { status, stdout, stderr } = spawnSync(command, [...first, ...args], { cwd: folder, encoding: 'utf8' })
  if (status !== 0) throw new Error(`pnpm ${args.join(' ')} failed:\n${stdout}${stderr}`)
}
