import type { Entity } from '../world/entity.ts'
import { type Keeper, rowsOf } from '../world/memory.ts'

/** What each mover is passing through. A pair stays here, and is not reported again, until it parts. */
export class Passes implements Keeper {
  private readonly obstaclesOf = new Map<Entity, number[]>()

  save(): number[] {
    return [...this.obstaclesOf].flatMap(([mover, obstacles]) => obstacles.flatMap((obstacle) => [mover, obstacle]))
  }

  load(numbers: readonly number[]): void {
    this.obstaclesOf.clear()
    for (const [mover, obstacle] of rowsOf(numbers, 2)) this.add(mover, obstacle)
  }

  any(mover: Entity): boolean {
    return this.obstaclesOf.size > 0 && this.obstaclesOf.has(mover)
  }

  has(mover: Entity, obstacle: number): boolean {
    return this.obstaclesOf.size > 0 && this.obstaclesOf.get(mover)?.includes(obstacle) === true
  }

  add(mover: Entity, obstacle: number): void {
    this.obstaclesOf.set(mover, [...(this.obstaclesOf.get(mover) ?? []), obstacle])
  }

  /** Forgets the obstacles that the mover no longer touches. */
  keep(mover: Entity, stillTouches: (obstacle: number) => boolean): void {
    const kept = this.obstaclesOf.get(mover)?.filter(stillTouches)
    if (kept?.length) this.obstaclesOf.set(mover, kept)
    else this.obstaclesOf.delete(mover)
  }

  /** The movers that are passing through something. Entities that are movers no more are forgotten. */
  among(isMover: Uint8Array): Iterable<Entity> {
    for (const mover of this.obstaclesOf.keys()) if (isMover[mover] === 0) this.obstaclesOf.delete(mover)
    return this.obstaclesOf.keys()
  }
}
