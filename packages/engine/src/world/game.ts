import { ANYTHING, checkedOptions, FLAG, FUNCTION, OBJECT, type OptionRules, TEXT } from './arguments.ts'
import { copyOf } from './copy.ts'
import { listed, shown } from './wording.ts'
import type { World } from './world.ts'

/** A width and a height in pixels. */
export type Size = readonly [width: number, height: number]

/** The names that a game's systems share: its state, and its controls. */
export interface Schema {
  /** The starting state, as plain data. Each world gets its own copy. */
  readonly state?: object
  /** For each action, what triggers it: keys (as `KeyboardEvent.code`), `'Pointer'`, or gamepad controls such as `'PadA'`. */
  readonly actions?: Readonly<Record<string, readonly string[]>>
  /** For each axis, the action that pulls it to -1 and the one that pulls it to 1. Without them, only `Input` sets it. */
  readonly axes?: Axes<string>
}

export type Action<S extends Schema> = keyof NonNullable<S['actions']> & string
export type Axis<S extends Schema> = keyof NonNullable<S['axes']> & string

/** A function that runs once each tick. A bare `System` fits any game. */
export type System<S extends Schema = Schema> = (world: World<S>) => void

/** A step system as the kernel sees it. */
export interface StepSystem extends System {
  /** The phases in which it runs, if `during` has limited them. */
  readonly phases?: readonly string[]
}

/** An entry in the list of systems that does not run each tick, but is run by the painter or by `movement`. */
export interface OtherSystem<S extends Schema = Schema> {
  readonly kind: 'draw' | 'contact'
  readonly name: string
  readonly run?: (world: World<S>, ...rest: never[]) => void
}

export type AnySystem<S extends Schema = Schema> = System<S> | OtherSystem<S>

/**
 * Types an entry of the list, or a group of them, as a plain system. TypeScript works out a game's schema before it looks
 * at calls that return a function, so only those can pass the schema on to their callbacks.
 */
export function asSystem<S extends Schema>(entry: OtherSystem<S> | readonly AnySystem[]): System<S> {
  return entry as unknown as System<S>
}

interface Rules<S extends Schema> {
  readonly name: string
  /** The stage. With `followWindow` it is only the size in a headless world. */
  readonly size: Size
  /** Makes the stage as large as its canvas, rather than scaling it to fit. */
  readonly followWindow?: boolean
  /** A CSS colour. */
  readonly background?: string
  /** Runs when a world is made, and again at each `world.restart()`. */
  readonly setup?: System<S>
  readonly systems: readonly AnySystem<S>[]
}

/** A game's description. It holds no state, so any number of worlds can be made from it. */
export interface Game<S extends Schema = Schema> extends Omit<Rules<S>, 'setup' | 'systems'> {
  readonly setup?: Fitting<S>['system']
  readonly systems: readonly (Fitting<S>['system'] | OtherSystem)[]
  readonly state?: S['state']
  readonly actions?: Actions<Action<S>>
  readonly axes?: Axes<Axis<S>>
}

/** TypeScript checks a method's argument loosely, which lets any game be a bare `Game`, as in a list of them. */
interface Fitting<S extends Schema> {
  system(world: World<S>): void
}

type Actions<Name extends string> = Readonly<Record<Name, readonly string[]>>
type Axes<Name extends string> = Readonly<Record<Name, { readonly negative?: string; readonly positive?: string }>>

/** Without this, a part that a game leaves out would stop `movement` from inferring the others. */
type Given<Part, Otherwise> = [Part] extends [never] ? Otherwise : Part

interface Inferred<State extends object, A extends string, X extends string> {
  state: State
  actions: Actions<A>
  axes: Axes<X>
}

const GAME_FIELDS: OptionRules<Game> = {
  name: TEXT,
  size: ANYTHING,
  systems: ANYTHING,
  setup: FUNCTION,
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

/** Gives a system a name that survives minifying, for error messages. */
export function named(name: string, system: System): System {
  return Object.defineProperty(system, 'name', { value: name })
}

/** What tells each system from the others: its name, with its place if it has none or shares it. */
export function labelsOf(systems: readonly AnySystem[]): string[] {
  const names = systems.map(({ name }) => name)
  return names.map((name, index) => (name && names.indexOf(name) === index ? name : `${name || 'systems'}[${index}]`))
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

export function runStepSystem(system: System, world: World): void {
  if (system.length > 1) throw new Error('A system gets only the world. To draw, wrap it in drawSystem(name, ...).')
  const result: unknown = system(world)
  if (typeof result === 'function' || (result instanceof Object && 'kind' in result)) {
    throw new Error(`It makes a system, so it must be called in the list: ${system.name || 'it'}().`)
  }
}

export function checkedSystems(list: readonly AnySystem[]): AnySystem[] {
  if (!Array.isArray(list)) throw new Error(`A game needs a list of systems, but has ${shown(list)}.`)
  const systems = list.flat()
  const index = systems.findIndex((system) => typeof system !== 'function' && !system?.kind)
  if (index >= 0) throw new Error(`systems[${index}] is ${shown(systems[index])}, not a system.`)

  const movements = systems.filter((system) => system.name === 'movement')
  const contacts = systems.filter((system) => system.kind === 'contact').map((system) => system.name)
  if (contacts.length > 0 && movements.length === 0) {
    throw new Error(`The systems ${listed(contacts)} need movement(), which is not in the list.`)
  }
  const twice = movements.length > 1 ? 'movement' : contacts.find((name, at) => contacts.indexOf(name) !== at)
  if (twice) throw new Error(`${twice}() is in the list of systems twice. For several phases, give during() a list.`)
  return systems
}
