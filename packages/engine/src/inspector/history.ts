import { recoverBy } from '../browser/recovery.ts'
import type { Session } from '../browser/session.ts'
import { Timeline } from '../timeline/timeline.ts'

const histories = new WeakMap<Session, Timeline>()

/** A game's timeline. It starts when the inspector first opens, and goes on while that is closed. */
export function historyOf(session: Session): Timeline {
  const known = histories.get(session)
  if (known) return known
  const timeline = new Timeline(session.world)
  histories.set(session, timeline)
  // After an error, the past must still be there to scrub through.
  recoverBy(session, () => timeline.undoFailedStep())
  session.signal.addEventListener('abort', () => timeline.stop())
  return timeline
}
