import { hideNotice, showNotice } from './notice.ts'
import type { Session } from './session.ts'

/** Lets a game outlast an error: shows it until the game goes on, and calls `undo` to put the world right. */
export function recoverBy(session: Session, undo: () => void): void {
  session.recoveries.add({
    recover(error) {
      showNotice(error)
      undo()
    },
    goOn: hideNotice,
  })
  session.signal.addEventListener('abort', hideNotice)
}
