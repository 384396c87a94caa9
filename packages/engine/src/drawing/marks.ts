import { Fill, Look } from '../components/looks.ts'
import { Position } from '../components/motion.ts'
import { lengthenColumns, lengthened } from '../geometry/columns.ts'
import { kindsIn } from '../shapes/kinds.ts'
import type { Entity } from '../world/entity.ts'
import { kernelOf } from '../world/kernel.ts'
import { either, not } from '../world/queries.ts'
import type { Query } from '../world/query.ts'
import type { World } from '../world/world.ts'
import type { Drawn, Part } from './part.ts'
import type { Rows } from './rows.ts'
import { shapePart } from './shape-part.ts'

/** A mark's key is its entity, then a bit that says whether that has a `Look`, then the index of its part. */
export const PART_BITS = 5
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
export class Marks {
  count = 0
  entity = new Int32Array(0)
  key = new Int32Array(0)
  reach = new Float32Array(0)
  /** The marks whose parts are spread. */
  spread: number[] = []
  /** A bit for each part whose values may have changed since the last `update`. */
  staleParts = 0
  readonly parts: readonly Part[]
  private readonly sources: readonly Source[]
  /** By entity: its first mark, and after its parts have been listed, the one past its last. */
  private readonly index = { next: new Int32Array(0) }
  private lookVersion = -1

  constructor(
    private readonly world: World,
    rows: Rows,
  ) {
    const { storage, queries } = kernelOf(world)
    const components = storage.tables.all.map(({ component }) => component as typeof component & Drawn)
    const hiders = components.filter(({ hidesShape }) => hidesShape)
    const shapes = kindsIn(world).all.flatMap((kind) => [
      shapePart(world, rows, kind, [not(...hiders)]),
      shapePart(world, rows, kind, [either(...hiders), Fill]),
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
    const { version } = storage.table(Look).members
    let hasChanged = version !== this.lookVersion
    this.staleParts = 0
    this.sources.forEach((source, index) => {
      const part = this.parts[index]
      const entities = source.query.result()
      const isNew = entities !== source.entities && entities.length + source.entities.length > 0
      if (isNew) this.lookVersion = -1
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

  /** An entity's marks. */
  of(e: Entity): number[] {
    const { next } = this.index
    const found: number[] = []
    for (let mark = next[e - 1]; mark < next[e]; mark++) found.push(mark)
    return found
  }

  /** A counting sort by entity, which keeps each one's parts in order. */
  private list(): void {
    const { storage } = kernelOf(this.world)
    const looks = storage.table(Look).members
    lengthenColumns(this.index, storage.ids.highest + 2)
    const next = this.index.next.fill(0)
    for (const { entities } of this.sources) for (let at = 0; at < entities.length; at++) next[entities[at] + 1]++
    for (let e = 1; e < next.length; e++) next[e] += next[e - 1]
    this.count = next[next.length - 1]
    lengthenColumns(this, this.count)
    const { entity, key } = this
    this.spread = []
    this.sources.forEach(({ entities }, part) => {
      const isSpread = 'spread' in this.parts[part]
      for (let at = 0; at < entities.length; at++) {
        const e = entities[at]
        const mark = next[e]++
        entity[mark] = e
        key[mark] = (e << ENTITY_SHIFT) | (looks.has(e) ? HAS_LOOK : 0) | part
        if (isSpread) this.spread.push(mark)
      }
    })
  }

  private gatherReach(): void {
    const { count, entity, key, reach } = this
    const columns = this.sources.map((source) => source.reach)
    for (let mark = 0; mark < count; mark++) {
      const column = columns[key[mark] & (HAS_LOOK - 1)]
      if (entity[mark] < column.length) reach[mark] = column[entity[mark]]
    }
  }
}
