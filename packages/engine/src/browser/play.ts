import { ANYTHING, checkedOptions, FUNCTION, LIST, OBJECT } from '../world/arguments.ts'
import type { Input } from '../world/input.ts'
import { addListener } from '../world/listeners.ts'
import type { Action, Schema } from '../world/schema.ts'
import type { Game, World } from '../world/world.ts'
import { type Interceptor, type PlayOptions, Session, sessions } from './session.ts'

/** A game that is running in a page. */
export interface Playing<S extends Schema = Schema> {
  readonly world: World<S>
  /** Calls a listener after every step, when `world.events` holds that step's. Returns a function that removes it. */
  readonly onStep: (listener: (world: World<S>) => void) => () => void
  /**
   * Takes each tick's input in place of the world, to rewind or to let a bot play. `next` steps as would have happened.
   * Returns a function that removes it.
   */
  readonly intercept: (interceptor: (input: Input<S>, next: (input: Input<S>) => void) => void) => () => void
  /** Presses an action once, as for a button on the page. */
  readonly press: (action: Action<S>) => void
  /** Stops stepping. The picture stays, and presses are ignored. */
  readonly pause: () => void
  readonly resume: () => void
  /** Ends the game for good, and removes its listeners and any canvas that it made. */
  readonly stop: () => void
}

/** Runs a game in the page: 60 steps a second whatever the display's rate, drawn smoothly in between. */
export function play<S extends Schema>(game: Game<S>, options: PlayOptions = {}): Playing<S> {
  checkedOptions('play', options, {
    canvas: ANYTHING,
    seed: ANYTHING,
    painter: FUNCTION,
    assets: OBJECT,
    devices: LIST,
  })
  const lifetime = new AbortController()
  try {
    const session = new Session(game as Game, options, lifetime.signal)
    sessions.set(session.world, session)
    return {
      world: session.world as World<S>,
      onStep: (listener) => addListener(listener as (world: World) => void, session.listeners),
      intercept: (interceptor) => addListener(interceptor as Interceptor, session.interceptors),
      press: (action) => session.input.press(action),
      pause: () => session.pause(),
      resume: () => session.resume(),
      stop: () => lifetime.abort(),
    }
  } catch (error) {
    lifetime.abort()
    throw error
  }
}
