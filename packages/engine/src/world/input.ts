import type { Action, Axis, Schema, Size } from './game.ts'
import { listed, shown } from './wording.ts'

/** Everything that enters a world from outside in one tick. */
export interface Input<S extends Schema = Schema> {
  /** The actions that are down. */
  readonly held?: readonly Action<S>[]
  /** New presses. An action named twice is pressed in this tick and again in the next. */
  readonly pressed?: readonly Action<S>[]
  /** Values from -1 to 1. An axis that is left out follows its two actions. */
  readonly axes?: { readonly [Name in Axis<S>]?: number }
  /** Where the pointer has moved to, on the stage. */
  readonly pointer?: { readonly x: number; readonly y: number }
  /** The stage's new size. */
  readonly size?: Size
}

/** Where the pointer was last seen on the stage, and whether that was in this tick. */
export interface Pointer {
  readonly x: number
  readonly y: number
  readonly moved: boolean
}

const INPUT_FIELDS = ['held', 'pressed', 'axes', 'pointer', 'size']

/** The state of a game's controls in the current tick. */
export class Controls {
  pointer: Pointer = { x: 0, y: 0, moved: false }
  private readonly actions: NonNullable<Schema['actions']>
  private readonly axes: NonNullable<Schema['axes']>
  private heldNow: readonly string[] = []
  private pressedNow: readonly string[] = []
  private queuedPresses: readonly string[] = []
  private axesNow: NonNullable<Input['axes']> = {}

  constructor({ actions = {}, axes = {} }: Schema) {
    this.actions = actions
    this.axes = axes
    for (const { negative, positive } of Object.values(axes)) this.checkActions([negative, positive])
  }

  /** Takes a tick's input. Bad input is refused whole. */
  accept(input: Input): void {
    this.check(input)
    const presses = [...this.queuedPresses, ...(input.pressed ?? [])]
    this.pressedNow = presses
    this.queuedPresses = presses.filter((action, at) => presses.indexOf(action) !== at)
    this.heldNow = [...(input.held ?? [])]
    this.axesNow = { ...input.axes }
    const { x, y } = input.pointer ?? this.pointer
    this.pointer = { x, y, moved: input.pointer !== undefined }
  }

  held(action: string): boolean {
    checkKnown('action', action, this.actions)
    return this.heldNow.includes(action)
  }

  pressed(action: string): boolean {
    checkKnown('action', action, this.actions)
    return this.pressedNow.includes(action)
  }

  axis(name: string): number {
    checkKnown('axis', name, this.axes)
    const { negative, positive } = this.axes[name]
    return this.axesNow[name] ?? Number(this.held(positive)) - Number(this.held(negative))
  }

  checkActions(actions: readonly string[]): void {
    if (!Array.isArray(actions)) throw new Error(`Expected a list of actions, but got ${shown(actions)}.`)
    for (const action of actions) checkKnown('action', action, this.actions)
  }

  private check(input: Input): void {
    const { held = [], pressed = [], axes = {}, pointer } = input
    const stray = Object.keys(input).find((field) => !INPUT_FIELDS.includes(field))
    if (stray) throw new Error(`Input has no field "${stray}". Its fields: ${listed(INPUT_FIELDS)}.`)
    this.checkActions(held)
    this.checkActions(pressed)
    for (const [name, value = 0] of Object.entries(axes)) {
      checkKnown('axis', name, this.axes)
      if (!(Number.isFinite(value) && Math.abs(value) <= 1)) {
        throw new Error(`Axis "${name}" is ${shown(value)}, but must be from -1 to 1.`)
      }
    }
    if (pointer && !(Number.isFinite(pointer.x) && Number.isFinite(pointer.y))) {
      throw new Error(`The pointer is at ${shown([pointer.x, pointer.y])}, but x and y must be finite numbers.`)
    }
  }
}

function checkKnown(kind: string, name: string, known: object): void {
  if (Object.hasOwn(known, name)) return
  throw new Error(`Unknown ${kind} ${shown(name)}. This game has: ${listed(Object.keys(known))}.`)
}
