import { Name } from '../components/looks.ts'
import type { Entity } from '../world/entity.ts'
import { kernelOf } from '../world/kernel.ts'
import type { World } from '../world/world.ts'
import type { Panel } from './panel.ts'
import { setText } from './set-text.ts'

const MOST_LINES = 100
/** Of one type in one step. */
const MOST_LISTED = 5
const ENTITY_FIELDS = ['entity', 'other', 'by', 'area']

/** The latest events, newest first. */
export class EventSection {
  private lines: { readonly tick: number; readonly text: string }[] = []
  private readonly filter = { Containing: '' }
  private readonly log: HTMLElement

  constructor(private readonly panel: Panel) {
    const { session, signal } = panel
    const folder = panel.gui.addFolder('Events')
    folder.add(this.filter, 'Containing')
    this.log = panel.add(folder, 'pre', { role: 'log', ariaLabel: 'Events', ariaLive: 'off', tabIndex: 0 })
    session.listeners.add(this.note)
    signal.addEventListener('abort', () => session.listeners.delete(this.note))
  }

  refresh(): void {
    const { tick } = this.panel.session.world
    const lines = this.lines.filter((line) => line.tick <= tick && line.text.includes(this.filter.Containing))
    const text = lines.map((line) => `${line.tick} ${line.text}`).join('\n')
    setText(this.log, text)
  }

  private readonly note = (world: World): void => {
    const { tick } = world
    const texts = [...kernelOf(world).events.names].flatMap((name) => {
      const events = world.events({ name })
      const listed = events.slice(0, MOST_LISTED).map((data) => `${name} ${described(world, data)}`)
      return events.length > MOST_LISTED ? [...listed, `${name} and ${events.length - MOST_LISTED} more`] : listed
    })
    const fresh = texts.filter((text) => text.includes(this.filter.Containing)).map((text) => ({ tick, text }))
    this.lines = [...fresh, ...this.lines.filter((line) => line.tick < tick)].slice(0, MOST_LINES)
  }
}

function described(world: World, data: unknown): string {
  if (typeof data !== 'object' || data === null) return String(data ?? '')
  const fields = Object.entries(data).map(([field, value]) => {
    const isNamed = ENTITY_FIELDS.includes(field) && typeof value === 'number' && world.has(value as Entity, Name)
    if (isNamed) return `${field}=${value} "${kernelOf(world).peek(Name).value[value as Entity]}"`
    return `${field}=${typeof value === 'number' ? Number(value.toFixed(2)) : String(value)}`
  })
  return fields.join(' ')
}
