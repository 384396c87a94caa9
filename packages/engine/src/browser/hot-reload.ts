import type { AnyComponent } from '../world/component.ts'
import { watchForMistakes } from '../world/hints.ts'
import type { Schema } from '../world/schema.ts'
import { restoreSnapshot, type Snapshot } from '../world/snapshot.ts'
import type { Game } from '../world/world.ts'
import { causeOfFailedUpdate, noteStarted } from './load-errors.ts'
import { hideNotice, showNotice } from './notice.ts'
import type { Playing } from './play.ts'
import { recoverBy } from './recovery.ts'
import { sessionOf } from './session.ts'
import { watchAssets } from './watch-assets.ts'

/**
 * Returns a function that gives a running game new code and keeps its state. From then on a step that throws is undone,
 * and the game shows the error and waits for the next code. Edits to maps show too, and likely mistakes get a warning
 * in the console. That costs a snapshot at every step, so call it only in development.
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
  kernel.watchers.add(watchForMistakes(kernel, (hint) => console.warn(`Carom: ${hint}`)))

  // Undoing is no change to the past, so timelines are not told of it.
  recoverBy(session, () => {
    if (!before || !kernel.halfStepped) return
    tables.revertTo(before.components)
    restoreSnapshot(kernel, before.snapshot)
  })
  noteStarted()
  watchAssets(session)

  // A module that could not be loaded arrives as undefined.
  let edits = 0
  return (game) => {
    const edit = ++edits
    const refuse = (cause: string): unknown => edit === edits && showNotice(`The edit was not applied. ${cause}`)
    if (!game) return void causeOfFailedUpdate().then(refuse)
    try {
      session.useGame(game as Game)
    } catch (error) {
      refuse((error as Error).message)
      throw error
    }
    tables.noteReload()
    hideNotice()
  }
}
