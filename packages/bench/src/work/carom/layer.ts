// What a layer of tiles costs. The count is its side, and the rest of the game is the same whatever that is.

import { brickCollision, movement, setTile, spawnTiles, type World } from '@carom/engine'
import { emptyWorld, spawnBall } from '../../engines/carom.ts'
import { heading, seededRandom } from '../../scenes.ts'
import type { Job } from '../job.ts'
import { TILE } from '../scenes.ts'

/** The side of the room that the balls are in, in tiles. */
const ROOM = 48
const BALLS = 100

function inCave(work: (world: World, dig: () => void) => unknown) {
  return (side: number, seed: number): Job => {
    const random = seededRandom(seed)
    const world = emptyWorld([800, 600], [movement(), brickCollision()])
    const rows = Array.from({ length: side }, (_, row) =>
      new Uint8Array(side).fill(1).fill(0, 1, row > 0 && row < ROOM ? ROOM : 1),
    )
    const layer = spawnTiles(world, { rows, tiles: { 1: { solid: true }, 2: { solid: true } } })
    const inRoom = (): number => TILE * (2 + random() * (ROOM - 3))
    for (let count = 0; count < BALLS; count++) {
      spawnBall(world, { ...heading(random, 300), x: inRoom(), y: inRoom(), radius: 4 })
    }
    let digs = 0
    const dig = (): void => setTile(world, layer, { column: 0, row: 0 }, 1 + (++digs % 2))
    return { step: () => void work(world, dig) }
  }
}

export const LAYER_WORK = {
  layerStep: inCave((world) => world.step()),
  layerSnapshot: inCave((world, dig) => {
    dig()
    world.restore(world.snapshot())
  }),
  layerHash: inCave((world, dig) => {
    dig()
    world.hash()
  }),
}
