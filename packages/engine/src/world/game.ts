import { ANYTHING, checkedOptions, FINITE, FLAG, FUNCTION, OBJECT, type OptionRules, TEXT } from './arguments.ts'
import type { Actions, Axes, GameInfo, Schema } from './schema.ts'
import type { OtherSystem } from './system-list.ts'
import type { Game, System } from './world.ts'

interface Rules<S extends Schema> extends GameInfo {
  /** Runs when a world is made, and again at each `world.restart()`. */
  readonly setup?: System<S>
  readonly systems: readonly (System<S> | OtherSystem)[]
  readonly players?: Game['players']
  readonly migrateInput?: Game['migrateInput']
}

/** Without this, a part that a game leaves out would stop `movement` from inferring the others. */
type Given<Part, Otherwise> = [Part] extends [never] ? Otherwise : Part

interface Inferred<State extends object, A extends string, X extends string> {
  state: State
  actions: Actions<A>
  axes: Axes<X>
}

const GAME_FIELDS: OptionRules<Game> = {
  name: TEXT,
  version: FINITE,
  size: ANYTHING,
  systems: ANYTHING,
  setup: FUNCTION,
  players: ANYTHING,
  migrateInput: FUNCTION,
  state: OBJECT,
  actions: OBJECT,
  axes: OBJECT,
  background: TEXT,
  followWindow: FLAG,
}

/** Describes a game, and infers the types of its state, actions and axes for its systems. */
export function defineGame<State extends object = object, A extends string = never, X extends string = never>(
  game: { state?: State; actions?: Actions<A>; axes?: Axes<X> } & NoInfer<
    Rules<Inferred<Given<State, object>, Given<A, never>, Given<X, never>>>
  >,
): Game<Inferred<State, A, X>> {
  return checkedOptions('defineGame', game as Game, GAME_FIELDS) as Game<Inferred<State, A, X>>
}
