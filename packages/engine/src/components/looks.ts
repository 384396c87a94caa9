import { component } from '../world/component.ts'
import { Position } from './motion.ts'

/** A shape's colour, as in CSS. The default shows on light and dark backgrounds alike. */
export const Fill = component('Fill', { color: '#8b8cd9' })

/** A line along a shape's edge. */
export const Outline = component('Outline', { color: '#ffffff', width: 1 }, { nonNegative: ['width'] })

/** A line of text, centred on `Position`. `size` is its height in pixels. */
export const Text = component(
  'Text',
  { value: '', color: '#ffffff', size: 16 },
  { needs: [Position], nonNegative: ['size'] },
)

/** What to call an entity, in a game's own messages and in the engine's errors. */
export const Name = component('Name', { value: '' })
