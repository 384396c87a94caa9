import { Position } from '../../components/motion.ts'
import type { Entity } from '../../world/entity.ts'
import type { Kernel } from '../../world/kernel.ts'
import { DT } from '../../world/world.ts'
import { type Bodies, MOVING } from './bodies.ts'
import { copyRuns } from './runs.ts'

/** Takes every body to the end of the step, and writes its `Position`, unless the game has done so meanwhile. */
export function writeBack(kernel: Kernel, bodies: Bodies, gameHasRun: boolean): void {
  const { runs, x, y, traces } = bodies
  const position = kernel.peek(Position)
  const table = kernel.storage.table(Position)
  for (let at = 0; at < runs.length; at += 2) advance(bodies, runs[at], runs[at + 1])
  traces.rewind(bodies.clock)
  bodies.now = 0

  const isTeleported = (e: Entity): boolean => position.x[e] !== traces.startX[e] || position.y[e] !== traces.startY[e]
  const kept = gameHasRun ? bodies.moving.filter(isTeleported).map((e) => [e, position.x[e], position.y[e]]) : []
  copyRuns(runs, x, position.x)
  copyRuns(runs, y, position.y)
  for (const [e, keptX, keptY] of kept) {
    position.x[e] = keptX
    position.y[e] = keptY
  }
  table.motions++
  // One that has lost its `Velocity` is static again, and may have been indexed where it began the step.
  if (gameHasRun && kernel.queries.find(MOVING) !== bodies.moving) {
    for (const e of bodies.moving) if (!bodies.stillMoves(e)) table.noteWrite(e)
  }
}

function advance({ x, y, vx, vy, clock }: Bodies, from: number, to: number): void {
  // Local copies: V8 would reload an imported constant in every iteration.
  const seconds = DT
  for (let e = from; e < to; e++) {
    const timeLeft = seconds - clock[e]
    x[e] += vx[e] * timeLeft
    y[e] += vy[e] * timeLeft
  }
}
