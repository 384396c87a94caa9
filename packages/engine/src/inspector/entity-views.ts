// The parts of an entity that are no plain field. Each adds itself to a folder, and returns what brings it up to date.

import type GUI from 'lil-gui'
import { Attached } from '../components/attached.ts'
import { Name } from '../components/looks.ts'
import type { Cell } from '../shapes/tile-shapes.ts'
import { tileAt } from '../tiles/access.ts'
import type { Entity } from '../world/entity.ts'
import { isInUse } from '../world/in-use.ts'
import type { Table } from '../world/table.ts'
import type { Panel } from './panel.ts'
import { setText } from './set-text.ts'

export interface EntityView {
  readonly panel: Panel
  readonly entity: Entity
  readonly select: (entity: Entity) => void
}

const MOST_ITEMS = 50
const MOST_CHILDREN = 12
const LONGEST_LINE = 200

/** `label` names it in full, and `field` in short. */
export function addList(panel: Panel, folder: GUI, label: string, field: string, read: () => unknown): () => void {
  const text = panel.add(folder, 'pre', { ariaLabel: label, role: 'group', tabIndex: 0 })
  return () => {
    const items = (read() ?? []) as ArrayLike<unknown>
    const lines = Array.from({ length: Math.min(items.length, MOST_ITEMS) }, (_, at) => `${at}: ${lineOf(items[at])}`)
    const rest = items.length > MOST_ITEMS ? [`and ${items.length - MOST_ITEMS} more`] : []
    setText(text, [`${field} (${items.length})`, ...lines, ...rest].join('\n'))
  }
}

export function addLink({ panel, entity, select }: EntityView, folder: GUI, table: Table, field: string): () => void {
  const target = (): Entity => (table.store[field][entity] ?? 0) as Entity
  const button = panel.button(folder, field, () => select(target()))
  return () => {
    const name = target() ? `Go to ${labelOf(panel, target())}` : ''
    if (button._name !== name) button.name(name).show(name !== '')
  }
}

export function addChildren({ panel, entity, select }: EntityView, parent: GUI): () => void {
  const { world, kernel } = panel.session
  const folder = parent.addFolder('Children')
  let listed: string | undefined
  return () => {
    const attached = isInUse(world, Attached) ? world.query(Attached) : []
    const children = attached.filter((child) => kernel.peek(Attached).to[child] === entity)
    const shown = children.slice(0, MOST_CHILDREN)
    if (`${children.length} ${shown}` === listed) return
    listed = `${children.length} ${shown}`
    folder.title(`Children (${children.length})`).show(children.length > 0)
    for (const former of [...folder.controllers]) former.destroy()
    for (const child of shown) panel.button(folder, `Go to ${labelOf(panel, child)}`, () => select(child))
  }
}

export function addTile({ panel, entity }: EntityView, folder: GUI, cellOf: () => Cell | undefined): () => void {
  const text = panel.add(folder, 'pre', { ariaLabel: 'Tile', role: 'group', tabIndex: 0 })
  return () => {
    const cell = cellOf()
    const tile =
      cell && (tileAt(panel.session.world, entity, cell) ?? { column: cell.column, row: cell.row, key: null })
    const lines = Object.entries(tile ?? {}).map(([field, value]) => `${field}: ${lineOf(value)}`)
    setText(text, lines.join('\n') || 'Click a tile.')
  }
}

/** Its id, and its name or else its tags, which say best what it is. */
function labelOf({ session: { world, kernel } }: Panel, e: Entity): string {
  const tags = kernel.storage.tables.all.filter(({ members, columns }) => members.has(e) && columns.length === 0)
  const about = world.has(e, Name) ? world.get(e, Name).value : tags.map(({ name }) => name).join(', ')
  return about ? `${e} (${about})` : `${e}`
}

/** Plain data may hold a cycle or a `BigInt`, which JSON refuses. */
function lineOf(data: unknown): string {
  try {
    const text = JSON.stringify(data, (_, part) => (part instanceof Map || part instanceof Set ? [...part] : part))
    return `${text}`.slice(0, LONGEST_LINE)
  } catch {
    return String(data)
  }
}
