import { Touching } from '../components/physical.ts'
import { MOVERS } from '../components/roles.ts'
import { PARALLEL } from './allowed.ts'
import type { Arena } from './arena.ts'
import type { Surroundings } from './surroundings.ts'
import { GROUND_COSINE } from './touches.ts'

const WATCHED = [Touching, ...MOVERS]

/** Fills in `Touching` at the end of a step. */
export function noteTouching({ kernel, bodies }: Arena, touches: Surroundings): void {
  const watched = kernel.queries.find(WATCHED)
  const { left, right, top, bottom } = kernel.peek(Touching)
  for (let index = 0; index < watched.length; index++) {
    const e = watched[index]
    left[e] = right[e] = top[e] = bottom[e] = false
    if (e >= bodies.count || bodies.isMover[e] === 0 || !bodies.takesPart(e)) continue
    touches.survey(e)
    left[e] = isStopped(touches, -1, 0)
    right[e] = isStopped(touches, 1, 0)
    top[e] = isStopped(touches, 0, -1)
    bottom[e] = isStopped(touches, 0, 1)
  }
}

/** Whether a way is barred by a surface that is within 45° of facing it, or by two steeper ones that form a wedge. */
function isStopped({ list, count }: Surroundings, wayX: number, wayY: number): boolean {
  // On each hand, the most that a surface leans against that way, as a tangent.
  let oneHand = Number.NEGATIVE_INFINITY
  let otherHand = Number.NEGATIVE_INFINITY
  for (let at = 0; at < count; at++) {
    const { blocks, onSharpCorner, normalX, normalY } = list[at]
    if (!blocks || onSharpCorner) continue
    const against = -(normalX * wayX + normalY * wayY)
    const across = normalX * wayY - normalY * wayX
    if (against > GROUND_COSINE) return true
    if (across > 0) oneHand = Math.max(oneHand, against / across)
    if (across < 0) otherHand = Math.max(otherHand, against / -across)
  }
  return oneHand + otherHand > PARALLEL
}
