import type { Entity } from '../../world/entity.ts'

/** A shorter run is quicker to copy in a loop than by a call. */
const SHORTEST_BLOCK = 64

/** Ascending ids as runs without gaps: the first of each, and the one after its last. Games spawn in bursts, so runs are long. */
export function runsOf(entities: readonly Entity[]): number[] {
  const runs: number[] = []
  for (let index = 0; index < entities.length; index++) {
    const e = entities[index]
    if (index === 0 || entities[index - 1] !== e - 1) runs.push(e, e)
    runs[runs.length - 1]++
  }
  return runs
}

export function copyRuns(runs: readonly number[], from: Float64Array, to: Float64Array): void {
  for (let at = 0; at < runs.length; at += 2) {
    const end = runs[at + 1]
    if (end - runs[at] >= SHORTEST_BLOCK) to.set(from.subarray(runs[at], end), runs[at])
    else for (let e = runs[at]; e < end; e++) to[e] = from[e]
  }
}
