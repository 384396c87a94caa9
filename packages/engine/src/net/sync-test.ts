import { parse, stringify } from 'devalue'
import { deserializeSnapshot, serializeSnapshot } from '../timeline/stored-snapshot.ts'
import { ANYTHING, checkedOptions, FUNCTION, wholeNumber } from '../world/arguments.ts'
import { hashOf } from '../world/hash.ts'
import type { Input } from '../world/input.ts'
import type { Schema } from '../world/schema.ts'
import type { Snapshot } from '../world/snapshot.ts'
import { type Game, World } from '../world/world.ts'
import { differenceBetween } from './difference.ts'
import { randomInput } from './random-input.ts'

const TICKS_BETWEEN_REJOINS = 60
const ADVICE = 'Keep all that a game knows in components and state, not in variables, and use world.random().'

interface SyncOptions<S extends Schema> {
  /** 600 by default. */
  readonly ticks?: number
  /** Of the world, and of the random input. */
  readonly seed?: number
  /** How many ticks each rollback goes back. 8 by default. */
  readonly window?: number
  /** Gives each tick's input, once. By default every player presses keys and moves the pointer at random. */
  readonly input?: (world: World<S>) => Input<S>
}

/** A tick as it went the first time. */
interface Played {
  readonly before: Snapshot
  readonly input: Input
  readonly after: Snapshot
  readonly hash: string
}

/**
 * Plays a game, and after every tick rolls it back and plays those ticks again. Now and then a new world takes them from
 * a sent snapshot, as after a reload. It throws at the first difference, and names it. Returns the world at the end.
 */
export function syncTest<S extends Schema>(game: Game<S>, options: NoInfer<SyncOptions<S>> = {}): World<S> {
  const rules = { ticks: wholeNumber(1, Infinity), seed: ANYTHING, window: wholeNumber(1, 30), input: FUNCTION }
  const { ticks = 600, seed = 0, window = 8, input: given } = checkedOptions('syncTest', options, rules)
  const world = new World(game as Game, { seed })
  const nextInput = (given ?? randomInput(game as Game, seed)) as (world: World) => Input
  const recent: Played[] = []
  while (world.tick < ticks) {
    const input = nextInput(world)
    const before = world.snapshot()
    world.step(input)
    const after = world.snapshot()
    if (recent.push({ before, input, after, hash: hashOf(after) }) > window) recent.shift()

    playAgain(world, recent[0].before, recent, 'after a rollback')
    if (world.tick % TICKS_BETWEEN_REJOINS !== 0 && world.tick < ticks) continue
    const sent = deserializeSnapshot(parse(stringify(serializeSnapshot(recent[0].before))), game.state, game as Game)
    playAgain(new World(game as Game, { seed: seed + 1 }), sent, recent, 'in a world that joined from a snapshot')
  }
  return world as World<S>
}

function playAgain(world: World, from: Snapshot, ticks: readonly Played[], how: string): void {
  world.restore(from)
  for (const { input, after, hash } of ticks) {
    try {
      world.step(input)
    } catch (cause) {
      throw new Error(
        `The game throws ${how}, though it did not the first time. ${(cause as Error).message} ${ADVICE}`,
        { cause },
      )
    }
    const again = world.snapshot()
    if (hashOf(again) === hash) continue
    throw new Error(`The game differs at tick ${after.tick} ${how}: ${differenceBetween(after, again)}. ${ADVICE}`)
  }
}
