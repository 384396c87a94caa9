import type { Cell, TileGrid, TileGrids } from '../shapes/tile-shapes.ts'
import type { Entity } from '../world/entity.ts'
import type { Query } from '../world/query.ts'
import type { Size } from '../world/schema.ts'
import type { Table } from '../world/table.ts'
import type { LayerStore } from './fields.ts'
import { LayerGrid } from './layer-grid.ts'

/** After more changes than this in a step, all of every layer counts as changed. */
const MOST_EDITS = 1000

/** Keeps a grid for each of a world's layers. */
export class LayerGrids implements TileGrids {
  private known = new Map<Entity, LayerGrid>()
  private withRoles: readonly LayerGrid[] = []
  private entities: readonly Entity[] = []
  private seenRevision = Number.NaN
  /** The cells that have been set since some revision. */
  private edits: (Cell & { readonly entity: Entity })[] = []
  private editedSince = Number.NaN

  constructor(
    private readonly table: Table,
    private readonly layers: Query,
  ) {}

  private get revision(): number {
    return this.table.revision + this.table.members.version
  }

  all(): readonly TileGrid[] {
    const { revision, known } = this
    const entities = this.layers.result()
    const isSame = entities === this.entities && (revision === this.seenRevision || entities.every(this.isCurrent))
    this.seenRevision = revision
    if (isSame) return this.withRoles
    const store = this.table.store as LayerStore
    this.known = new Map(
      entities.map((e) => [e, this.isCurrent(e) ? (known.get(e) as LayerGrid) : new LayerGrid(store, e)]),
    )
    this.withRoles = [...this.known.values()].filter(({ roles }) => roles !== 0)
    this.entities = entities
    return this.withRoles
  }

  /** For each write by `setTile`. */
  noteEdit(entity: Entity, { column, row }: Cell): void {
    this.table.noteWrite(entity)
    if (this.edits.length < MOST_EDITS) this.edits.push({ entity, column, row })
  }

  takeEdits(): Pick<TileGrid, 'entity' | 'bounds'>[] | undefined {
    const { edits, revision, known } = this
    const areAll = this.editedSince + edits.length === revision
    this.edits = []
    this.editedSince = revision
    return areAll
      ? edits.flatMap((edit) => {
          const grid = known.get(edit.entity)
          return grid?.roles ? { entity: edit.entity, bounds: grid.boundsAt(edit) } : []
        })
      : undefined
  }

  sizeOf(e: Entity): Size | undefined {
    const { columns, rows, tileWidth, tileHeight } = this.table.store as LayerStore
    return this.table.members.has(e) ? [columns[e] * tileWidth[e], rows[e] * tileHeight[e]] : undefined
  }

  private readonly isCurrent = (e: Entity): boolean => this.known.get(e)?.isCurrent === true
}
