import type { Playing } from '../browser/play.ts'
import { type Session, sessionOf } from '../browser/session.ts'
import { checkedOptions, FUNCTION } from '../world/arguments.ts'
import type { Schema } from '../world/schema.ts'
import { EntitySection } from './entity-section.ts'
import { EventSection } from './event-section.ts'
import { historyOf } from './history.ts'
import { OverlaySection } from './overlay-section.ts'
import { Panel } from './panel.ts'
import { StateSection } from './state-section.ts'
import { SystemSection } from './system-section.ts'
import { TimeSection } from './time-section.ts'

export interface InspectOptions {
  /** Gives the panel a Close button, and is called when that is pressed. */
  readonly onClose?: () => void
}

const REFRESH_MS = 100

const inspected = new WeakSet<Session>()

/** Opens the inspector on a running game. It closes when the game stops, or when the function that it returns is called. */
export function inspect<S extends Schema>(playing: Playing<S>, options: InspectOptions = {}): () => void {
  const { onClose } = checkedOptions('inspect', options, { onClose: FUNCTION })
  const session = sessionOf(playing)
  if (inspected.has(session)) throw new Error('The inspector is already open on this game.')
  inspected.add(session)
  const lifetime = new AbortController()
  const panel = new Panel(session, historyOf(session), lifetime.signal)
  if (onClose) {
    panel.addCloseButton(() => {
      lifetime.abort()
      onClose()
    })
  }

  const time = new TimeSection(panel)
  const state = new StateSection(panel)
  const entity = new EntitySection(panel)
  new OverlaySection(panel, entity)
  const sections = [time, state, entity, new SystemSection(panel), new EventSection(panel)]

  panel.refresh = () => {
    for (const section of sections) section.refresh()
    panel.showValues()
  }
  panel.refresh()
  const timer = setInterval(panel.refresh, REFRESH_MS)
  lifetime.signal.addEventListener('abort', () => {
    clearInterval(timer)
    inspected.delete(session)
  })
  session.signal.addEventListener('abort', () => lifetime.abort(), { signal: lifetime.signal })
  return () => lifetime.abort()
}
