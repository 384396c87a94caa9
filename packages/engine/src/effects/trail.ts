import { Position } from '../components/motion.ts'
import { Look } from '../drawing/look.ts'
import { Point } from '../geometry/box.ts'
import { straightUntil, tracesOf } from '../physics/state/traces.ts'
import type { Entity } from '../world/entity.ts'
import { kernelOf } from '../world/kernel.ts'
import { DT, type World } from '../world/world.ts'
import type { Effect } from './active-effects.ts'

/** How much lower a trail's order is than its entity's. */
const BEHIND = 0.5

/** The piece of a trail that follows an entity's path in the last step. There is none for a teleport. */
export function trailPiece(world: World, e: Entity, width: number, color: string, seconds: number): Effect {
  const traces = tracesOf(world)
  const order = (world.has(e, Look) ? kernelOf(world).peek(Look).order[e] : 0) - BEHIND
  const corners: (Point & { time: number })[] = []
  if (traces.tick === world.tick - 1 && traces.leadsTo(e, kernelOf(world).store(Position))) {
    for (let time = 0; corners.at(-1)?.time !== DT; time = straightUntil(traces, e, time)) {
      const corner = Object.assign(new Point(), { time })
      traces.pointAt(e, time, corner)
      corners.push(corner)
    }
  }
  return {
    draw(list, share, { calm }) {
      const age = share * seconds
      for (let index = 1; !calm && index < corners.length && corners[index - 1].time < age; index++) {
        // In its first step, the piece grows with the entity rather than running ahead of it.
        const [from, to] = [corners[index - 1], corners[index]]
        const grown = Math.min((age - from.time) / (to.time - from.time), 1)
        const [x, y] = [from.x + (to.x - from.x) * grown, from.y + (to.y - from.y) * grown]
        list.line(from.x, from.y, x, y, width * (1 - share), color, { order })
      }
    },
  }
}
