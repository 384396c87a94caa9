import { Fill } from '../components/looks.ts'
import { Position } from '../components/motion.ts'
import { IdList, lengthenColumns, lengthened } from '../geometry/columns.ts'
import { kindsIn } from '../shapes/kinds.ts'
import type { Entity } from '../world/entity.ts'
import { kernelOf } from '../world/kernel.ts'
import { either, not } from '../world/queries.ts'
import type { Query } from '../world/query.ts'
import type { World } from '../world/world.ts'
import type { Drawable, DrawTraits, Styler } from './drawable.ts'
import type { Rows } from './rows.ts'
import { shapeDrawable } from './shape-drawable.ts'

/** An item's key is its entity, then a bit that says whether that has a `Look`, then the index of its part. */
const PART_BITS = 5
export const HAS_LOOK = 1 << PART_BITS
export const ENTITY_SHIFT = PART_BITS + 1

interface Source {
  readonly query: Query
  entities: readonly Entity[]
  revision: number
  /** By entity. */
  reach: Float32Array
}

/** Every part of every entity, in the order in which they are drawn. It is listed again only when that has changed. */
export class DrawItems {
  count = 0
  key = new Int32Array(0)
  reach = new Float32Array(0)
  /** The items whose parts are tiled. */
  tiled: number[] = []
  /** Those whose entities have a `Look`. */
  readonly styled = new IdList()
  /** A bit for each part whose values may have changed since the last `update`. */
  staleParts = 0
  readonly parts: readonly Drawable[]
  readonly styler: Styler | undefined
  private readonly sources: readonly Source[]
  /** By entity: its first item, and after its parts have been listed, the one past its last. */
  private readonly index = { next: new Int32Array(0) }
  private lookVersion = -1

  constructor(
    private readonly world: World,
    rows: Rows,
  ) {
    const { storage, queries } = kernelOf(world)
    const components = storage.tables.all.map(({ component }) => component as typeof component & DrawTraits)
    const styler = components.find(({ styler }) => styler)?.styler?.(world, rows)
    this.styler = components.find(({ restyler }) => restyler)?.restyler?.(world, rows, styler) ?? styler
    const hiders = components.filter(({ hidesShape }) => hidesShape)
    const shapes = kindsIn(world).all.flatMap((kind) => [
      shapeDrawable(world, rows, kind, [not(...hiders)]),
      shapeDrawable(world, rows, kind, [either(...hiders), Fill]),
    ])
    this.parts = [...shapes, ...components.flatMap(({ parts }) => parts?.(world, rows) ?? [])].sort(
      (a, b) => a.rank - b.rank,
    )
    this.sources = this.parts.map(({ terms }) => ({
      query: queries.of([Position, ...terms]),
      entities: [],
      revision: Number.NaN,
      reach: new Float32Array(0),
    }))
  }

  update(): void {
    const { storage } = kernelOf(this.world)
    const version = this.styler?.members.version ?? 0
    let hasChanged = version !== this.lookVersion
    this.staleParts = 0
    this.sources.forEach((source, index) => {
      const part = this.parts[index]
      const entities = source.query.result()
      const isNew = entities !== source.entities && entities.length + source.entities.length > 0
      hasChanged ||= isNew
      if ('sources' in part && entities.length > 0) {
        const tables = part.sources.map((component) => storage.table(component))
        const revision = tables.reduce((sum, { revision, members }) => sum + revision + members.version, 0)
        if (isNew || revision !== source.revision) {
          this.staleParts |= 1 << index
          source.reach = lengthened(source.reach, storage.ids.highest + 1)
          part.measure(entities, source.reach)
        }
        source.revision = revision
      }
      source.entities = entities
    })
    if (hasChanged) this.list()
    if (hasChanged || this.staleParts !== 0) this.gatherReach()
    this.lookVersion = version
  }

  /** Adds an entity's items to a list. */
  listOf(e: Entity, items: IdList): void {
    const { next } = this.index
    for (let item = next[e - 1]; item < next[e]; item++) items.add(item)
  }

  /** A counting sort by entity, which keeps each one's parts in order. */
  private list(): void {
    const { storage } = kernelOf(this.world)
    const looks = this.styler?.members
    lengthenColumns(this.index, storage.ids.highest + 2)
    const next = this.index.next.fill(0)
    for (const { entities } of this.sources) for (let at = 0; at < entities.length; at++) next[entities[at] + 1]++
    for (let e = 1; e < next.length; e++) next[e] += next[e - 1]
    this.count = next[next.length - 1]
    lengthenColumns(this, this.count)
    const { key } = this
    this.tiled = []
    this.sources.forEach(({ entities }, part) => {
      const isTiled = 'addTiles' in this.parts[part]
      for (let at = 0; at < entities.length; at++) {
        const e = entities[at]
        const item = next[e]++
        key[item] = (e << ENTITY_SHIFT) | (looks?.has(e) ? HAS_LOOK : 0) | part
        if (isTiled) this.tiled.push(item)
      }
    })
    this.styled.count = 0
    for (let item = 0; item < this.count; item++) if (key[item] & HAS_LOOK) this.styled.add(item)
  }

  private gatherReach(): void {
    const { count, key, reach } = this
    const columns = this.sources.map((source) => source.reach)
    for (let item = 0; item < count; item++) {
      const column = columns[key[item] & (HAS_LOOK - 1)]
      const e = key[item] >> ENTITY_SHIFT
      if (e < column.length) reach[item] = column[e]
    }
  }
}
