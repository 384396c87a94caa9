import { type Component, component, ref } from '../world/component.ts'

const DEFAULTS = { to: ref(), x: 0, y: 0, turns: false, angle: 0 }

/**
 * Keeps an entity `x` and `y` from another, and despawns it when that dies. The offset turns with the other's
 * `Rotation`. With `turns`, so does the entity's own `Rotation`, which stays `angle` ahead.
 */
export const Attached: Component<typeof DEFAULTS> = Object.assign(
  component('Attached', DEFAULTS, { system: 'attachments' }),
  { isCarried: true },
)
