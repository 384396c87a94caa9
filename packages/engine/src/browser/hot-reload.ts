import type { Game, Schema } from '../world/game.ts'
import type { Snapshot } from '../world/snapshot.ts'
import type { Playing } from './play.ts'
import { sessionOf } from './session.ts'

/**
 * Returns a function that gives a running game new code and keeps its state. From then on a step that throws is undone,
 * and the game waits for the next code. That costs a snapshot at every step, so call it only in development.
 */
export function hotReload<S extends Schema>(playing: Playing<S>): (game: Game<S> | undefined) => void {
  const session = sessionOf(playing)
  const { world, kernel } = session
  let beforeStep: Snapshot | undefined
  kernel.watchers.add({
    beforeStep() {
      beforeStep = world.snapshot()
    },
    afterStep() {
      beforeStep = undefined
    },
  })
  session.recover = () => {
    if (beforeStep) world.restore(beforeStep)
    beforeStep = undefined
  }

  // A module with a syntax error arrives as undefined.
  return (game) => {
    if (!game) return
    session.useGame(game as Game)
    kernel.storage.tables.noteReload()
  }
}
