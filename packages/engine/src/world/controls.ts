import { checked, checkNoMore, OBJECT, oneOf } from './arguments.ts'
import type { Player, PlayerInput, Pointer } from './input.ts'
import type { Axes, Schema } from './schema.ts'
import { listed, shown } from './wording.ts'

export interface ControlsData {
  readonly pointer: Pointer
  readonly held: readonly string[]
  readonly pressed: readonly string[]
  /** What was held in the tick before. */
  readonly wasHeld?: readonly string[]
  /** Whether a system has ever asked for a release. From then on, what is held affects the future. */
  readonly hearsReleases?: boolean
  readonly joined?: boolean
  /** Presses for the next ticks. */
  readonly queued: readonly string[]
  readonly axes: Readonly<Record<string, number>>
}

export const PLAYER_FIELDS = ['held', 'pressed', 'axes', 'pointer', 'presence']

const AT_REST: ControlsData = {
  pointer: { x: 0, y: 0, screenX: 0, screenY: 0, moved: false },
  held: [],
  pressed: [],
  queued: [],
  axes: {},
}

/** The state of one player's controls in the current tick. */
export class Controls implements Player {
  private actions: NonNullable<Schema['actions']> = {}
  private axes: NonNullable<Schema['axes']> = {}
  private now = AT_REST

  constructor(private readonly isInSystem?: () => boolean) {}

  get pointer(): Pointer {
    return this.now.pointer
  }

  get joined(): boolean {
    return this.now.joined === true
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
  accept({ held = [], pressed: presses = [], axes: given, pointer, presence }: PlayerInput = {}): void {
    const { now } = this
    const pressed = now.queued.concat(presses)
    const { x, y, screenX = x, screenY = y } = pointer ?? now.pointer
    const axes: Record<string, number> = {}
    for (const name in given) if (given[name] !== undefined) axes[name] = given[name] + 0
    this.now = {
      pointer: { x: x + 0, y: y + 0, screenX: screenX + 0, screenY: screenY + 0, moved: Boolean(pointer) },
      held: held.slice(),
      pressed,
      wasHeld: now.held,
      hearsReleases: now.hearsReleases,
      joined: presence ? presence === 'joined' : now.joined,
      queued: pressed.filter((action, at) => pressed.indexOf(action) !== at),
      axes,
    }
  }

  held(action: string, ...more: []): boolean {
    return this.isAmong(this.now.held, 'held', action, more)
  }

  pressed(action: string, ...more: []): boolean {
    return this.isAmong(this.now.pressed, 'pressed', action, more)
  }

  released(action: string, ...more: []): boolean {
    if (this.isInSystem?.() && !this.now.hearsReleases) this.now = { ...this.now, hearsReleases: true }
    return (this.isAmong(this.now.wasHeld, 'released', action, more) || this.pressed(action)) && !this.held(action)
  }

  axis(name: string): number {
    checkKnown('axis', name, this.axes)
    return this.now.axes[name] ?? digitalAxis(this.axes[name], this.now.held)
  }

  save(): ControlsData {
    return this.now
  }

  load(data = AT_REST): void {
    this.now = data
  }

  checkActions(actions: readonly string[]): void {
    if (!Array.isArray(actions)) throw new Error(`Expected a list of actions, but got ${shown(actions)}.`)
    for (const action of actions) checkKnown('action', action, this.actions)
  }

  /** Any further `fields` are for the caller to check. */
  check(input: PlayerInput = {}, fields = PLAYER_FIELDS): void {
    const { held = [], pressed = [], axes = {}, pointer, presence } = checked('The input of a step', input, OBJECT)
    const stray = Object.keys(input).find((field) => !fields.includes(field))
    if (stray) throw new Error(`Input has no field "${stray}". Its fields: ${listed(fields)}.`)
    if (presence) checked('The presence', presence, oneOf(['joined', 'left']))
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

  private isAmong(actions: readonly string[] | undefined, method: string, action: string, more: []): boolean {
    if (more.length > 0) checkNoMore(method, 'one action', more, 'string')
    checkKnown('action', action, this.actions)
    return actions?.includes(action) === true
  }
}

/** An axis that is given no value of its own: -1, 0 or 1, by which of its actions are held. */
export function digitalAxis({ negative = '', positive = '' }: Axes<string>[string], held: readonly string[]): number {
  return Number(held.includes(positive)) - Number(held.includes(negative))
}

function checkKnown(kind: string, name: string, known: object): void {
  if (Object.hasOwn(known, name)) return
  throw new Error(`Unknown ${kind} ${shown(name)}. This game has: ${listed(Object.keys(known))}.`)
}
