import { checkedOptions, type Rule } from '../../world/arguments.ts'
import { HOLDING_PULL } from './action-buffer.ts'
import { type Pad, Pads } from './pads.ts'
import type { Device } from './station.ts'

/** In the order of the standard layout, with an Xbox pad's names. */
const BUTTONS = 'A B X Y LB RB LT RT Back Start LS RS Up Down Left Right'.split(' ')
const WAYS = ['Left', 'Right', 'Up', 'Down']
const BINDING = new RegExp(`^Pad([1-4])?(?:(${BUTTONS.join('|')})|(Right)?Stick(${WAYS.join('|')}))$`)
/** A control must come back this far before it can be pressed again, so that a trembling stick is one press. */
const RELEASED_PULL = HOLDING_PULL / 2
const DEAD_ZONE: Rule = {
  wanted: 'from 0 to below 1',
  accepts: (zone) => typeof zone === 'number' && zone >= 0 && zone < 1,
}

/** For `play`: reads gamepads. A stick within `deadZone` of its middle is at rest. */
export function gamepad(options: { readonly deadZone?: number } = {}): Device {
  const { deadZone = 0.2 } = checkedOptions('gamepad', options, { deadZone: DEAD_ZONE })
  return {
    bindings: BINDING,
    connect(station) {
      const { buffer } = station
      const controls = new Map<string, Control>()
      const seats = new Pads()
      return () => {
        const pads = seats.read()
        for (const binding of buffer.bindings.keys()) {
          if (!BINDING.test(binding)) continue
          const control = controls.get(binding) ?? controlOf(binding, deadZone)
          controls.set(binding, control)
          const { pull, isPressed } = polled(control, pads)
          const actions = station.claims(binding) ? buffer.actionsOf(binding) : []
          buffer.hold(binding, actions, pull)
          if (isPressed) buffer.press(actions)
        }
      }
    },
  }
}

interface Control {
  /** From 1, or 0 for any pad. */
  readonly player: number
  readonly pullOf: (pad: Pad) => number
  /** At first it is taken to be, so that the press that started a game is not also its first. */
  isDown: boolean
}

/** How far a control is pulled, and whether that is a new press. */
export function polled(control: Control, pads: readonly (Pad | undefined)[]): { pull: number; isPressed: boolean } {
  const { player, pullOf, isDown } = control
  const own = player ? pads.slice(player - 1, player) : pads
  const pull = Math.max(0, ...own.map((pad) => (pad ? pullOf(pad) : 0)))
  control.isDown = pull >= (isDown ? RELEASED_PULL : HOLDING_PULL)
  return { pull, isPressed: control.isDown && !isDown }
}

export function controlOf(binding: string, deadZone: number): Control {
  const [, player = 0, button, rightStick, way] = BINDING.exec(binding) ?? []
  const pullOf = ({ buttons, axes }: Pad): number => {
    if (button) return buttons[BUTTONS.indexOf(button)] ?? 0
    // The zone is round, and the rest is stretched to start from zero, so a stick neither snaps to an axis nor jumps.
    const [x = 0, y = 0] = axes.slice(rightStick ? 2 : 0)
    const tilt = Math.hypot(x, y)
    return tilt > deadZone
      ? ([-x, x, -y, y][WAYS.indexOf(way)] / tilt) * Math.min((tilt - deadZone) / (1 - deadZone), 1)
      : 0
  }
  return { player: Number(player), pullOf, isDown: true }
}
