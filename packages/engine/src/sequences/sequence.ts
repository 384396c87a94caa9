import { type Component, component } from '../world/component.ts'
import type { Schema } from '../world/schema.ts'
import { Script } from './script.ts'
import type { Step } from './steps.ts'

/** `stop` counts only the steps at which a sequence can wait, so an edit that adds or drops a call keeps its place. */
export type Progress = { stop: number; ticksLeft: number }

export interface Sequence<S extends Schema = Schema> extends Component<Progress> {
  readonly script: Script
  /** Never set: it only carries the type. */
  readonly steps?: Step<S>
}

/**
 * Declares a list of steps, as a component. An entity plays them from when it is given that, for as long as it has it.
 * It needs `sequences(...)`.
 */
export function sequence<S extends Schema = Schema>(name: string, ...steps: NoInfer<Step<S>>[]): Sequence<S> {
  const script = new Script(name, steps as Step[])
  const counters = Object.fromEntries([...script.counters].map((counter) => [counter, 0]))
  return Object.assign(component(name, { stop: 0, ticksLeft: 0, ...counters }, { system: `sequences(${name})` }), {
    script,
  })
}
