import { checked, FUNCTION } from '../world/arguments.ts'
import { TIMES, ticksIn } from '../world/duration.ts'
import type { Entity } from '../world/entity.ts'
import type { Schema } from '../world/schema.ts'
import type { World } from '../world/world.ts'

/** A function of the world, and of the entity that plays the sequence. */
export type Call<S extends Schema, Result> = (world: World<S>, entity: Entity) => Result

/** A function to call, what `wait`, `until` or `loop` gives, or a list of steps. */
export type Step<S extends Schema = Schema> =
  | Call<S, unknown>
  | { readonly step: 'wait'; readonly ticks: Call<S, number>; readonly source: string }
  | { readonly step: 'until'; readonly isMet: Call<S, unknown> }
  | {
      readonly step: 'loop'
      readonly laps: Call<S, number>
      readonly source: string
      readonly steps: readonly Step<S>[]
    }
  | readonly Step<S>[]

/** A step that waits some seconds. A function gives them as the wait begins. */
export function wait<S extends Schema = Schema>(seconds: NoInfer<number | Call<S, number>>): Step<S> {
  return { step: 'wait', ticks: checkedAmount(seconds, ticksIn), source: `${seconds}` }
}

/** A step that waits until a function gives true. Only one is met in a tick, so one press never passes two. */
export function until<S extends Schema = Schema>(isMet: NoInfer<Call<S, unknown>>): Step<S> {
  return { step: 'until', isMet: checked('What until was given', isMet, FUNCTION) }
}

/** A step that plays others some number of times, up to `Infinity`. A function gives the number as the loop begins. */
export function loop<S extends Schema = Schema>(
  times: NoInfer<number | Call<S, number>>,
  ...steps: NoInfer<Step<S>>[]
): Step<S> {
  return {
    step: 'loop',
    laps: checkedAmount(times, (laps) => checked("A loop's count", laps, TIMES)),
    source: `${times}`,
    steps,
  }
}

/** A number is checked at once, and a function's each time. */
function checkedAmount<S extends Schema>(
  amount: number | Call<S, number>,
  check: (given: number) => number,
): Call<S, number> {
  if (typeof amount === 'function') return (world, entity) => check(amount(world, entity))
  const fixed = check(amount)
  return () => fixed
}
