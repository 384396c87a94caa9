import { component } from '../world/component.ts'

/** Where an entity's centre is, in pixels from the stage's top left. Writing it is a teleport. */
export const Position = component('Position', { x: 0, y: 0 })

/** Pixels per second. */
export const Velocity = component('Velocity', { x: 0, y: 0 }, { needs: [Position] })
