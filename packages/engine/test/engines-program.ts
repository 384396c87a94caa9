// Bundled by engines.check.ts, which supplies RECORDINGS, and run in each engine's bare shell.
import { show } from './bare-shell.ts'

// These must load after the shell is ready: a component copies its default arrays as it is defined.

import { World } from '../src/index.ts'
import { playBack } from '../src/timeline/recording.ts'
import { fairground } from './fairground.ts'
import { menagerie } from './menagerie.ts'
import { workshop } from './workshop.ts'

for (const [index, game] of [menagerie(), workshop(), fairground()].entries()) {
  const world = new World(game, { seed: RECORDINGS[index].seed })
  playBack(world, { ...RECORDINGS[index], changes: [{ tick: 0, edits: [] }] })
  show(world.hash())
}
