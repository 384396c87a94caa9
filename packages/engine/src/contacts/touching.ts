import { Touching } from '../components/physical.ts'
import { MOVERS } from '../components/roles.ts'
import type { Arena } from './arena.ts'
import type { Surroundings } from './surroundings.ts'
import { GROUND_COSINE } from './touches.ts'

const WATCHED = [Touching, ...MOVERS]

/** Fills in `Touching` at the end of a step. A slope counts for the side that it faces most; one at 45° for both. */
export function noteTouching({ kernel, bodies }: Arena, touches: Surroundings): void {
  const watched = kernel.queries.find(WATCHED)
  const { left, right, top, bottom } = kernel.peek(Touching)
  for (let index = 0; index < watched.length; index++) {
    const e = watched[index]
    left[e] = right[e] = top[e] = bottom[e] = false
    if (e >= bodies.count || bodies.isMover[e] === 0 || !bodies.takesPart(e)) continue
    touches.survey(e)
    for (let at = 0; at < touches.count; at++) {
      const { blocks, onSharpCorner, normalX, normalY } = touches.list[at]
      if (!blocks || onSharpCorner) continue
      left[e] ||= normalX > GROUND_COSINE
      right[e] ||= normalX < -GROUND_COSINE
      top[e] ||= normalY > GROUND_COSINE
      bottom[e] ||= normalY < -GROUND_COSINE
    }
  }
}
