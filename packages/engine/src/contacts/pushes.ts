import type { Entity } from '../world/entity.ts'
import { type Keeper, rowsOf } from '../world/memory.ts'
import type { Bodies } from './bodies.ts'
import type { Response } from './response.ts'
import type { Touch, Touches } from './touches.ts'

interface Push {
  readonly mover: Entity
  readonly solid: Entity
  readonly normalX: number
  readonly normalY: number
}

/**
 * Remembers which driven solids are advancing on movers that they have hit. A ball between a paddle and a wall would
 * otherwise gain twice the paddle's speed at each of endlessly many bounces.
 */
export class Pushes implements Keeper {
  private readonly byPair = new Map<string, Push>()

  save(): number[] {
    return [...this.byPair.values()].flatMap(({ mover, solid, normalX, normalY }) => [mover, solid, normalX, normalY])
  }

  load(numbers: readonly number[]): void {
    this.byPair.clear()
    for (const [mover, obstacle, normalX, normalY] of rowsOf(numbers, 4))
      this.note(mover, { obstacle, normalX, normalY })
  }

  /** Forgets the pushes whose solid has stopped, turned back or gone, and those whose mover was not trapped. */
  begin(bodies: Bodies): void {
    const { velocity, fall } = bodies
    for (const [key, { mover, solid, normalX, normalY }] of this.byPair) {
      const advance = bodies.vx[solid] * normalX + bodies.vy[solid] * normalY
      const retreat = velocity.x[mover] * normalX + velocity.y[mover] * normalY - advance
      // At the top of a bounce on a lift, it is gravity that turns the mover round.
      const isAtPeak = Math.abs(retreat) < 2 * fall.hopSpeed(mover)
      if (!(advance > 0 && !isAtPeak && bodies.takesPart(mover) && bodies.takesPart(solid))) this.byPair.delete(key)
    }
  }

  /** A first hit may add all that a reflection can. Later ones may only match what a hit gives a mover at rest. */
  limit(mover: Entity, touches: Touches, response: Response): void {
    let fromFirstHits = 0
    let fromRepeats = 0
    for (let index = 0; index < touches.count; index++) {
      const touch = touches.list[index]
      if (!touch.blocks || touch.push <= 0) continue
      const gain = 2 * Math.sqrt(touch.obstacleVx * touch.obstacleVx + touch.obstacleVy * touch.obstacleVy)
      if (this.repeats(mover, touch)) fromRepeats = Math.max(fromRepeats, gain)
      else fromFirstHits += gain
    }
    const { x, y } = response.incoming
    response.speedLimit =
      fromFirstHits + fromRepeats === 0
        ? Number.POSITIVE_INFINITY
        : Math.max(Math.sqrt(x * x + y * y) + fromFirstHits, fromRepeats)
  }

  note(mover: Entity, { obstacle: solid, normalX, normalY }: Pick<Touch, 'obstacle' | 'normalX' | 'normalY'>): void {
    this.byPair.set(`${mover} ${solid}`, { mover, solid, normalX, normalY })
  }

  private repeats(mover: Entity, touch: Touch): boolean {
    const last = this.byPair.get(`${mover} ${touch.obstacle}`)
    return last !== undefined && last.normalX * touch.normalX + last.normalY * touch.normalY > 0
  }
}
