import { component } from '../world/component.ts'

/** A shape's colour, as in CSS. The default shows on light and dark backgrounds alike. */
export const Fill = component('Fill', { color: '#8b8cd9' })

/** What to call an entity, in a game's own messages and in the engine's errors. */
export const Name = component('Name', { value: '' })
