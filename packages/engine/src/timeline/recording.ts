import type { Input } from '../world/input.ts'
import { kernelOf } from '../world/kernel.ts'
import type { Game, World } from '../world/world.ts'
import { applyCheckpoint, applyEdit, type Checkpoint, type Edit } from './edits.ts'

/** In ticks: a day. */
export const LONGEST_RECORDING = 24 * 216_000

/** One input, for so many ticks in a row. */
export type Run = readonly [ticks: number, input: Input]

/** What was done to a world between two steps: a checkpoint, if there is one, and then the edits. */
export interface Change {
  readonly tick: number
  readonly checkpoint?: Checkpoint
  /** The game whose code ran on from the checkpoint, where that is known. */
  readonly code?: Game
  readonly edits: readonly Edit[]
}

/** A stretch of a game: the input of each tick, the changes in between, and the world's hash at some ticks. */
export interface Recording {
  /** In order of tick. The first has a checkpoint, and is where the recording starts. */
  readonly changes: readonly Change[]
  readonly inputs: readonly Run[]
  /** The first is at a checkpoint. Any ticks before that were played by other code, and cannot be checked. */
  readonly hashes: readonly (readonly [tick: number, hash: string])[]
  /** Hashes a world as the recorded game would have, where that differs from `world.hash()`. */
  readonly hashOf?: (world: World) => string
  /** Whether the game's `version` has been raised since, which says that the hashes no longer apply. */
  readonly isOfEarlierVersion?: boolean
}

export function applyChange(world: World, { checkpoint, edits }: Change): void {
  if (checkpoint) applyCheckpoint(world, checkpoint)
  for (const edit of edits) applyEdit(kernelOf(world), edit)
}

/** The inputs of the ticks that can be checked. */
export function checkableInputs({ changes, inputs, hashes }: Recording): Run[] {
  let toSkip = hashes[0][0] - changes[0].tick
  return inputs.flatMap(([ticks, input]): Run[] => {
    const skipped = Math.min(ticks, toSkip)
    toSkip -= skipped
    return ticks > skipped ? [[ticks - skipped, input]] : []
  })
}

/** Compares a world with a recording's hashes as it plays. */
export class Comparison {
  private readonly expected: ReadonlyMap<number, string>
  private readonly hashOf: (world: World) => string

  constructor({ hashes, hashOf = (world) => world.hash(), isOfEarlierVersion }: Recording) {
    this.expected = new Map(isOfEarlierVersion ? [] : hashes)
    this.hashOf = hashOf
  }

  /** `undefined` at a tick that has no hash. */
  matches(world: World): boolean | undefined {
    return this.expected.has(world.tick) ? this.hashOf(world) === this.expected.get(world.tick) : undefined
  }
}

/** Takes a world through all of a recording that can be checked. Throws at the first hash that differs. */
export function playBack(world: World, recording: Recording): void {
  const changes = new Map(recording.changes.map((change) => [change.tick, change]))
  const comparison = new Comparison(recording)
  let lastMatch: number | undefined
  const arriveAt = (tick: number): void => {
    const change = changes.get(tick)
    if (change) applyChange(world, change)
    const matches = comparison.matches(world)
    if (matches) lastMatch = tick
    if (matches !== false) return
    const before = lastMatch === undefined ? 'which is its start' : `having matched at tick ${lastMatch}`
    throw new Error(`The replay differs from the recording at tick ${tick}, ${before}.`)
  }
  arriveAt(recording.hashes[0][0])
  for (const [ticks, input] of checkableInputs(recording)) {
    for (let tick = 0; tick < ticks; tick++) {
      world.step(input)
      arriveAt(world.tick)
    }
  }
}
