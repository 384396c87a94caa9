import { component } from '../world/component.ts'
import { Position } from './motion.ts'

/** A shape's colour, as in CSS. The default shows on light and dark backgrounds alike. */
export const Fill = component('Fill', { color: '#8b8cd9' })

/** A line along a shape's edge. */
export const Outline = component('Outline', { color: '#ffffff', width: 1 }, { nonNegative: ['width'] })

/** Text at `Position`. `size` is a line's height, `font` a CSS font family, and `align` left, center or right. */
export const Text = component(
  'Text',
  { value: '', color: '#ffffff', size: 16, font: 'system-ui, sans-serif', align: 'center' },
  { needs: [Position], nonNegative: ['size'] },
)

/**
 * A picture centred on `Position`: a `frame` of a loaded sheet or, given a `tag`, that animation. `animation` keeps
 * `seconds`, the time for which the tag in `playing` has run.
 */
export const Sprite = component(
  'Sprite',
  { sheet: '', frame: 0, tag: '', speed: 1, seconds: 0, playing: '' },
  { needs: [Position], nonNegative: ['frame', 'speed'] },
)

/**
 * How an entity is drawn, with no effect on what it hits. A higher `order` is in front, `rotation` is in radians
 * clockwise, a negative scale mirrors, and `fixed` ignores the camera.
 */
export const Look = component('Look', { order: 0, opacity: 1, rotation: 0, scaleX: 1, scaleY: 1, fixed: false })

/** What to call an entity, in a game's own messages and in the engine's errors. */
export const Name = component('Name', { value: '' })
