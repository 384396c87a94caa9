import { type IdList, lengthened } from '../geometry/columns.ts'
import type { AnyComponent } from '../world/component.ts'
import type { Entity } from '../world/entity.ts'
import type { EntitySet } from '../world/entity-set.ts'
import type { Term } from '../world/queries.ts'
import type { World } from '../world/world.ts'
import type { Picture } from './picture.ts'
import type { Rows } from './rows.ts'
import type { Appearance } from './style.ts'

/** An entity's parts are drawn in this order. */
export const SHAPE_RANK = 0
export const SPRITE_RANK = 1
export const OUTLINE_RANK = 2
export const TEXT_RANK = 3

interface Ranked {
  readonly rank: number
  /** Which entities have it, of those with a `Position`. */
  readonly terms: readonly Term[]
}

/** A part that takes one row. */
export interface SimpleDrawable extends Ranked {
  /** All that its reach and its form depend on. */
  readonly sources: readonly AnyComponent[]
  /** Notes, by entity, how far it goes from `Position`. */
  measure(entities: readonly Entity[], reach: Float32Array): void
  /** Gives the row that has been started its colour and its form. */
  write(e: Entity, tint: string | undefined): void
}

/** A part that adds as many rows as the camera shows of it. */
export interface TiledDrawable extends Ranked {
  addTiles(e: Entity, look: Appearance, picture: Picture): void
}

/** Something of an entity that `render` draws: its shape, its sprite, its text. */
export type Drawable = SimpleDrawable | TiledDrawable

/** Gives rows their entities' `Look`. */
export interface Styler {
  readonly members: Pick<EntitySet, 'has' | 'version'>
  readonly looks: Readonly<Record<'scaleX' | 'scaleY', Float64Array>>
  /** Called first in each frame. Lists the items that cannot be batched: fixed, additive, parallax or invisible. */
  listUnusual(items: { readonly key: Int32Array; readonly styled: IdList }, unusual: IdList, picture: Picture): void
  /** Styles and orders rows, each of which is followed by its item's key. Returns the row after the last. */
  addStyles(styled: Int32Array, end: number, firstRow: number, firstStyle: number): number
  read(e: Entity, look: Appearance): void
  /** For a row whose form has moved it from the place (x, y). */
  pivot?(e: Entity, row: number, x: number, y: number): void
}

export interface DrawTraits {
  readonly styler?: (world: World, rows: Rows) => Styler
  /** Adds to what that styler does. */
  readonly restyler?: (world: World, rows: Rows, styler: Styler | undefined) => Styler
  /** Whether it stands in for a shape that has no `Fill`. */
  readonly hidesShape?: boolean
  readonly parts?: (world: World, rows: Rows) => Drawable[]
}

/** A component carries the code that draws it, so a game that does not import it does not download that. */
export function drawn<C extends AnyComponent>(component: C, drawing: DrawTraits): C {
  return Object.assign(component, drawing)
}

/** Looks up a name that each entity has. Comparing it with the entity's last is far quicker than a search. */
export class NameCache {
  private ids = new Int32Array(0)
  private readonly names: (string | undefined)[] = []

  constructor(private readonly lookUp: (name: string) => number) {}

  idOf(e: Entity, name: string): number {
    if (e >= this.names.length || this.names[e] !== name) this.learn(e, name)
    return this.ids[e]
  }

  private learn(e: Entity, name: string): void {
    this.ids = lengthened(this.ids, e + 1)
    while (this.names.length <= e) this.names.push(undefined)
    this.ids[e] = this.lookUp(name)
    this.names[e] = name
  }
}
