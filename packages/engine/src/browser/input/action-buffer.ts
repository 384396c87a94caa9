import type { Input } from '../../world/input.ts'
import type { Schema } from '../../world/schema.ts'

/** A control that is pulled at least this far holds its actions. */
export const HOLDING_PULL = 0.4

/** Gathers what the devices do between two steps, as the next step's input. */
export class ActionBuffer {
  /** The actions of each binding. */
  readonly bindings = new Map<string, string[]>()
  /** How far each key, finger or stick is pulling, from 0 to 1, and on what. */
  private readonly pulls = new Map<string, { readonly actions: readonly string[]; readonly pull: number }>()
  private presses: string[] = []
  private axes: NonNullable<Schema['axes']> = {}

  useSchema({ actions = {}, axes = {} }: Schema): void {
    this.axes = axes
    this.bindings.clear()
    for (const [action, bindings] of Object.entries(actions)) {
      for (const binding of new Set(bindings)) this.bindings.set(binding, [...this.actionsOf(binding), action])
    }
    // A key that is down through a reload stays down, unless its action has gone.
    const isKnown = (action: string): boolean => Object.hasOwn(actions, action)
    for (const [source, { actions }] of this.pulls) if (!actions.every(isKnown)) this.release(source)
    this.presses = this.presses.filter(isKnown)
  }

  actionsOf(binding: string): readonly string[] {
    return this.bindings.get(binding) ?? []
  }

  /** `source` tells one key or finger from another. This is no press by itself, since a key may only be repeating. */
  hold(source: string, actions: readonly string[], pull = 1): void {
    this.pulls.set(source, { actions, pull })
  }

  press(actions: readonly string[]): void {
    this.presses.push(...actions)
  }

  release(source: string): void {
    this.pulls.delete(source)
  }

  releaseAll(): void {
    this.pulls.clear()
  }

  /** The input since the last call. A tap that is already over still counts as held, for this one step. */
  take(): Input {
    const { presses } = this
    const pullOn = new Map<string, number>()
    for (const { actions, pull } of this.pulls.values()) {
      for (const action of actions) pullOn.set(action, Math.max(pullOn.get(action) ?? 0, pull))
    }
    for (const action of presses) if ((pullOn.get(action) ?? 0) < HOLDING_PULL) pullOn.set(action, 1)
    this.presses = []

    const held = [...pullOn].flatMap(([action, pull]) => (pull >= HOLDING_PULL ? [action] : []))
    const axes = Object.entries(this.axes).map(([name, { negative = '', positive = '' }]) => [
      name,
      (pullOn.get(positive) ?? 0) - (pullOn.get(negative) ?? 0),
    ])
    return { held, pressed: presses, axes: Object.fromEntries(axes) }
  }
}
