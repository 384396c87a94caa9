import { Position } from '../../components/motion.ts'
import type { Kernel } from '../../world/kernel.ts'
import { DT } from '../../world/world.ts'
import type { Bodies } from './bodies.ts'

/** Takes every body to the end of the step, and writes its `Position`, unless the game has done so meanwhile. */
export function writeBack(kernel: Kernel, bodies: Bodies, gameHasRun: boolean): void {
  const { moving, x, y, vx, vy, clock } = bodies
  const { startX, startY } = bodies.traces
  const { x: positionX, y: positionY } = kernel.peek(Position)
  const table = kernel.storage.table(Position)
  // V8 would fetch an import anew at every turn of the loop.
  const seconds = DT
  for (let index = 0; index < moving.length; index++) {
    const e = moving[index]
    x[e] += vx[e] * (seconds - clock[e])
    y[e] += vy[e] * (seconds - clock[e])
    clock[e] = 0
    if (gameHasRun) {
      if (positionX[e] !== startX[e] || positionY[e] !== startY[e]) continue
      if (!bodies.stillMoves(e)) table.noteWrite(e)
    }
    positionX[e] = x[e]
    positionY[e] = y[e]
  }
  table.motions++
  bodies.now = 0
}
