import type GUI from 'lil-gui'
import { Position } from '../components/motion.ts'
import type { Point } from '../geometry/box.ts'
import { overlapsOf } from '../spatial/overlaps.ts'
import type { FieldValue } from '../timeline/edits.ts'
import { faultIn, isEngineNote, kindOf } from '../world/component.ts'
import type { Entity } from '../world/entity.ts'
import { placeOf } from '../world/query.ts'
import type { Table } from '../world/table.ts'
import { addField } from './field.ts'
import type { Panel } from './panel.ts'

/** A click this near, in stage pixels, picks something that is too small to hit or has no shape. */
const PICKING_DISTANCE = 16

/** The chosen entity's components, to see and to edit. */
export class EntitySection {
  selected = 0 as Entity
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
      .onChange(() => panel.act(() => {}))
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
    const { folder, selected } = this
    const tables = this.panel.session.kernel.storage.tables.all.filter(({ members }) => members.has(selected))
    const layout = `${selected}: ${tables.map(({ component }) => component.id)}`
    if (layout === this.layout) return
    this.layout = layout
    this.hint.hidden = tables.length > 0
    for (const former of [...folder.folders]) former.destroy()
    for (const table of tables) {
      const fields = folder.addFolder(table.component.name)
      for (const { field, kind } of table.columns) {
        if (kind !== 'array' && !isEngineNote(field)) this.addField(fields, table, field)
      }
    }
  }

  private addField(folder: GUI, table: Table, field: string): void {
    const { panel, selected } = this
    const fallback = table.component.defaults[field]
    const isRef = kindOf(fallback) === 'ref'
    const name = `${table.component.name}.${field}`
    addField(panel, folder, field, {
      name,
      read: () => (table.valuesOf(selected)[field] ?? (isRef ? 0 : fallback)) as FieldValue,
      editTo(value) {
        const fault = faultIn(table.component, field, value)
        if (fault) throw new Error(`${name} ${fault}.`)
        return { kind: 'field', entity: selected, component: table.component.name, field, value }
      },
    })
  }

  private selectNext(): void {
    const entities = this.panel.session.world.query()
    this.selected = entities[placeOf(this.selected + 1, entities)] ?? entities[0] ?? 0
  }

  private pick(point: Point | undefined): void {
    if (!point) return
    const { world, kernel, picture } = this.panel.session
    const { x, y } = kernel.peek(Position)
    let nearest = 0
    let least = PICKING_DISTANCE / picture.view.zoom
    for (const e of world.query(Position)) {
      const distance = Math.max(Math.abs(x[e] - point.x), Math.abs(y[e] - point.y))
      if (distance <= least) [nearest, least] = [e, distance]
    }
    // A miss keeps the choice, so that a game can be clicked while one entity is watched.
    this.selected = overlapsOf(world, point).at(-1)?.entity ?? (nearest || this.selected)
  }
}
