import type { PairVisitor } from '../../geometry/disc-table.ts'
import { lengthened } from '../../geometry/lengthened.ts'
import { PairList } from '../../geometry/pair-list.ts'
import type { Entity } from '../../world/entity.ts'
import { DT } from '../../world/world.ts'
import type { Arena } from '../arena.ts'
import type { Passes } from '../passes.ts'
import { GEOMETRY } from '../shape-sizes.ts'
import type { Neighbours } from './neighbours.ts'
import type { Resting } from './resting.ts'

/** A ball in a heap is pushed from only this many of those that it is deep inside, or a heap would cost its square. */
const MOST_DEEP_OVERLAPS = 8

/** The pairs of balls that matter as a step starts, each with the lower id first. */
export class ClosePairs implements PairVisitor {
  /** Those that may meet in the step. */
  readonly mayMeet = new PairList()
  /** Those that touch already, or nearly. */
  readonly adjacent = new PairList()
  /** The most that any pair overlaps by, beyond what it may. */
  worstOverlap = 0
  anyDeepOverlap = false
  /** For each ball, how many others it was found deep inside. Such a ball hits no other in this step. */
  crowding = new Int32Array(0)
  private margin = 0
  private seeker = 0
  private seekerOverlaps = 0

  constructor(
    private readonly arena: Arena,
    private readonly neighbours: Neighbours,
    private readonly resting: Resting,
    private readonly passes: Passes,
  ) {}

  find(balls: readonly Entity[]): void {
    const { count } = this.arena.bodies
    if (this.anyDeepOverlap) this.crowding.fill(0)
    this.crowding = lengthened(this.crowding, count)
    this.mayMeet.count = this.adjacent.count = this.seeker = 0
    this.worstOverlap = 0
    this.anyDeepOverlap = false
    this.margin = this.resting.fastest * DT
    if (balls.length > 0) this.neighbours.visitAll(balls, this.margin, this)
  }

  visit(a: Entity, b: Entity): boolean {
    const { bodies, layers } = this.arena
    if (!layers.meet(a, b)) return true
    this.mayMeet.add(Math.min(a, b), Math.max(a, b))
    const dx = bodies.x[a] - bodies.x[b]
    const dy = bodies.y[a] - bodies.y[b]
    const near = bodies.sizes.radius[a] + bodies.sizes.radius[b] + this.margin
    return dx * dx + dy * dy > near * near || this.passes.has(a, b) || this.visitAdjacent(a, b)
  }

  private visitAdjacent(a: Entity, b: Entity): boolean {
    const { x, y, sizes } = this.arena.bodies
    const distance = Math.sqrt((x[a] - x[b]) * (x[a] - x[b]) + (y[a] - y[b]) * (y[a] - y[b]))
    if (Number.isNaN(distance)) this.arena.kernel.checks.check(GEOMETRY)
    const overlap = sizes.radius[a] + sizes.radius[b] - distance
    this.adjacent.add(Math.min(a, b), Math.max(a, b))
    this.resting.examine(a, b)
    this.worstOverlap = Math.max(this.worstOverlap, overlap - this.resting.slop)
    if (overlap < Math.min(sizes.radius[a], sizes.radius[b]) / 2) return true

    this.anyDeepOverlap = true
    this.crowding[a]++
    this.crowding[b]++
    this.seekerOverlaps = a === this.seeker ? this.seekerOverlaps + 1 : 1
    this.seeker = a
    return this.seekerOverlaps < MOST_DEEP_OVERLAPS
  }
}
