import type { Box, Point } from '../geometry/box.ts'
import { lengthenColumns } from '../geometry/columns.ts'
import type { Hull, Pair } from '../geometry/pair.ts'
import { LEAST_HALF_SIZE } from '../geometry/tolerances.ts'
import type { Entity } from '../world/entity.ts'
import type { ShapeKind, Shapes } from './shape.ts'

/** Decoded shapes, by entity. */
export class ShapeTable implements Shapes {
  /** 1 for each entity that has a shape. */
  has = new Uint8Array(0)
  /** 1 where both half sizes are 0. Bytes stay in the cache where their two columns would not. */
  isRound = new Uint8Array(0)
  halfWidth = new Float64Array(0)
  halfHeight = new Float64Array(0)
  radius = new Float64Array(0)
  /** For a shape with no hull, the furthest that it reaches from its centre along either axis, and in any direction. */
  extent = new Float64Array(0)
  outerRadius = new Float64Array(0)
  /** The least that it reaches. */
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
    const halfWidth = this.halfWidth[e]
    const halfHeight = this.halfHeight[e]
    this.isRound[e] = halfWidth + halfHeight === 0 ? 1 : 0
    this.extent[e] = Math.max(halfWidth, halfHeight) + this.radius[e]
    this.innerRadius[e] = Math.min(halfWidth, halfHeight) + this.radius[e]
    this.outerRadius[e] = Math.sqrt(halfWidth * halfWidth + halfHeight * halfHeight) + this.radius[e]
    if (this.hulls[e]) this.anyHulls = true
  }

  halfWidthOf(e: Entity): number {
    return this.isRound[e] === 1 ? 0 : this.halfWidth[e]
  }

  halfHeightOf(e: Entity): number {
    return this.isRound[e] === 1 ? 0 : this.halfHeight[e]
  }

  areaOf(e: Entity): number {
    return Math.PI * this.radius[e] * this.radius[e] + 4 * this.halfWidthOf(e) * this.halfHeightOf(e)
  }

  /**
   * Sets up the Minkowski sum of two shapes, the second of which is one of `others`, with its `Position` `at` a point.
   */
  sum(first: Entity, second: Entity, at: Point, pair: Pair, others: ShapeTable = this): void {
    const halfWidth = this.halfWidthOf(first) + others.halfWidth[second]
    const halfHeight = this.halfHeightOf(first) + others.halfHeight[second]
    pair.left = at.x - halfWidth
    pair.right = at.x + halfWidth
    pair.top = at.y - halfHeight
    pair.bottom = at.y + halfHeight
    pair.radius = this.radius[first] + others.radius[second]
    pair.hull = pair.ownHull = undefined
    if (this.anyHulls || others.anyHulls) addHulls(this.hulls[first], others.hulls[second], pair)
  }

  /** Widens a box of places that an entity's `Position` takes to hold its shape there. */
  widen(e: Entity, box: Box): Box {
    const reachX = this.halfWidthOf(e) + this.radius[e]
    const reachY = this.halfHeightOf(e) + this.radius[e]
    const bounds = this.anyHulls ? this.hulls[e]?.bounds : undefined
    box.left += (bounds ? bounds.left : 0) - reachX
    box.right += (bounds ? bounds.right : 0) + reachX
    box.top += (bounds ? bounds.top : 0) - reachY
    box.bottom += (bounds ? bounds.bottom : 0) + reachY
    return box
  }

  /** The box that holds a shape whose `Position` is in these columns. */
  boundsAt(e: Entity, position: { readonly x: Float64Array; readonly y: Float64Array }, box: Box): Box {
    box.left = box.right = position.x[e]
    box.top = box.bottom = position.y[e]
    return this.widen(e, box)
  }
}

function addHulls(own: Hull | undefined, other: Hull | undefined, pair: Pair): void {
  const x = (other ? other.centre.x : 0) - (own ? own.centre.x : 0)
  const y = (other ? other.centre.y : 0) - (own ? own.centre.y : 0)
  pair.left += x
  pair.right += x
  pair.top += y
  pair.bottom += y
  if (own && own.corners.length > 1) pair.ownHull = own
  if (other && other.corners.length > 1) pair.hull = other
  // A bare line must have two sides.
  if (pair.anyHull && pair.left === pair.right) pair.radius = Math.max(pair.radius, LEAST_HALF_SIZE)
}
