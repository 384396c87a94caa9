import { lengthened } from '../../geometry/lengthened.ts'
import type { Entity } from '../../world/entity.ts'
import { type Keeper, rowsOf } from '../../world/memory.ts'
import type { Arena } from '../arena.ts'
import { LEAST_RESTING_SPEED } from '../fall.ts'

/** Balls that close more slowly than this are left to the pile, and can sink half a pixel into each other in a step. */
const FASTEST_SINKING = 30
/** Pushing a pile further apart than this overlap would only make it breathe. */
const SLOP = 0.5

/**
 * When two balls lean on each other rather than collide. A ball is jammed while weight or a crowd presses it against
 * others, and for a step after that.
 */
export class Resting implements Keeper {
  /** Of the pair last given to `examine`. */
  bounce = 1
  friction = 0
  /** Closing more slowly than this, that pair does not bounce and is no hit. */
  gentleSpeed = 0
  /** Closing more slowly than this, that pair is answered with its pile and not by the time order. */
  speed = 0
  /** The overlap that that pair is left with. */
  slop = 0
  /** For each ball, the steps for which it is still jammed. */
  private stepsJammed = new Uint8Array(0)
  private jammed: Entity[] = []

  constructor(private readonly arena: Arena) {}

  /** No pair's `speed` is above this. */
  get fastest(): number {
    return this.jammed.length > 0 ? FASTEST_SINKING : Math.min(this.arena.bodies.fall.fallingSpeed, FASTEST_SINKING)
  }

  save(): number[] {
    return [...this.jammed].sort((a, b) => a - b).flatMap((ball) => [ball, this.stepsJammed[ball]])
  }

  load(numbers: readonly number[]): void {
    this.stepsJammed = lengthened(this.stepsJammed, this.arena.kernel.storage.ids.highest + 1).fill(0)
    this.jammed = []
    for (const [ball, steps] of rowsOf(numbers, 2)) {
      this.jammed.push(ball)
      this.stepsJammed[ball] = steps
    }
  }

  begin(): void {
    const stepsJammed = lengthened(this.stepsJammed, this.arena.bodies.count)
    this.stepsJammed = stepsJammed
    if (this.jammed.length > 0) this.jammed = this.jammed.filter((ball) => --stepsJammed[ball] > 0)
  }

  jam(ball: Entity): void {
    if (this.stepsJammed[ball] === 0) this.jammed.push(ball)
    this.stepsJammed[ball] = 2
  }

  isJammed(ball: Entity): boolean {
    return this.jammed.length > 0 && this.stepsJammed[ball] > 0
  }

  examine(a: Entity, b: Entity): void {
    const { bodies, materials } = this.arena
    const { fall, sizes } = bodies
    const falls = fall.pulls(a) || fall.pulls(b)
    materials.combine(a, b, this)
    if (this.bounce < 1 || (this.isJammed(a) && this.isJammed(b))) {
      const inCrowd = this.isJammed(a) || this.isJammed(b)
      this.gentleSpeed = falls ? fall.fallingSpeed : inCrowd ? FASTEST_SINKING : LEAST_RESTING_SPEED
      this.speed = Math.min(this.gentleSpeed, FASTEST_SINKING)
      this.slop = falls || inCrowd ? Math.min(SLOP, Math.min(sizes.radius[a], sizes.radius[b]) / 4) : 0
    } else {
      // Elastic balls lean only when one is set down on another.
      this.speed = falls ? LEAST_RESTING_SPEED : 0
      this.gentleSpeed = this.slop = 0
    }
  }
}
