import { component } from '../world/component.ts'
import { Position } from './motion.ts'

/** A round shape, centred on `Position`. */
export const Circle = component('Circle', { radius: 8 }, { needs: [Position], nonNegative: true })

/** An upright box, centred on `Position`. */
export const Rect = component(
  'Rect',
  { width: 16, height: 16 },
  { needs: [Position], excludes: [Circle], nonNegative: true },
)
