import type { PlayerInput } from '../../world/input.ts'
import type { Schema } from '../../world/schema.ts'
import { actionOf, boundActions } from './bindings.ts'

/** A control that is pulled at least this far holds its actions. */
export const HOLDING_PULL = 0.4

/** Gathers what the devices do between two steps, as each player's next input. */
export class ActionBuffer {
  /** The actions of each binding, as `actionOf` names them. */
  readonly bindings = new Map<string, string[]>()
  /** How far each key, finger or stick is pulling, from 0 to 1, and on what. */
  private readonly pulls = new Map<string, { readonly actions: readonly string[]; readonly pull: number }>()
  private presses: string[] = []
  private schema: Schema = {}

  /** A key that is down through a reload stays down. */
  useSchema(schema: Schema): void {
    this.schema = schema
    this.bindings.clear()
    for (const [binding, action] of boundActions(schema)) {
      this.bindings.set(binding, [...new Set(this.actionsOf(binding)).add(action)])
    }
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
  take(): PlayerInput[] {
    const { presses } = this
    const { players: length = 1, actions = {}, axes = {} } = this.schema
    const pullOn = new Map<string, number>()
    for (const { actions, pull } of this.pulls.values()) {
      for (const action of actions) pullOn.set(action, Math.max(pullOn.get(action) ?? 0, pull))
    }
    for (const action of presses) if ((pullOn.get(action) ?? 0) < HOLDING_PULL) pullOn.set(action, 1)
    this.presses = []

    const names = Object.keys(actions)
    return Array.from({ length }, (_, player) => {
      const pullOf = (action = ''): number => pullOn.get(actionOf(player, action)) ?? 0
      const values = Object.entries(axes).map(([name, axis]) => [name, pullOf(axis.positive) - pullOf(axis.negative)])
      return {
        held: names.filter((action) => pullOf(action) >= HOLDING_PULL),
        pressed: presses.flatMap((press) => names.filter((action) => actionOf(player, action) === press)),
        axes: Object.fromEntries(values),
      }
    })
  }
}
