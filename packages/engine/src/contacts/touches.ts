import { measure, Pair } from '../geometry/pair.ts'
import { TOUCH } from '../geometry/tolerances.ts'
import type { ContactFinder } from './contact-system.ts'

/** An obstacle that a mover touches at one instant. */
export class Touch extends Pair {
  /** An entity, or a negative number for a wall. */
  obstacle = 0
  finder: ContactFinder | undefined
  obstacleVx = 0
  obstacleVy = 0
  /** Whether the mover is kept out of it. */
  blocks = true
  /** Whether the mover is running into it, rather than sliding along or leaving. */
  struck = false
  damage = 1

  /** The speed at which the obstacle advances on the mover. */
  get push(): number {
    return this.obstacleVx * this.normalX + this.obstacleVy * this.normalY
  }
}

/** All that one mover touches, in order of id, so that the order of a search or of the systems never matters. */
export class Touches {
  count = 0
  /** Reused from contact to contact; only the first `count` hold anything. */
  readonly list: Touch[] = [new Touch()]

  /** The pair to set up before calling `keepIfTouching`. */
  get draft(): Touch {
    return this.list[this.count]
  }

  keepIfTouching(obstacle: number, finder: ContactFinder): void {
    const { list, draft } = this
    measure(draft)
    if (draft.gap > TOUCH) return
    draft.obstacle = obstacle
    draft.finder = finder

    let index = this.count++
    for (; index > 0 && list[index - 1].obstacle > obstacle; index--) list[index] = list[index - 1]
    list[index] = draft
    if (this.count === list.length) list.push(new Touch())
  }

  includes(obstacle: number): boolean {
    for (let index = 0; index < this.count; index++) if (this.list[index].obstacle === obstacle) return true
    return false
  }

  /** The blocking obstacles as a new array, for code that runs rarely. */
  blocking(): Touch[] {
    return this.list.slice(0, this.count).filter((touch) => touch.blocks)
  }
}
