import type { Point } from '../geometry/box.ts'
import { nearestFreePoint } from '../geometry/nearest-free.ts'
import type { Pair } from '../geometry/pair.ts'
import { TOUCH } from '../geometry/tolerances.ts'
import type { Entity } from '../world/entity.ts'
import type { Bodies } from './bodies.ts'
import type { Surroundings } from './surroundings.ts'
import type { Touch } from './touches.ts'

/** The exact search costs the cube of this. A mover buried among more obstacles leaves along an axis instead. */
const MOST_OBSTACLES = 16

const AXES: readonly Point[] = [
  { x: 0, y: -1 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
]

/** Moves a mover that is inside solids or walls out by the shortest way. */
export class Escape {
  constructor(
    private readonly bodies: Bodies,
    private readonly surroundings: Surroundings,
  ) {}

  /** Returns the solids that the mover is still inside, which is none unless the stage has no room for it. */
  free(mover: Entity): Entity[] {
    const from = { x: this.bodies.x[mover], y: this.bodies.y[mover] }
    const onStage = this.search(mover, from, (touch) => touch.obstacle < 0) ?? from
    const to = this.search(mover, from, () => true) ?? this.searchAxes(mover, onStage) ?? onStage
    return this.moveTo(mover, to).map((touch) => touch.obstacle)
  }

  /** Finds the nearest spot clear of the obstacles met so far, and repeats while that spot meets new ones. */
  private search(mover: Entity, from: Point, matters: (touch: Touch) => boolean): Point | undefined {
    const met: Pair[] = []
    let spot: Point | undefined = from
    while (spot) {
      const inside = this.moveTo(mover, spot).filter(matters)
      if (inside.length === 0) return spot
      for (const touch of inside) met.push(touch.copy())
      spot = met.length <= MOST_OBSTACLES ? nearestFreePoint(from, met) : undefined
    }
    return undefined
  }

  private searchAxes(mover: Entity, from: Point): Point | undefined {
    let nearest: Point | undefined
    let least = Number.POSITIVE_INFINITY
    for (const axis of AXES) {
      for (let distance = 0; distance < least; ) {
        const spot = { x: from.x + axis.x * distance, y: from.y + axis.y * distance }
        const inside = this.moveTo(mover, spot)
        if (inside.length === 0) [nearest, least] = [spot, distance]
        // The least stride keeps the search going where rounding would swallow the true one.
        const stride = inside.reduce((most, touch) => Math.max(most, wayThrough(touch, axis)), distance * 1e-9)
        distance += stride
      }
    }
    return nearest
  }

  /** Returns what the mover is inside at that spot. */
  private moveTo(mover: Entity, spot: Point): Touch[] {
    this.bodies.x[mover] = spot.x
    this.bodies.y[mover] = spot.y
    this.surroundings.survey(mover)
    return this.surroundings.blocking().filter((touch) => touch.gap < -TOUCH)
  }
}

/** How far along an axis the mover must go to be past an obstacle. Infinite into a wall. */
function wayThrough({ x, y, left, top, right, bottom, radius, slanted, slant }: Touch, axis: Point): number {
  const beyondBox = radius + (slanted ? Math.abs(slant.x * axis.x + slant.y * axis.y) : 0)
  if (axis.x !== 0) return beyondBox + (axis.x > 0 ? right - x : x - left)
  return beyondBox + (axis.y > 0 ? bottom - y : y - top)
}
