import { component } from '../world/component.ts'

/** An obstacle. With `Velocity` it is kinematic, like a paddle: it pushes and is never pushed. */
export const Solid = component('Solid')

/** A solid that loses a hit at each contact, and is despawned at the instant that it has none left. */
export const Breakable = component('Breakable', { hits: 1 })

/** A sensor: it reports overlaps with other shapes. It neither blocks nor is blocked. */
export const HitArea = component('HitArea')

/** Makes a solid block only what comes from above, like a ledge that can be jumped through. */
export const OneWay = component('OneWay')

/**
 * What an entity is and what it hits, each as names with spaces or commas between. Two entities meet only if each
 * hits something that the other is; `'*'` hits everything. The walls of the stage ignore layers.
 */
export const Layer = component('Layer', { is: 'default', hits: '*' })
