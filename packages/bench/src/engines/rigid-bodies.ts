import type { Brick, Scene } from '../scenes.ts'

/** Rigid-body engines are tuned for things about a metre across. */
export const PIXELS_PER_METRE = 10
const WALL_THICKNESS = 100

/** They have no stage, so it is built of four boxes. */
export function wallsAround([width, height]: Scene['size']): Brick[] {
  const half = WALL_THICKNESS / 2
  return [
    ...[-half, width + half].map((x) => ({ x, y: height / 2, width: WALL_THICKNESS, height: height + WALL_THICKNESS })),
    ...[-half, height + half].map((y) => ({ x: width / 2, y, width: width + WALL_THICKNESS, height: WALL_THICKNESS })),
  ]
}
