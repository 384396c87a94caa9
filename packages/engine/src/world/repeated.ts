import { ANYTHING, checkedOptions } from './arguments.ts'
import { SECONDS, ticksIn } from './duration.ts'
import { kernelOf } from './kernel.ts'
import { rowsOf } from './memory.ts'
import { perWorld } from './per-world.ts'
import type { Action, Schema } from './schema.ts'
import type { World } from './world.ts'

interface RepeatOptions {
  /** Seconds from the press to the first repeat. 0.3 by default. */
  readonly delay?: number
  /** Seconds between repeats. 0.1 by default. */
  readonly every?: number
  /** Anyone by default. */
  readonly player?: number
}

/** For each action and player: the tick of the press, and the last tick in which it was still seen held. */
const holdsOf = perWorld((world) => {
  const holds = new Map<number, { pressedAt: number; seenAt: number }>()
  kernelOf(world).memory.keep('repeats', {
    save: () =>
      [...holds].sort(([a], [b]) => a - b).flatMap(([action, { pressedAt, seenAt }]) => [action, pressedAt, seenAt]),
    load(numbers) {
      holds.clear()
      for (const [action, pressedAt, seenAt] of rowsOf(numbers, 3)) holds.set(action, { pressedAt, seenAt })
    },
  })
  return holds
})

/** True at a press, and again and again while the action stays held, as a key repeats. Ask in every tick. */
export function repeated<S extends Schema>(world: World<S>, action: Action<S>, options: RepeatOptions = {}): boolean {
  const rules = { delay: SECONDS, every: SECONDS, player: ANYTHING }
  const { delay = 0.3, every = 0.1, player } = checkedOptions('repeated', options, rules)
  const controls = player === undefined ? world : world.player(player)
  const { running, game, tick } = kernelOf(world)
  if (running?.phase !== 'step') throw new Error('repeated() can be called only from a step system.')
  const holds = holdsOf(world as World)
  const actions = Object.keys(game.actions ?? {})
  const index = actions.indexOf(action) + actions.length * ((player ?? -1) + 1)
  if (controls.pressed(action)) holds.set(index, { pressedAt: tick, seenAt: tick })
  const hold = holds.get(index)
  if (hold?.pressedAt === tick) return true
  if (!hold || hold.seenAt < tick - 1 || !controls.held(action)) {
    holds.delete(index)
    return false
  }
  hold.seenAt = tick
  const late = tick - hold.pressedAt - ticksIn(delay)
  return late >= 0 && late % Math.max(ticksIn(every), 1) === 0
}
