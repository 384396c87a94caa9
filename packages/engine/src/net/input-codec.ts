import { digitalAxis } from '../world/controls.ts'
import type { PlayerInput } from '../world/input.ts'
import type { Axes, Schema } from '../world/schema.ts'
import type { WireInput } from './messages.ts'

/** One player's input for one tick, in each form that a match needs. */
export interface CodedInput {
  readonly input: PlayerInput
  readonly wire: WireInput
  /** Equal for equal inputs. */
  readonly key: string
}

export const AT_REST: CodedInput = { input: {}, wire: [], key: '[]' }

/** Turns inputs into their short form and back, and loses nothing that a game can see. */
export class InputCodec {
  private readonly actions: readonly string[]
  private readonly axes: readonly (readonly [name: string, ends: Axes<string>[string]])[]

  constructor({ actions = {}, axes = {} }: Schema) {
    this.actions = Object.keys(actions)
    this.axes = Object.entries(axes)
  }

  /** Takes an input that has been checked. An action that is pressed twice counts once. */
  encode({ held = [], pressed = [], axes = {}, pointer }: PlayerInput): CodedInput {
    const placesOf = (names: readonly string[]): number[] =>
      this.actions.flatMap((action, place) => (names.includes(action) ? place : []))
    const analogue = this.axes.flatMap(([name, ends], place): [number, number][] => {
      const digital = digitalAxis(ends, held)
      const value = axes[name] ?? digital
      return value === digital ? [] : [[place, value]]
    })
    return this.decode([placesOf(held), analogue, placesOf(pressed), pointer ? coordinatesOf(pointer) : []])
  }

  decode([held = [], axes = [], pressed = [], pointer = []]: WireInput): CodedInput {
    const namesAt = (places: readonly number[]): string[] => [...new Set(places)].map((at) => itemAt(this.actions, at))
    const [x, y, screenX, screenY] = pointer
    const input = {
      held: namesAt(held),
      pressed: namesAt(pressed),
      axes:
        axes.length > 0 ? Object.fromEntries(axes.map(([at, value]) => [itemAt(this.axes, at)[0], value])) : undefined,
      pointer: pointer.length > 0 ? { x, y, screenX, screenY } : undefined,
    }
    const wire = [held, axes, pressed, pointer]
    while (wire.at(-1)?.length === 0) wire.pop()
    return { input, wire: wire as unknown as WireInput, key: JSON.stringify(wire) }
  }

  /** The best guess at the next tick's input: what is held stays held, but a press or a move does not come again. */
  predictionAfter(coded: CodedInput): CodedInput {
    const [held, axes] = coded.wire
    return coded.wire.length > 2 ? this.decode([held, axes]) : coded
  }
}

function coordinatesOf({ x, y, screenX = x, screenY = y }: NonNullable<PlayerInput['pointer']>): number[] {
  return screenX === x && screenY === y ? [x, y] : [x, y, screenX, screenY]
}

function itemAt<Item>(list: readonly Item[], place: number): Item {
  if (place < list.length) return list[place]
  throw new Error('It has an action or an axis that the game lacks.')
}
