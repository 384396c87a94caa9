import { Enter, Hit, World } from '@carom/engine'
import { sandbox } from '../game.ts'
import { partsOf } from '../scene/parts.ts'
import { type Shape, shapeOf } from '../scene/shape.ts'

type Interaction = 'reports' | 'bounces' | 'nothing'

/** Stand-ins start this far to each side, and cross in so many steps. */
const START = 30
const STEPS = 6
const TRIANGLE = [
  { x: 0, y: -10 },
  { x: 10, y: 10 },
  { x: -10, y: 10 },
]
const SIZES = { width: 20, height: 20, radius: 10, y1: -10, y2: 10, points: TRIANGLE }

const known = new Map<string, Interaction>()

/** What the engine does when two shapes meet, going by their kinds and forms alone. */
export function interactionOf(a: Shape, b: Shape): Interaction {
  const key = [a.kind, a.form, b.kind, b.form].join()
  const answer = known.get(key) ?? headOn(a, b)
  known.set(key, answer)
  return answer
}

/** Sends a stand-in for each through the other, in the sandbox's own game, and sees which events come. */
function headOn(a: Shape, b: Shape): Interaction {
  const world = new World(sandbox())
  const spawn = ({ form, kind }: Shape, x: number): unknown =>
    world.spawn(...partsOf(shapeOf({ form, kind, name: kind, ...SIZES, x, y: 0, vx: (-2 * x) / (STEPS * world.dt) })))
  spawn(a, -START)
  spawn(b, START)
  for (let step = 0; step < STEPS; step++) {
    world.step()
    if (world.events(Hit).length > 0) return 'bounces'
    if (world.events(Enter).length > 0) return 'reports'
  }
  return 'nothing'
}
