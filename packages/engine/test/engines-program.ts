// Bundled by engines.check.ts, which supplies RECORDINGS, and run in each engine's bare shell.
import { parse, stringify } from 'devalue'
import { World } from '../src/index.ts'
import { playBack } from '../src/timeline/recording.ts'
import { menagerie } from './menagerie.ts'
import { workshop } from './workshop.ts'

// structuredClone is the web's and not the language's.
globalThis.structuredClone ??= (data) => parse(stringify(data))
const show = globalThis.print ?? console.log

for (const [index, game] of [menagerie(), workshop()].entries()) {
  const world = new World(game, { seed: RECORDINGS[index].seed })
  playBack(world, { ...RECORDINGS[index], changes: [{ tick: 0, edits: [] }] })
  show(world.hash())
}
