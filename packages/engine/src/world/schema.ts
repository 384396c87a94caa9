import { copyOf } from './copy.ts'
import { shown } from './wording.ts'

/** A width and a height in pixels. */
export type Size = readonly [width: number, height: number]

/** One list of bindings, or a list for each player. */
type Bindings = readonly string[] | readonly (readonly string[])[]

export type Actions<Name extends string> = Readonly<Record<Name, Bindings>>
export type Axes<Name extends string> = Readonly<
  Record<Name, { readonly negative?: string; readonly positive?: string }>
>

/** The names that a game's systems share: its state, and its controls. */
export interface Schema {
  /** The starting state, as plain data. Each world gets its own copy. */
  readonly state?: object
  /** From 1, the default, to 4. Each has all the actions and axes, and a pointer. */
  readonly players?: number
  /** For each action, what triggers it: keys (as `KeyboardEvent.code`), `'Pointer'`, or gamepad controls such as `'PadA'`. */
  readonly actions?: Actions<string>
  /** For each axis, the action that pulls it to -1 and the one that pulls it to 1. Without them, only `Input` sets it. */
  readonly axes?: Axes<string>
}

export type Action<S extends Schema> = keyof NonNullable<S['actions']> & string
export type Axis<S extends Schema> = keyof NonNullable<S['axes']> & string

/** What a game says of itself, apart from its schema and its code. */
export interface GameInfo {
  readonly name: string
  /** 1 by default. A recording from an earlier version plays without being compared with its hashes. */
  readonly version?: number
  /** The stage. With `followWindow` it is only the size in a headless world. */
  readonly size: Size
  /** Makes the stage as large as its canvas, rather than scaling it to fit. */
  readonly followWindow?: boolean
  /** A CSS colour. */
  readonly background?: string
}

export function firstStateOf({ state = {} }: Schema): object {
  return copyOf(state, 'The state')
}

export function checkedSize(size: Size): Size {
  if (Array.isArray(size) && size.length === 2 && size.every((side) => Number.isFinite(side) && side > 0)) {
    return [size[0], size[1]]
  }
  throw new Error(`The stage's size must be [width, height], both above zero, but is ${shown(size)}.`)
}
