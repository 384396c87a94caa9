import type GUI from 'lil-gui'
import { Position } from '../components/motion.ts'
import type { Point } from '../geometry/box.ts'
import type { Cell } from '../shapes/tile-shapes.ts'
import { overlapsOf } from '../spatial/overlaps.ts'
import { tileAt } from '../tiles/access.ts'
import { TileLayer } from '../tiles/tile-layer.ts'
import type { FieldValue } from '../timeline/edits.ts'
import { isInternalField, kindOf } from '../world/component.ts'
import type { Entity } from '../world/entity.ts'
import { isInUse } from '../world/in-use.ts'
import { placeOf } from '../world/query.ts'
import type { Table } from '../world/table.ts'
import { faultIn } from '../world/value-checks.ts'
import { addChildren, addLink, addList, addTile, type EntityView } from './entity-views.ts'
import { addField } from './field.ts'
import type { Panel } from './panel.ts'

/** A click this near, in stage pixels, picks something that is too small to hit or has no shape. */
const PICKING_DISTANCE = 16

/** The chosen entity's components, to see and to edit. */
export class EntitySection {
  selected = 0 as Entity
  /** The one that was clicked, if the entity is a layer of tiles. */
  cell: Cell | undefined
  private updates: (() => void)[] = []
  private readonly folder: GUI
  private readonly hint: HTMLElement
  /** What the fields were made for. */
  private layout = ''

  constructor(private readonly panel: Panel) {
    const { session, signal } = panel
    this.folder = panel.gui.addFolder('Entity')
    this.folder
      .add(this, 'selected', 0, undefined, 1)
      .name('Id')
      .onChange(() => panel.act(() => this.select(this.selected)))
    panel.button(this.folder, 'Next entity', () => this.selectNext())
    this.hint = panel.add(this.folder, 'p', { textContent: 'Click an entity, or give its id.' })
    const pick = (event: PointerEvent): void => {
      this.pick(session.toGame(event))
      // An entry that is under way goes to the entity that it was begun for, before its field is replaced.
      if (panel.gui.domElement.contains(document.activeElement)) panel.leave()
      session.stale = true
      panel.refresh()
    }
    session.viewport.canvas.addEventListener('pointerdown', pick, { signal })
  }

  refresh(): void {
    const { folder, selected, panel } = this
    const tables = panel.session.kernel.storage.tables.all.filter(({ members }) => members.has(selected))
    const layout = `${selected}: ${tables.map(({ component }) => component.id)}`
    if (layout !== this.layout) {
      this.layout = layout
      this.hint.hidden = tables.length > 0
      for (const former of [...folder.folders]) former.destroy()
      const view = { panel, entity: selected, select: (e: Entity) => this.select(e) }
      this.updates = [...tables.flatMap((table) => this.addTable(table, view)), addChildren(view, folder)]
    }
    for (const update of this.updates) update()
  }

  private addTable(table: Table, view: EntityView): (() => void)[] {
    const fields = this.folder.addFolder(table.component.name)
    const updates = table.columns.flatMap(({ field, kind }) => {
      if (isInternalField(field)) return []
      if (kind === 'array')
        return addList(this.panel, fields, `${table.name}.${field}`, field, () => table.store[field][view.entity])
      this.addField(fields, table, field)
      return kind === 'ref' ? addLink(view, fields, table, field) : []
    })
    return table.component === TileLayer ? [...updates, addTile(view, fields, () => this.cell)] : updates
  }

  private select(entity: Entity, cell?: Cell): void {
    this.selected = entity
    this.cell = cell
  }

  private addField(folder: GUI, table: Table, field: string): void {
    const { panel, selected } = this
    const fallback = table.component.defaults[field]
    const isRef = kindOf(fallback) === 'ref'
    const name = `${table.component.name}.${field}`
    addField(panel, folder, field, {
      name,
      read: () => (table.store[field]?.[selected] ?? (isRef ? 0 : fallback)) as FieldValue,
      editTo(value) {
        const fault = faultIn(table.component, field, value)
        if (fault) throw new Error(`${name} ${fault}.`)
        return { kind: 'field', entity: selected, component: table.component.name, field, value }
      },
    })
  }

  private selectNext(): void {
    const entities = this.panel.session.world.query()
    this.select(entities[placeOf(this.selected + 1, entities)] ?? entities[0] ?? 0)
  }

  private pick(point: Point | undefined): void {
    if (!point) return
    const { world, kernel, picture } = this.panel.session
    const { x, y } = kernel.peek(Position)
    const layers = isInUse(world, TileLayer) ? world.query(TileLayer) : []
    let nearest = 0
    let least = PICKING_DISTANCE / picture.view.zoom
    for (const e of world.query(Position)) {
      const distance = Math.max(Math.abs(x[e] - point.x), Math.abs(y[e] - point.y))
      if (distance <= least && !layers.includes(e)) [nearest, least] = [e, distance]
    }
    // A miss keeps the choice, so that a game can be clicked while one entity is watched.
    const shape = overlapsOf(world, point).findLast(({ tile }) => !tile)?.entity
    const tiles = layers.map((layer) => ({ layer, tile: tileAt(world, layer, point) }))
    const tiled = tiles.findLast(({ tile }) => tile?.solid || tile?.hitArea) ?? tiles.findLast(({ tile }) => tile)
    if (shape) this.select(shape)
    else if (nearest) this.select(nearest)
    else if (tiled) this.select(tiled.layer, tiled.tile)
  }
}
