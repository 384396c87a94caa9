import { checkedOptions, type Rule } from '../../world/arguments.ts'
import type { Device } from './input-context.ts'
import { type Control, controlOf, PAD_BINDING, polled } from './pad-controls.ts'
import { Pads } from './pads.ts'

const DEAD_ZONE: Rule = {
  wanted: 'from 0 to below 1',
  accepts: (zone) => typeof zone === 'number' && zone >= 0 && zone < 1,
}

/** For `play`: reads gamepads. A stick within `deadZone` of its middle is at rest. */
export function gamepad(options: { readonly deadZone?: number } = {}): Device {
  const { deadZone = 0.2 } = checkedOptions('gamepad', options, { deadZone: DEAD_ZONE })
  return {
    bindings: PAD_BINDING,
    connect(context) {
      const { buffer } = context
      const controls = new Map<string, Control>()
      const seats = new Pads()
      return () => {
        const pads = seats.read()
        for (const binding of buffer.bindings.keys()) {
          if (!PAD_BINDING.test(binding)) continue
          const control = controls.get(binding) ?? controlOf(binding, deadZone)
          controls.set(binding, control)
          const { pull, isPressed } = polled(control, pads)
          const actions = context.claims(binding) ? buffer.actionsOf(binding) : []
          buffer.hold(binding, actions, pull)
          if (isPressed) buffer.press(actions)
        }
      }
    },
  }
}
