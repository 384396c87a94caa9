import { between, checked } from '../world/arguments.ts'
import type { Schema } from '../world/schema.ts'
import type { Playing } from './play.ts'
import { sessionOf } from './session.ts'

/** Slow motion below 1, and fast forward up to 16. Only the number of steps in a second changes. */
export function setSpeed<S extends Schema>(playing: Playing<S>, speed: number): void {
  sessionOf(playing).speed = checked('The speed', speed, between(0, 16))
}
