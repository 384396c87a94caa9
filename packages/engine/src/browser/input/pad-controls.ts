import { HOLDING_PULL } from './action-buffer.ts'
import type { Pad } from './pads.ts'

/** In the order of the standard layout, with an Xbox pad's names. */
const BUTTONS = 'A B X Y LB RB LT RT Back Start LS RS Up Down Left Right'.split(' ')

const DIRECTIONS = ['Left', 'Right', 'Up', 'Down']

export const PAD_BINDING = new RegExp(`^Pad([1-4])?(?:(${BUTTONS.join('|')})|(Right)?Stick(${DIRECTIONS.join('|')}))$`)

/** A control must come back this far before it can be pressed again, so that a trembling stick is one press. */
const RELEASED_PULL = HOLDING_PULL / 2

export interface Control {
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
  const [, player = 0, button, rightStick, way] = PAD_BINDING.exec(binding) ?? []
  const pullOf = ({ buttons, axes }: Pad): number => {
    if (button) return buttons[BUTTONS.indexOf(button)] ?? 0
    // The zone is round, and the rest is stretched to start from zero, so a stick neither snaps to an axis nor jumps.
    const [x = 0, y = 0] = axes.slice(rightStick ? 2 : 0)
    const tilt = Math.hypot(x, y)
    return tilt > deadZone
      ? ([-x, x, -y, y][DIRECTIONS.indexOf(way)] / tilt) * Math.min((tilt - deadZone) / (1 - deadZone), 1)
      : 0
  }
  return { player: Number(player), pullOf, isDown: true }
}
