import type { AnyComponent } from '../world/component.ts'
import type { Game, Schema } from '../world/game.ts'
import { watchForMistakes } from '../world/hints.ts'
import { restoreSnapshot, type Snapshot } from '../world/snapshot.ts'
import type { Playing } from './play.ts'
import { sessionOf } from './session.ts'

const NOTICE =
  'position: fixed; inset: 0 0 auto; margin: 0; padding: 1em; background: #c00020; color: #fff; font: 1rem monospace'

/**
 * Returns a function that gives a running game new code and keeps its state. From then on a step that throws is undone,
 * and the game shows the error and waits for the next code. Likely mistakes get a warning in the console. That costs a
 * snapshot at every step, so call it only in development.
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
  // The inspector can switch a system off, which is no mistake, so this asks the game rather than the world.
  const listed = (): string[] => session.game.systems.flat().map(({ name }) => name)
  kernel.watchers.add(watchForMistakes(kernel, listed, (hint) => console.warn(`Carom: ${hint}`)))

  const notice = Object.assign(document.createElement('p'), { role: 'alert' })
  notice.style.cssText = NOTICE
  session.signal.addEventListener('abort', () => notice.remove())
  // Undoing is no change to the past, so timelines are not told of it.
  session.recover = (error) => {
    notice.textContent = (error as Error).message
    document.body.append(notice)
    if (!before || !kernel.halfStepped) return
    tables.revertTo(before.components)
    restoreSnapshot(kernel, before.snapshot)
  }

  // A module with a syntax error arrives as undefined.
  return (game) => {
    if (!game) return
    notice.remove()
    session.useGame(game as Game)
    tables.noteReload()
  }
}
