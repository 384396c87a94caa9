import type { Input } from '../world/input.ts'
import type { Snapshot } from '../world/snapshot.ts'
import type { World } from '../world/world.ts'

/** In ticks: an hour. */
export const LONGEST_RECORDING = 216_000

/** One input, for so many ticks in a row. */
export type Run = readonly [ticks: number, input: Input]

/** A stretch of a game: where it began, the input of each tick, and the world's hash at some of them. */
export interface Recording {
  readonly start: Snapshot
  readonly inputs: readonly Run[]
  readonly hashes: readonly (readonly [tick: number, hash: string])[]
}

/** Steps a world that is at a recording's start to its end. Throws at the first `hash` that differs. */
export function playBack(
  world: World,
  { inputs, hashes }: Omit<Recording, 'start'>,
  hash = (): string => world.hash(),
): void {
  const expected = new Map(hashes)
  let lastMatch: number | undefined
  const compare = (): void => {
    if (!expected.has(world.tick)) return
    if (hash() !== expected.get(world.tick)) {
      const before = lastMatch === undefined ? 'which is its start' : `having matched at tick ${lastMatch}`
      throw new Error(`The replay differs from the recording at tick ${world.tick}, ${before}.`)
    }
    lastMatch = world.tick
  }
  compare()
  for (const [ticks, input] of inputs) {
    for (let tick = 0; tick < ticks; tick++) {
      world.step(input)
      compare()
    }
  }
}
