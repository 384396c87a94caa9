import { arcadeWorld, DYNAMIC, group, STATIC, sprite } from '../engines/phaser.ts'
import type { Job } from './job.ts'
import { GRAVITY, type Level, level, PROBE_SIZE, places, WALKER } from './scenes.ts'

function load({ size, tiles }: Level) {
  const world = arcadeWorld(size, { useTree: false, gravity: { y: GRAVITY } })
  const solids = tiles.map(({ x, y, width, height }) => world.enableBody(sprite(x, y, width, height), STATIC))
  return { world, solids }
}

export const WORK = {
  walkers(count: number, seed: number) {
    const scene = level(19 * count, count, seed)
    const { world, solids } = load(scene)
    const walkers = scene.walkers.map(({ x, y }) => world.enableBody(sprite(x, y, WALKER.size, WALKER.size), DYNAMIC))
    const speeds = scene.walkers.map(({ vx }) => vx)
    world.addCollider(group(walkers, DYNAMIC), group(solids, STATIC))
    return {
      step() {
        walkers.forEach(({ body }, at) => {
          if (body.blocked.left || body.blocked.right) speeds[at] = body.blocked.left ? WALKER.speed : -WALKER.speed
          body.velocity.x = speeds[at]
        })
        world.singleStep()
      },
    }
  },

  /** The bare tree, which gives the bodies whose boxes meet a box: no depths, no normals and no order. */
  overlaps(count: number, seed: number) {
    const scene = level(count, 0, seed)
    const [{ world }, probes] = [load(scene), places(scene, seed)]
    const half = PROBE_SIZE / 2
    return {
      step() {
        for (const { x, y } of probes)
          world.staticTree.search({ minX: x - half, minY: y - half, maxX: x + half, maxY: y + half })
      },
    }
  },
} satisfies Record<string, (count: number, seed: number) => Job>
