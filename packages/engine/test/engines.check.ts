// Plays three recordings on V8, JavaScriptCore and SpiderMonkey. Run it with `pnpm engines`.
import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'vite'
import { afterAll, expect, test } from 'vitest'
import { Timeline, World } from '../src/index.ts'
import { fairground } from './fairground.ts'
import { menagerie, playUntil } from './menagerie.ts'
import { workshop } from './workshop.ts'

const SEED = 2026
const SHELLS = [
  ['V8', process.execPath, 'Node'],
  ['JavaScriptCore', 'jsc', 'libjavascriptcoregtk-4.0-bin'],
  ['SpiderMonkey', 'js102', 'libmozjs-102-dev'],
]

const timelines = [menagerie(), workshop(), fairground()].map((game) => new Timeline(new World(game, { seed: SEED })))
const ends = timelines.map(({ world }) => playUntil(1800, world).hash())
const recordings = timelines.map(({ recording: { inputs, hashes } }) => ({ seed: SEED, inputs, hashes }))

const folder = mkdtempSync(join(tmpdir(), 'carom-'))
afterAll(() => rmSync(folder, { recursive: true }))
const entry = fileURLToPath(new URL('engines-program.ts', import.meta.url))
await build({
  root: folder,
  configFile: false,
  logLevel: 'error',
  define: { RECORDINGS: JSON.stringify(recordings) },
  build: { lib: { entry, name: 'replay', formats: ['iife'], fileName: () => 'replay.js' }, target: 'firefox102' },
})

test.each(SHELLS)(`%s ends on ${ends.join(', ')}`, (_, shell, source) => {
  const { error, stdout, stderr } = spawnSync(shell, [join(folder, 'dist/replay.js')], { encoding: 'utf8' })
  if (error) throw new Error(`Cannot run ${shell}. On Debian it is in ${source}.`)
  expect(stdout + stderr).toBe(`${ends.join('\n')}\n`)
})
