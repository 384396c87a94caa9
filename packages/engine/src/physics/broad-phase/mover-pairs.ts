import { clamp } from '../../geometry/box.ts'
import { lengthened, moveFlags } from '../../geometry/columns.ts'
import { Pair } from '../../geometry/pair.ts'
import type { Entity } from '../../world/entity.ts'
import { DT } from '../../world/world.ts'
import type { Bodies } from '../state/bodies.ts'
import type { Jams } from '../state/jams.ts'
import type { Layers } from '../state/layers.ts'
import { leastHalfSize, measureMovers, onlyCornersMeet, yieldDepth } from '../state/mover-geometry.ts'
import type { PairCache } from '../state/pair-cache.ts'
import type { PairVisitor } from './disc-table.ts'
import type { MoverIndex } from './mover-index.ts'
import { MeasuredPairs, PairList } from './pair-list.ts'
import { sampledQuantile } from './sampled-quantile.ts'

/** A mover is embedded in another that it overlaps by this many of the smaller one's half sizes. */
const DEEP = 0.5
const DEEP_IN_A_JAM = 1.5
/** A mover in a heap is pushed from only this many of those that it is deep inside, or a heap would cost its square. */
const MOST_DEEP_OVERLAPS = 8
/** In a jam, pairs are found within this many pixels, or within this share of a typical mover's reach. */
const JAM_MARGIN = 3
const JAM_MARGIN_SHARE = 0.6

/** The pairs of movers that matter as a step starts, each with the lower id first. */
export class MoverPairs implements PairVisitor {
  /** Those that may meet in the step. */
  readonly ahead = new PairList()
  /** Those that are within the margin already. */
  readonly adjacent = new MeasuredPairs()
  /** The adjacent ones that overlap, leaving out those that the solver is holding apart. */
  readonly overlapping = new PairList()
  margin = 0
  /** 1 for each of the movers. */
  isMember = new Uint8Array(0)
  private movers: readonly Entity[] = []
  /** For each mover, how many others it was found deep inside. */
  private deepOverlaps = new Int32Array(0)
  private anyDeepOverlap = false
  private seeker = 0
  private seekerOverlaps = 0
  private readonly pair = new Pair()

  constructor(
    private readonly bodies: Bodies,
    private readonly index: MoverIndex,
    private readonly layers: Layers,
    private readonly jams: Jams,
    private readonly disabledPairs: PairCache,
  ) {}

  /** Says which movers meet each other in this step. */
  setMembers(movers: readonly Entity[]): void {
    this.isMember = lengthened(this.isMember, this.bodies.count)
    moveFlags(this.isMember, this.movers, movers)
    this.movers = movers
  }

  /** Widens the margin for a jam, whose pairs the solver must know of before they touch. */
  setMargin(least: number): void {
    const { movers, bodies } = this
    this.margin = least
    if (this.jams.movers.length === 0) return
    const reach = sampledQuantile(movers.length, 1 / 2, (at) => bodies.shapes.outerRadius[movers[at]])
    this.margin = clamp(JAM_MARGIN_SHARE * reach, least, JAM_MARGIN)
  }

  find(): void {
    const { movers } = this
    if (this.anyDeepOverlap) this.deepOverlaps.fill(0)
    this.deepOverlaps = lengthened(this.deepOverlaps, this.bodies.count)
    this.ahead.count = this.adjacent.count = this.overlapping.count = this.seeker = 0
    this.anyDeepOverlap = false
    if (movers.length > 0) this.index.visitAll(movers, this.margin, this)
  }

  /** A mover that is embedded in another meets no other in this step. */
  isEmbedded(mover: Entity): boolean {
    return this.anyDeepOverlap && this.deepOverlaps[mover] > 0
  }

  visit(seeker: Entity, found: Entity): boolean {
    const { bodies, pair } = this
    if (!this.layers.meet(seeker, found)) return true
    const a = Math.min(seeker, found)
    const b = Math.max(seeker, found)
    this.ahead.add(a, b)
    measureMovers(bodies, a, b, pair)
    if (pair.gap > this.margin || this.disabledPairs.has(a, b)) return true
    // A jammed mover's course is only a guess, which leaves out its steering.
    pair.vx = bodies.velocity.x[a] - bodies.velocity.x[b]
    pair.vy = bodies.velocity.y[a] - bodies.velocity.y[b]
    if (this.maySink(a, b) && onlyCornersMeet(bodies, a, b, pair, DT)) return true
    this.adjacent.addMeasured(a, b, pair)
    return pair.gap >= 0 || this.visitOverlap(seeker, a, b)
  }

  /** Whether two movers may have sunk a little, under their weight or in a jam. */
  maySink(a: Entity, b: Entity): boolean {
    return this.bodies.falls(a) || this.bodies.falls(b) || (this.jams.has(a) && this.jams.has(b))
  }

  private visitOverlap(seeker: Entity, a: Entity, b: Entity): boolean {
    const isHeld = this.jams.has(a) && this.jams.has(b)
    const overlap = -this.pair.gap
    if (isHeld && overlap <= yieldDepth(this.bodies, a, b)) return true
    this.overlapping.add(a, b)
    if (overlap < leastHalfSize(this.bodies, a, b) * (isHeld ? DEEP_IN_A_JAM : DEEP)) return true

    this.anyDeepOverlap = true
    this.deepOverlaps[a]++
    this.deepOverlaps[b]++
    this.seekerOverlaps = seeker === this.seeker ? this.seekerOverlaps + 1 : 1
    this.seeker = seeker
    return this.seekerOverlaps < MOST_DEEP_OVERLAPS
  }
}
