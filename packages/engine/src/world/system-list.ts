import type { AnyComponent } from './component.ts'
import { listed, shown } from './wording.ts'

/** What the engine may know of an entry in a game's list. Its name is only for people to read. */
interface Traits {
  readonly name: string
  /** The components that do nothing unless this system is listed. */
  readonly serves?: readonly AnyComponent[]
}

/** A system that runs once each tick. */
export interface StepSystem extends Traits {
  (world: never): void
  readonly kind?: undefined
  /** The entries that stand in its place in the list, if it is a group. */
  readonly parts?: readonly ListedSystem[]
  /** The phases in which it runs, if `during` has limited them. */
  readonly phases?: readonly string[]
  /** Whether it runs in this step, if a condition has been put on it. */
  readonly isOn?: (world: never) => boolean
  /** Whether it is the one that runs the contact systems. */
  readonly runsContacts?: boolean
  /** Runs when a world takes the list, whether or not the system's phase ever comes. */
  readonly attach?: (world: never) => void
}

/** An entry that has no turn in a step, but is run by the painter, by `movement` or between the other systems. */
export interface OtherSystem extends Traits {
  readonly kind: 'draw' | 'contact' | 'upkeep'
}

/** After `setup`, as a step starts, after each of its systems, and as it ends. A new world also has a start. */
export type Moment = 'setup' | 'start' | 'system' | 'end'

/** Keeps something true for all other systems, so its place in the list changes nothing. */
export interface UpkeepSystem extends OtherSystem {
  readonly kind: 'upkeep'
  readonly run: (world: never, moment: Moment) => void
}

export type ListedSystem = StepSystem | OtherSystem

/** Gives a system a name that survives minifying, for error messages, and any other traits. */
export function named<Run extends (world: never) => void>(name: string, run: Run, traits?: Partial<StepSystem>): Run {
  return Object.assign(Object.defineProperty(run, 'name', { value: name }), traits)
}

/** One system that stands for several entries. Called by hand, it runs them, if all are step systems. */
export function group(name: string, parts: readonly ListedSystem[]): (world: object) => void {
  const run = (world: object): void => {
    for (const part of parts) {
      if (part.kind) throw new Error(`${part.name} cannot be called. Put it in the game's list of systems.`)
      runStepSystem(part, world)
    }
  }
  return named(name, run, { parts })
}

/** The list with its groups spread out. */
export function flattened(list: readonly ListedSystem[]): ListedSystem[] {
  return list.flat().flatMap((system) => (system as StepSystem)?.parts ?? [system])
}

export function stepSystemsIn(systems: readonly ListedSystem[]): StepSystem[] {
  return systems.filter((system) => typeof system === 'function')
}

/** What tells each system from the others: its name, with its place if it has none or shares it. */
export function labelsOf(systems: readonly ListedSystem[]): string[] {
  const names = systems.map(({ name }) => name)
  return names.map((name, index) => (name && names.indexOf(name) === index ? name : `${name || 'systems'}[${index}]`))
}

export function runStepSystem(system: StepSystem, world: object): void {
  if (system.length > 1) throw new Error('A system gets only the world. To draw, wrap it in drawSystem(name, ...).')
  const result: unknown = system(world as never)
  if (typeof result === 'function' || (result instanceof Object && 'kind' in result)) {
    throw new Error(`It makes a system, so it must be called in the list: ${system.name || 'it'}().`)
  }
}

export function checkedSystems(list: readonly ListedSystem[]): ListedSystem[] {
  if (!Array.isArray(list)) throw new Error(`A game needs a list of systems, but has ${shown(list)}.`)
  const systems = flattened(list)
  const index = systems.findIndex((system) => typeof system !== 'function' && !system?.kind)
  if (index >= 0) throw new Error(`systems[${index}] is ${shown(systems[index])}, not a system.`)

  const movements = stepSystemsIn(systems).filter(({ runsContacts }) => runsContacts)
  const contacts = systems.filter(({ kind }) => kind === 'contact').map(({ name }) => name)
  if (contacts.length > 0 && movements.length === 0) {
    throw new Error(`The systems ${listed(contacts)} need movement(), so it must be called in the list: movement().`)
  }
  const twice = movements[1]?.name ?? contacts.find((name, at) => contacts.indexOf(name) !== at)
  if (twice) throw new Error(`${twice}() is in the list of systems twice. For several phases, give during() a list.`)
  return systems
}
