import { Point } from '../geometry/box.ts'
import type { Entity } from '../world/entity.ts'
import { closingSpeed } from './allowed.ts'
import type { Bodies } from './bodies.ts'
import { GROUND_COSINE, type Touch, type Touches } from './touches.ts'

/** What is special to a falling box, which is taken to walk: its ground carries it, and it cannot climb a steep slope. */
export class Footing {
  /** The velocity along the ground that the box is given, and that its `Velocity` leaves out. */
  readonly carry = new Point()
  private walks = false

  constructor(
    private readonly bodies: Bodies,
    private readonly touches: Touches,
  ) {}

  /**
   * Takes the carry out of the obstacles' velocities, so that they can be compared with `Velocity`. An obstacle that
   * the carry leads into keeps its own: being held back by it is not walking.
   */
  begin(mover: Entity): void {
    const { bodies, carry, touches } = this
    carry.x = carry.y = 0
    this.walks = bodies.fall.pulls(mover) && bodies.sizes.radius[mover] === 0
    const ground = this.walks ? this.ground() : undefined
    if (!ground) return
    carry.x = ground.obstacleVx - ground.push * ground.normalX
    carry.y = ground.obstacleVy - ground.push * ground.normalY
    for (let index = 0; index < touches.count; index++) {
      const touch = touches.list[index]
      if (this.uprightness(touch) <= GROUND_COSINE && carry.x * touch.normalX + carry.y * touch.normalY < 0) continue
      touch.obstacleVx -= carry.x
      touch.obstacleVy -= carry.y
    }
  }

  /** Gives the obstacles their true velocities again. */
  end(): void {
    const { bodies, touches } = this
    for (let index = 0; index < touches.count; index++) {
      const touch = touches.list[index]
      touch.obstacleVx = touch.obstacle < 0 ? 0 : bodies.vx[touch.obstacle]
      touch.obstacleVy = touch.obstacle < 0 ? 0 : bodies.vy[touch.obstacle]
    }
  }

  /** Takes from a velocity the walking that a steep slope would otherwise turn into climbing. */
  stopAtSteepSlopes(velocity: Point): void {
    const { gravity, strength } = this.bodies.fall
    for (let index = 0; this.walks && index < this.touches.count; index++) {
      const touch = this.touches.list[index]
      const uprightness = this.uprightness(touch)
      if (!(touch.blocks && touch.bounce === 0 && uprightness > 0 && uprightness <= GROUND_COSINE)) continue
      // The level way out of the slope, scaled to close at a speed of one.
      const squared = 1 - uprightness * uprightness
      const outX = (touch.normalX + (gravity.x / strength) * uprightness) / squared
      const outY = (touch.normalY + (gravity.y / strength) * uprightness) / squared
      const walking = ((touch.obstacleVx - velocity.x) * outX + (touch.obstacleVy - velocity.y) * outY) * squared
      const taken = Math.max(Math.min(walking, closingSpeed(touch, velocity)), 0)
      velocity.x += taken * outX
      velocity.y += taken * outY
    }
  }

  /** Of several, the one that most of the box is on. */
  private ground(): Touch | undefined {
    let best: Touch | undefined
    for (let index = 0; index < this.touches.count; index++) {
      const touch = this.touches.list[index]
      if (!touch.blocks || touch.onSharpCorner || this.uprightness(touch) <= GROUND_COSINE) continue
      if (!best || overhang(touch) < overhang(best)) best = touch
    }
    return best
  }

  /** 1 for a floor, 0 for a wall and -1 for a ceiling. */
  private uprightness({ normalX, normalY }: Touch): number {
    const { gravity, strength } = this.bodies.fall
    return -(normalX * gravity.x + normalY * gravity.y) / strength
  }
}

function overhang({ x, y, left, top, right, bottom, normalX }: Touch): number {
  return normalX === 0 ? Math.max(left - x, x - right) : Math.max(top - y, y - bottom)
}
