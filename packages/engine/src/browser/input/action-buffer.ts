import type { Point } from '../geometry/box.ts'
import type { Schema } from '../world/game.ts'
import type { Input } from '../world/input.ts'
import { shown } from '../world/wording.ts'

/** Every `KeyboardEvent.code` is a capitalised word, and none is a single letter. */
const BINDING = /^[A-Z][A-Za-z0-9]+$/

/** Gathers what the devices do between two steps, as the next step's input. */
export class ActionBuffer {
  pointer: Point | undefined
  private readonly actionsOf = new Map<string, string[]>()
  private readonly down = new Set<string>()
  private presses: string[] = []

  constructor(actions: Schema['actions'] = {}) {
    for (const [action, bindings] of Object.entries(actions)) {
      if (!Array.isArray(bindings) || !bindings.every((binding) => BINDING.test(binding))) {
        throw new Error(
          `Action "${action}" is bound to ${shown(bindings)}. Use a list like ["KeyA", "Space", "Pointer"].`,
        )
      }
      for (const binding of bindings) this.actionsOf.set(binding, [...this.actionsFor(binding), action])
    }
  }

  binds(binding: string): boolean {
    return this.actionsOf.has(binding)
  }

  /** A key that only repeats is held, but not pressed again. */
  bindingDown(binding: string, repeats = false): void {
    this.down.add(binding)
    if (!repeats) this.presses.push(...this.actionsFor(binding))
  }

  bindingUp(binding: string): void {
    this.down.delete(binding)
  }

  releaseAll(): void {
    this.down.clear()
  }

  press(action: string): void {
    this.presses.push(action)
  }

  /** The input since the last call. A tap that is already over still counts as held, for this one step. */
  take(): Input {
    const { presses, pointer } = this
    const held = new Set([...[...this.down].flatMap((binding) => this.actionsFor(binding)), ...presses])
    this.presses = []
    this.pointer = undefined
    return { held: [...held], pressed: presses, pointer }
  }

  private actionsFor(binding: string): readonly string[] {
    return this.actionsOf.get(binding) ?? []
  }
}
