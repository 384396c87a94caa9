import type { Action, Axis, Schema, Size } from './schema.ts'

/** What one player does in one tick. */
export interface PlayerInput<S extends Schema = Schema> {
  /** The actions that are down. */
  readonly held?: readonly Action<S>[]
  /** New presses. An action named twice is pressed in this tick and again in the next. */
  readonly pressed?: readonly Action<S>[]
  /** Values from -1 to 1. An axis that is left out follows its two actions. */
  readonly axes?: { readonly [Name in Axis<S>]?: number }
  /** Where the pointer has moved to. Its place on the screen is the same unless it is given. */
  readonly pointer?: { readonly x: number; readonly y: number; readonly screenX?: number; readonly screenY?: number }
  /** Sends `PlayerJoined` or `PlayerLeft`. */
  readonly presence?: 'joined' | 'left'
}

/** Everything that enters a world from outside in one tick. Without `players`, its controls are the first player's. */
export interface Input<S extends Schema = Schema> extends PlayerInput<S> {
  /** Each player's, in order. One who is left out does nothing. */
  readonly players?: readonly (PlayerInput<S> | undefined)[]
  /** The stage's new size. */
  readonly size?: Size
}

/** Where the pointer was last seen on the stage, and whether that was in this tick. */
export interface Pointer {
  readonly x: number
  readonly y: number
  /** As if there were no camera, for things whose `Look` is `fixed`. */
  readonly screenX: number
  readonly screenY: number
  readonly moved: boolean
}

/** One player's controls in this tick. */
export interface Player<Action extends string = string, Axis extends string = string> {
  readonly pointer: Pointer
  /** Whether they are in an online match: from `PlayerJoined` until `PlayerLeft`, through any restart. */
  readonly joined: boolean
  held(action: Action): boolean
  pressed(action: Action): boolean
  released(action: Action): boolean
  axis(name: Axis): number
}
