import type { Entity } from '../world/entity.ts'
import type { Touches } from './touches.ts'

/** Which obstacles each mover is passing through. A pair stays here, and is not reported again, until it parts. */
export class Passes {
  private readonly obstaclesOf = new Map<Entity, number[]>()

  has(mover: Entity, obstacle: number): boolean {
    return this.obstaclesOf.size > 0 && this.obstaclesOf.get(mover)?.includes(obstacle) === true
  }

  add(mover: Entity, obstacle: number): void {
    this.obstaclesOf.set(mover, [...(this.obstaclesOf.get(mover) ?? []), obstacle])
  }

  /** Forgets the obstacles that the mover no longer touches. */
  keepTouching(mover: Entity, touches: Touches): void {
    const kept = this.obstaclesOf.get(mover)?.filter((obstacle) => touches.includes(obstacle))
    if (kept?.length) this.obstaclesOf.set(mover, kept)
    else if (kept) this.obstaclesOf.delete(mover)
  }

  /** The movers that are passing through something. Entities that are movers no more are forgotten. */
  among(isMover: Uint8Array): Iterable<Entity> {
    for (const mover of this.obstaclesOf.keys()) if (isMover[mover] === 0) this.obstaclesOf.delete(mover)
    return this.obstaclesOf.keys()
  }
}
