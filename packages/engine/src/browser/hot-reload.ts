import type { AnyComponent } from '../world/component.ts'
import type { Game, Schema } from '../world/game.ts'
import { restoreSnapshot, type Snapshot } from '../world/snapshot.ts'
import type { Playing } from './play.ts'
import { sessionOf } from './session.ts'

/**
 * Returns a function that gives a running game new code and keeps its state. From then on a step that throws is undone,
 * and the game waits for the next code. That costs a snapshot at every step, so call it only in development.
 */
export function hotReload<S extends Schema>(playing: Playing<S>): (game: Game<S> | undefined) => void {
  const session = sessionOf(playing)
  const { world, kernel } = session
  const { tables } = kernel.storage
  let before: { snapshot: Snapshot; components: AnyComponent[] } | undefined
  kernel.watchers.add({
    beforeStep() {
      before = { snapshot: world.snapshot(), components: tables.all.map(({ component }) => component) }
    },
    afterStep() {
      before = undefined
    },
  })
  // Undoing is no change to the past, so timelines are not told of it.
  session.recover = () => {
    if (!before || !kernel.halfStepped) return
    tables.revertTo(before.components)
    restoreSnapshot(kernel, before.snapshot)
  }

  // A module with a syntax error arrives as undefined.
  return (game) => {
    if (!game) return
    session.useGame(game as Game)
    tables.noteReload()
  }
}
