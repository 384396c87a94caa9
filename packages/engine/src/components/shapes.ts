import { component } from '../world/component.ts'
import { Position } from './motion.ts'

/** A round shape, centred on `Position`. */
export const Circle = component('Circle', { radius: 8 }, { needs: [Position], nonNegative: ['radius'] })

/** An upright box, centred on `Position`. */
export const Rect = component(
  'Rect',
  { width: 16, height: 16 },
  { needs: [Position], excludes: [Circle], nonNegative: ['width', 'height'] },
)

/**
 * A line with round ends, for slanted walls. Its ends are measured from `Position`. It can be a `Solid`, a `Breakable`
 * or a `HitArea`, but not a mover.
 */
export const Segment = component(
  'Segment',
  { x1: 0, y1: 0, x2: 0, y2: 0, radius: 0 },
  { needs: [Position], excludes: [Circle, Rect], nonNegative: ['radius'] },
)
