import { component } from '../world/component.ts'

/** A shape's colour, as in CSS. The default shows on light and dark backgrounds alike. */
export const Fill = component('Fill', { color: '#8b8cd9' })

/**
 * How an entity is drawn, with no effect on what it hits. A higher `order` is in front, `rotation` is in radians
 * clockwise, a negative scale mirrors, and `fixed` ignores the camera. Parallax is the share of the camera's motion that
 * shows, and `additive` adds light to what is behind.
 */
export const Look = component('Look', {
  order: 0,
  opacity: 1,
  rotation: 0,
  scaleX: 1,
  scaleY: 1,
  fixed: false,
  parallaxX: 1,
  parallaxY: 1,
  additive: false,
})

/** What to call an entity, in a game's own messages and in the engine's errors. */
export const Name = component('Name', { value: '' })
