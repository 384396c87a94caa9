import type { Playing } from '../browser/play.ts'
import { sessionOf } from '../browser/session.ts'
import { Timeline } from '../timeline/timeline.ts'
import type { Schema } from '../world/game.ts'
import { EntitySection } from './entity-section.ts'
import { EventSection } from './event-section.ts'
import { OverlaySection } from './overlay-section.ts'
import { Panel } from './panel.ts'
import { StateSection } from './state-section.ts'
import { SystemSection } from './system-section.ts'
import { TimeSection } from './time-section.ts'

const REFRESH_MS = 100

/** Opens the inspector on a running game. It closes when the game stops, or when the function that it returns is called. */
export function inspect<S extends Schema>(playing: Playing<S>): () => void {
  const session = sessionOf(playing)
  if (session.adapt) throw new Error('The inspector is already open on this game.')
  const lifetime = new AbortController()
  // After an error, the past must still be there to scrub through.
  session.recover ??= () => {}
  const panel = new Panel(session, lifetime.signal)

  const time = panel.gui.addFolder('Time')
  const state = new StateSection(panel)
  const entity = new EntitySection(panel)
  const overlays = new OverlaySection(panel, entity)
  const systems = new SystemSection(panel, overlays.system)
  const timeline = new Timeline(session.world)
  const sections = [new TimeSection(panel, time, timeline, systems), state, entity, systems, new EventSection(panel)]

  panel.refresh = () => {
    for (const section of sections) section.refresh()
    panel.showValues()
  }
  panel.refresh()
  const timer = setInterval(panel.refresh, REFRESH_MS)
  lifetime.signal.addEventListener('abort', () => {
    clearInterval(timer)
    timeline.stop()
  })
  session.signal.addEventListener('abort', () => lifetime.abort(), { signal: lifetime.signal })
  return () => lifetime.abort()
}
