import type { Box } from '../geometry/box.ts'
import { lengthenColumns } from '../geometry/columns.ts'
import type { Hull } from '../geometry/pair.ts'
import type { Entity } from '../world/entity.ts'
import type { ShapeKind, Shapes } from './shape.ts'

/** Decoded shapes, by entity. */
export class ShapeTable implements Shapes {
  /** 1 for each entity that has a shape. */
  has = new Uint8Array(0)
  /** 1 for a disc. Bytes stay in the cache where the columns of half sizes would not. */
  isRound = new Uint8Array(0)
  halfWidth = new Float64Array(0)
  halfHeight = new Float64Array(0)
  radius = new Float64Array(0)
  /** A shape reaches no further than this from its `Position` along either axis, and than this in any direction. */
  extent = new Float64Array(0)
  outerRadius = new Float64Array(0)
  /** Half its thickness. */
  innerRadius = new Float64Array(0)
  readonly hulls: (Hull | undefined)[] = []
  anyHulls = false

  /** Makes room for ids below `count`. */
  reserve(count: number): void {
    if (count > this.has.length) lengthenColumns(this, count)
    while (this.hulls.length < count) this.hulls.push(undefined)
  }

  /** Reads a row of a store into that of an entity. With no kind, the entity has no shape. */
  decode(e: Entity, kind: Pick<ShapeKind, 'decode'> | undefined, store: object | undefined, from = e): void {
    this.has[e] = kind ? 1 : 0
    this.halfWidth[e] = this.halfHeight[e] = this.radius[e] = 0
    this.hulls[e] = undefined
    if (store) kind?.decode(store, from, this, e)
    this.measure(e)
  }

  /** Works out the rest of a row from its box, its radius and its hull. No shape has both a box and a hull. */
  measure(e: Entity): void {
    const halfWidth = this.halfWidth[e]
    const halfHeight = this.halfHeight[e]
    const radius = this.radius[e]
    const hull = this.hulls[e]
    this.isRound[e] = halfWidth + halfHeight === 0 && !hull ? 1 : 0
    this.extent[e] = (hull ? hull.reach : Math.max(halfWidth, halfHeight)) + radius
    this.innerRadius[e] = (hull ? hull.innerRadius : Math.min(halfWidth, halfHeight)) + radius
    this.outerRadius[e] = (hull ? hull.reach : Math.sqrt(halfWidth * halfWidth + halfHeight * halfHeight)) + radius
    if (hull) this.anyHulls = true
  }

  halfWidthOf(e: Entity): number {
    return this.isRound[e] === 1 ? 0 : this.halfWidth[e]
  }

  halfHeightOf(e: Entity): number {
    return this.isRound[e] === 1 ? 0 : this.halfHeight[e]
  }

  /** Widens a box of places that an entity's `Position` takes to hold its shape there. */
  widen(e: Entity, box: Box): Box {
    const reachX = this.halfWidthOf(e) + this.radius[e]
    const reachY = this.halfHeightOf(e) + this.radius[e]
    box.left -= reachX
    box.right += reachX
    box.top -= reachY
    box.bottom += reachY
    return this.anyHulls ? this.widenByHull(e, box) : box
  }

  widenByHull(e: Entity, box: Box): Box {
    const bounds = this.hulls[e]?.bounds
    if (!bounds) return box
    box.left += bounds.left
    box.right += bounds.right
    box.top += bounds.top
    box.bottom += bounds.bottom
    return box
  }

  /** The box that holds a shape whose `Position` is in these columns. */
  boundsAt(e: Entity, position: { readonly x: Float64Array; readonly y: Float64Array }, box: Box): Box {
    box.left = box.right = position.x[e]
    box.top = box.bottom = position.y[e]
    return this.widen(e, box)
  }
}
