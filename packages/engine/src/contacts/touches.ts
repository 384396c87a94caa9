import { Box, clamp, type Point } from '../geometry/box.ts'
import { measure, Pair } from '../geometry/pair.ts'
import { TOUCH } from '../geometry/tolerances.ts'
import type { ContactFinder } from './contact-system.ts'

/** A surface is ground if its normal is within about 45° of straight up. */
export const GROUND_COSINE = 0.7

/** An obstacle that a mover touches at one instant. */
export class Touch extends Pair {
  /** An entity, or a negative number for a wall. */
  obstacle = 0
  finder: ContactFinder | undefined
  oneWay = false
  obstacleVx = 0
  obstacleVy = 0
  bounce = 1
  friction = 0
  /** False once it is gone, or lets the mover through. */
  stands = true
  /** Whether the mover is kept out of it. A sharp corner that stands does so only if it is struck. */
  blocks = true
  /** Whether the mover is running into it, rather than sliding along or leaving. */
  struck = false
  damage = 1
  /** For `rub`: the most speed that friction can take. */
  grip = 0

  /** The speed at which the obstacle advances on the mover. */
  get push(): number {
    return this.obstacleVx * this.normalX + this.obstacleVy * this.normalY
  }

  /** The speed at which the obstacle's surface slides past. */
  private get slide(): number {
    return this.obstacleVy * this.normalX - this.obstacleVx * this.normalY
  }

  /** Slows a velocity's sliding over the surface. */
  rub(velocity: Point): void {
    const slip = velocity.y * this.normalX - velocity.x * this.normalY - this.slide
    const loss = clamp(slip, -this.grip, this.grip)
    velocity.x += loss * this.normalY
    velocity.y -= loss * this.normalX
  }
}

/** All that one mover touches, in order of id, so that the order of a search or of the systems never matters. */
export class Touches {
  count = 0
  /** Reused from contact to contact; only the first `count` hold anything. */
  readonly list: Touch[] = [new Touch()]
  /** The widest gap that counts as touching. */
  within = TOUCH
  /** Holds the mover and that gap. */
  readonly bounds = new Box()

  /** The pair to set up before calling `keepIfTouching`. */
  get draft(): Touch {
    return this.list[this.count]
  }

  keepIfTouching(obstacle: number, finder: ContactFinder, oneWay: boolean): void {
    const { list, draft } = this
    measure(draft)
    if (!(draft.gap <= this.within)) return
    draft.obstacle = obstacle
    draft.finder = finder
    draft.oneWay = oneWay

    let index = this.count++
    for (; index > 0 && list[index - 1].obstacle > obstacle; index--) list[index] = list[index - 1]
    list[index] = draft
    if (this.count === list.length) list.push(new Touch())
  }

  /** The blocking obstacles as a new array, for code that runs rarely. */
  blocking(): Touch[] {
    return this.list.slice(0, this.count).filter((touch) => touch.blocks)
  }
}
