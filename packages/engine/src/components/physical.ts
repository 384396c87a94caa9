import { component } from '../world/component.ts'

/**
 * How a body answers contacts. A pair's bounce is the product of the two, and its friction is the greater. A mass of
 * 0 means the shape's area.
 */
export const Material = component(
  'Material',
  { bounce: 1, friction: 0, mass: 0 },
  { nonNegative: ['bounce', 'friction', 'mass'] },
)

/** Multiplies gravity for one mover: 0 on a ladder, less than 1 in water, and below 0 to fall upwards. */
export const GravityScale = component('GravityScale', { value: 1 })
