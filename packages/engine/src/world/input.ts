import { checked, OBJECT } from './arguments.ts'
import type { Action, Axis, Schema, Size } from './schema.ts'
import { listed, shown } from './wording.ts'

/** Everything that enters a world from outside in one tick. */
export interface Input<S extends Schema = Schema> {
  /** The actions that are down. */
  readonly held?: readonly Action<S>[]
  /** New presses. An action named twice is pressed in this tick and again in the next. */
  readonly pressed?: readonly Action<S>[]
  /** Values from -1 to 1. An axis that is left out follows its two actions. */
  readonly axes?: { readonly [Name in Axis<S>]?: number }
  /** Where the pointer has moved to. Its place on the screen is the same unless it is given. */
  readonly pointer?: { readonly x: number; readonly y: number; readonly screenX?: number; readonly screenY?: number }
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

export interface ControlsData {
  readonly pointer: Pointer
  readonly held: readonly string[]
  readonly pressed: readonly string[]
  /** What was held in the tick before. */
  readonly wasHeld?: readonly string[]
  /** Whether a system has ever asked for a release. From then on, what is held affects the future. */
  readonly hearsReleases?: boolean
  /** Presses for the next ticks. */
  readonly queued: readonly string[]
  readonly axes: Readonly<Record<string, number>>
}

const INPUT_FIELDS = ['held', 'pressed', 'axes', 'pointer', 'size']

/** The state of a game's controls in the current tick. */
export class Controls {
  private actions: NonNullable<Schema['actions']> = {}
  private axes: NonNullable<Schema['axes']> = {}
  private now: ControlsData = {
    pointer: { x: 0, y: 0, screenX: 0, screenY: 0, moved: false },
    held: [],
    pressed: [],
    queued: [],
    axes: {},
  }

  constructor(schema: Schema) {
    this.useSchema(schema)
  }

  get pointer(): Pointer {
    return this.now.pointer
  }

  useSchema({ actions = {}, axes = {} }: Schema): void {
    for (const [name, axis] of Object.entries(axes)) {
      for (const [end, action] of Object.entries(axis)) {
        checkKnown(`end of axis "${name}":`, end, { negative: 0, positive: 0 })
        checkKnown('action', action, actions)
      }
    }
    this.actions = actions
    this.axes = axes
  }

  /** Takes a tick's input, which has been checked. Adding 0 turns -0 into 0, as a recording would. */
  accept(input: Input): void {
    const pressed = [...this.now.queued, ...(input.pressed ?? [])]
    const { x, y, screenX = x, screenY = y } = input.pointer ?? this.pointer
    const axes = Object.entries(input.axes ?? {}).flatMap(([name, value]) =>
      value === undefined ? [] : [[name, value + 0]],
    )
    this.now = {
      ...this.now,
      wasHeld: this.now.held,
      pointer: { x: x + 0, y: y + 0, screenX: screenX + 0, screenY: screenY + 0, moved: Boolean(input.pointer) },
      held: [...(input.held ?? [])],
      pressed,
      queued: pressed.filter((action, at) => pressed.indexOf(action) !== at),
      axes: Object.fromEntries(axes),
    }
  }

  held(action: string): boolean {
    checkKnown('action', action, this.actions)
    return this.now.held.includes(action)
  }

  pressed(action: string): boolean {
    checkKnown('action', action, this.actions)
    return this.now.pressed.includes(action)
  }

  released(action: string, isInSystem: boolean): boolean {
    if (isInSystem && !this.now.hearsReleases) this.now = { ...this.now, hearsReleases: true }
    return !this.held(action) && (this.pressed(action) || this.now.wasHeld?.includes(action) === true)
  }

  axis(name: string): number {
    checkKnown('axis', name, this.axes)
    const { negative = '', positive = '' } = this.axes[name]
    const { axes, held } = this.now
    return axes[name] ?? Number(held.includes(positive)) - Number(held.includes(negative))
  }

  save(): ControlsData {
    return this.now
  }

  load(data: ControlsData): void {
    this.now = data
  }

  checkActions(actions: readonly string[]): void {
    if (!Array.isArray(actions)) throw new Error(`Expected a list of actions, but got ${shown(actions)}.`)
    for (const action of actions) checkKnown('action', action, this.actions)
  }

  check(input: Input): void {
    const { held = [], pressed = [], axes = {}, pointer } = checked('The input of a step', input, OBJECT)
    const stray = Object.keys(input).find((field) => !INPUT_FIELDS.includes(field))
    if (stray) throw new Error(`Input has no field "${stray}". Its fields: ${listed(INPUT_FIELDS)}.`)
    this.checkActions(held)
    this.checkActions(pressed)
    for (const [name, value = 0] of Object.entries(checked('Input.axes', axes, OBJECT))) {
      checkKnown('axis', name, this.axes)
      if (!(Number.isFinite(value) && Math.abs(value) <= 1)) {
        throw new Error(`Axis "${name}" is ${shown(value)}, but must be from -1 to 1.`)
      }
    }
    if (pointer && ![pointer.x, pointer.y, pointer.screenX ?? 0, pointer.screenY ?? 0].every(Number.isFinite)) {
      throw new Error(`The pointer is at ${shown([pointer.x, pointer.y])}, but x and y must be finite numbers.`)
    }
  }
}

function checkKnown(kind: string, name: string, known: object): void {
  if (Object.hasOwn(known, name)) return
  throw new Error(`Unknown ${kind} ${shown(name)}. This game has: ${listed(Object.keys(known))}.`)
}
