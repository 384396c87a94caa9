import type { Entity } from './entity.ts'

/** Some of the engine's own state that lasts from step to step and is in no component. */
export interface Keeper {
  /** Empty when there is nothing to remember. */
  save(): readonly number[]
  load(numbers: readonly number[]): void
  /** Whether it has yet to announce the end of a despawned entity. Its id is not reused until then. */
  awaits?(entity: Entity): boolean
}

/** The two memories whose keepers implement `awaits`. Every number above zero in them is an id. */
export const OVERLAPS = 'overlaps'
export const TILE_OVERLAPS = 'tileOverlaps'

export type Memories = Readonly<Record<string, readonly number[]>>

/** Every keeper in a world, by name. Systems make theirs on first use, so what is restored may have to wait for one. */
export class Memory {
  private readonly keepers = new Map<string, Keeper>()

  /** The keeper takes over whatever was kept under its name. */
  keep(name: string, keeper: Keeper): void {
    keeper.load(this.keepers.get(name)?.save() ?? [])
    this.keepers.set(name, keeper)
  }

  awaits(entity: Entity): boolean {
    return (this.keepers.get(OVERLAPS)?.awaits?.(entity) || this.keepers.get(TILE_OVERLAPS)?.awaits?.(entity)) === true
  }

  save(): Memories {
    const all = [...this.keepers].map(([name, keeper]) => [name, keeper.save()] as const)
    return Object.fromEntries(all.filter(([, numbers]) => numbers.length > 0))
  }

  load(memories: Memories): void {
    for (const name of Object.keys(memories)) if (!this.keepers.has(name)) this.keepers.set(name, standIn())
    for (const [name, keeper] of this.keepers) keeper.load(memories[name] ?? [])
  }
}

function standIn(): Keeper {
  let held: readonly number[] = []
  return {
    save: () => held,
    awaits: (entity) => held.includes(entity),
    load(numbers) {
      held = numbers
    },
  }
}

/** Splits a keeper's numbers into rows of one length. */
export function* rowsOf(numbers: readonly number[], length: number): Generator<number[]> {
  for (let at = 0; at + length <= numbers.length; at += length) yield numbers.slice(at, at + length)
}
