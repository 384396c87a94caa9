import { Box, Point } from '../../geometry/box.ts'
import { type Hull, overlaps, type Pair, type Pieces } from '../../geometry/pair.ts'
import { TOUCH } from '../../geometry/tolerances.ts'
import { sumShapes } from '../../shapes/sum.ts'
import type { Entity } from '../../world/entity.ts'
import { DT } from '../../world/world.ts'
import type { Bodies } from '../state/bodies.ts'
import { aimPair } from '../state/body-pairs.ts'
import type { ContactPoint, Manifold } from '../state/manifold.ts'
import type { PairCache } from '../state/pair-cache.ts'
import { type Impacts, NO_PARTNER } from './impacts.ts'
import type { Ledges } from './one-way.ts'

/** What `Rotation` brings for the solids that turn. */
export interface TurningShapes {
  /** Whether a solid turns in this step, and whether it is doing so still. */
  covers(solid: Entity): boolean
  isTurning(solid: Entity): boolean
  /** How far off they are touched. */
  readonly skin: number
  /** The solid's shape as one hull, unless it is round. */
  coreOf(solid: Entity): Hull | undefined
  turnedNow(solid: Entity, piece: Hull): Hull
  /** Maps a box from the solid's present frame to its starting one, grown to cover `seconds` more of turning. */
  turnBack(solid: Entity, box: Box, seconds: number): void
  /** Books a mover for when it meets a piece that is still turning. */
  predict(mover: Entity, solid: Entity, piece: Hull | undefined, isLedge: boolean): void
  /** Adds the turning to a contact. */
  describe(mover: Entity, solid: Entity, contact: ContactPoint): void
}

const WHOLE = [0]

/** Meets the solids that turn or are not convex, one piece at a time. */
export class SolidPieces {
  private readonly box = new Box()
  private readonly place = new Point()
  /** Set by `covers`, if that solid turns. */
  private turning: TurningShapes | undefined

  constructor(
    private readonly bodies: Bodies,
    private readonly impacts: Impacts,
    private readonly ledges: Ledges,
    private readonly disabledPairs: PairCache,
    private readonly stages: { readonly turning?: { readonly solids: TurningShapes } },
  ) {}

  /** Whether a solid turns or is not convex. Call it just before `predict` or `collect`, which depend on it. */
  covers(solid: Entity): boolean {
    const { anyHulls, hulls } = this.bodies.shapes
    const turning = this.stages.turning?.solids
    this.turning = turning?.covers(solid) ? turning : undefined
    return this.turning !== undefined || (anyHulls && hulls[solid]?.compound !== undefined)
  }

  predict(mover: Entity, solid: Entity, isLedge: boolean): void {
    const { bodies, impacts, turning, box } = this
    if (this.disabledPairs.has(mover, solid)) return
    const whole = turning ? turning.coreOf(solid) : bodies.shapes.hulls[solid]
    const surface = whole?.compound?.surface
    const timeLeft = DT - bodies.now
    const isTurning = turning?.isTurning(solid)
    if (bodies.now === 0 && !isLedge && this.enclosing(mover, solid, whole)) impacts.bookAt(mover, 0, NO_PARTNER)
    bodies.sweptBounds(mover, 0, 1, box).sweep(0, 0, -bodies.vx[solid] * timeLeft, -bodies.vy[solid] * timeLeft)
    for (const index of surface ? this.search(surface, solid, timeLeft) : WHOLE) {
      const piece = surface ? surface.at(index) : whole
      if (impacts.isDueNow(mover)) return
      if (isLedge && this.isUnderside(solid, whole, piece)) continue
      if (isTurning) turning?.predict(mover, solid, piece, isLedge)
      else {
        this.pair(mover, solid, piece, impacts.pair)
        if (isLedge) this.ledges.consider(mover, solid)
        else impacts.consider(mover, solid)
      }
    }
  }

  collect(mover: Entity, solid: Entity, isLedge: boolean, manifold: Manifold): void {
    const { bodies, turning } = this
    const whole = turning ? turning.coreOf(solid) : bodies.shapes.hulls[solid]
    const surface = whole?.compound?.surface
    let isInside = false
    this.box.copy(manifold.bounds)
    for (const index of surface ? this.search(surface, solid, 0) : WHOLE) {
      const piece = surface ? surface.at(index) : whole
      if (isLedge && this.isUnderside(solid, whole, piece)) continue
      const contact = this.offer(mover, solid, piece, manifold)
      if (!contact) continue
      if (surface) contact.part = index + 1
      if (isLedge) this.ledges.filter(mover, contact)
      isInside ||= contact.gap < -TOUCH
    }
    const enclosing = isInside ? undefined : this.enclosing(mover, solid, whole)
    const contact = enclosing && this.offer(mover, solid, enclosing, manifold)
    if (contact && isLedge) contact.disable()
  }

  private offer(mover: Entity, solid: Entity, piece: Hull | undefined, manifold: Manifold): ContactPoint | undefined {
    const { bodies, turning } = this
    const { draft } = manifold
    const isTurning = turning?.isTurning(solid)
    this.pair(mover, solid, piece, draft)
    draft.surfaceVx = bodies.vx[solid]
    draft.surfaceVy = bodies.vy[solid]
    if (!manifold.keepIfTouching(solid, isTurning ? turning?.skin : 0)) return undefined
    if (isTurning) turning?.describe(mover, solid, draft)
    return draft
  }

  /** A piece of the interior that the mover's middle is in. One that crosses no side is either wholly in or wholly out. */
  private enclosing(mover: Entity, solid: Entity, whole: Hull | undefined): Hull | undefined {
    const { bodies, box, impacts } = this
    const interior = whole?.compound?.interior
    if (!interior) return undefined
    const middle = bodies.shapes.hulls[mover]?.centre
    box.left = box.right = bodies.x[mover] + (middle?.x ?? 0)
    box.top = box.bottom = bodies.y[mover] + (middle?.y ?? 0)
    for (const index of this.search(interior, solid, 0)) {
      this.pair(mover, solid, interior.at(index), impacts.pair)
      if (overlaps(impacts.pair)) return interior.at(index)
    }
    return undefined
  }

  /** Searches within `box`, which is in the game as it is now. */
  private search(pieces: Pieces, solid: Entity, seconds: number): number[] {
    const { bodies, box, turning } = this
    const { x, y } = bodies.placeNow(solid, this.place)
    const reach = bodies.shapes.radius[solid] + (turning?.skin ?? TOUCH)
    box.sweep(-x, -y, 0, 0).grow(reach, reach)
    turning?.turnBack(solid, box, seconds)
    return pieces.search(box)
  }

  private pair(mover: Entity, solid: Entity, piece: Hull | undefined, pair: Pair): void {
    const { bodies } = this
    const { shapes } = bodies
    sumShapes(
      shapes,
      mover,
      solid,
      bodies.placeNow(solid, this.place),
      pair,
      shapes,
      piece && this.turnedNow(solid, piece),
    )
    aimPair(bodies, mover, solid, pair)
  }

  /** Sides run clockwise, so those that lead left face down. From inside a ledge, they must not be landed on. */
  private isUnderside(solid: Entity, whole: Hull | undefined, piece: Hull | undefined): boolean {
    if (!piece || !whole?.compound?.interior) return false
    const [from, to] = this.turnedNow(solid, piece).points
    return to.x <= from.x
  }

  private turnedNow(solid: Entity, piece: Hull): Hull {
    return this.turning?.turnedNow(solid, piece) ?? piece
  }
}
