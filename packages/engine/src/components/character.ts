import { component, ref } from '../world/component.ts'
import { Velocity } from './motion.ts'
import { Breakable, HitArea, Solid } from './roles.ts'

/**
 * A mover that walks. Under gravity, `Velocity.x` is its walking speed and a negative `Velocity.y` is a jump.
 *
 * A game sets the first four fields: the steepest slope that it walks, in radians; the highest ledge that it steps up or
 * down and the furthest that it is nudged past a ceiling's corner, in pixels; and whether it drops through a `OneWay` solid
 * in this step. `movement` writes the rest: what it stands on, that ground's normal, and the seconds since it last stood.
 */
export const Character = component(
  'Character',
  {
    maxSlope: Math.PI / 4,
    stepHeight: 4,
    nudge: 4,
    drop: false,
    grounded: false,
    ground: ref(),
    normalX: 0,
    normalY: 0,
    airTime: 0,
  },
  { needs: [Velocity], excludes: [Solid, Breakable, HitArea], nonNegative: ['maxSlope', 'stepHeight', 'nudge'] },
)
