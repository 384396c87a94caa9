// Crates and balls, against each other and against solids.

import {
  ballCollision,
  bodyCollision,
  brickCollision,
  Circle,
  gravity,
  Material,
  movement,
  Polygon,
  Position,
  Rect,
  Rotation,
  Segment,
  Solid,
  Velocity,
  wallBounce,
} from '@carom/engine'
import { emptyWorld, spawnBall, spawnBrick, worldOf } from '../../engines/carom.ts'
import { gas } from '../../scenes.ts'
import { type Job, settled } from '../job.ts'
import * as scenes from '../scenes.ts'

const { GRAVITY, STEERING_SPEED } = scenes

/** Carom has no switch for sleep. Stacks on a lift never sleep, and this one is too slow to change anything else. */
function stacked({ size, crates }: ReturnType<typeof scenes.stacks>, maySleep = true): Job {
  const systems = [gravity({ y: GRAVITY }), movement(), brickCollision(), bodyCollision()]
  const world = emptyWorld(size, systems)
  const floor = spawnBrick(world, { x: size[0] / 2, y: size[1] + 50, width: size[0], height: 100 })
  if (!maySleep) world.add(floor, Velocity({ y: -0.001 }))
  for (const { x, y, width, height } of crates)
    world.spawn(
      Position({ x, y }),
      Velocity,
      Rect({ width, height }),
      Material({ bounce: 0, friction: scenes.CRATE_FRICTION }),
    )
  return settled(world)
}

export const BODY_WORK = {
  crates: (count: number, seed: number) => stacked(scenes.stacks(count, seed)),
  crateWall: (count: number, seed: number) => stacked(scenes.stacks(count, seed, 0)),
  cratesAwake: (count: number, seed: number) => stacked(scenes.stacks(count, seed), false),
  pile: (count: number, seed: number) => settled(worldOf(scenes.pile(count, seed))),

  stirredPile(count: number, seed: number) {
    const scene = scenes.pile(count, seed)
    const stirrer = scenes.stirrer(scene)
    const world = worldOf(scene)
    const paddle = spawnBrick(world, stirrer)
    const prepare = (): void => world.add(paddle, Velocity({ x: stirrer.speedAt(world.tick) }))
    return settled({ prepare, step: () => world.step() })
  },

  crowd(count: number, seed: number) {
    const world = worldOf(scenes.crowd(count, seed))
    const middle = world.size[0] / 2
    const prepare = (): void => {
      const [{ x, y }, velocity] = [world.read(Position), world.store(Velocity)]
      for (const e of world.query(Circle)) {
        const pace = STEERING_SPEED / Math.hypot(middle - x[e], middle - y[e])
        velocity.x[e] = (middle - x[e]) * pace
        velocity.y[e] = (middle - y[e]) * pace
      }
    }
    return settled({ prepare, step: () => world.step() })
  },

  gas: (count: number, seed: number) => worldOf(gas(count, seed)),

  gasWithHandler(count: number, seed: number) {
    const { size, balls } = gas(count, seed)
    const systems = [movement({ onContact() {} }), wallBounce(), brickCollision(), ballCollision()]
    const world = emptyWorld(size, systems)
    for (const ball of balls) spawnBall(world, ball)
    return world
  },

  mill(count: number, seed: number) {
    const scene = scenes.mill(count, seed)
    const world = worldOf(scene)
    for (const blade of scene.blades) world.add(spawnBrick(world, blade), Rotation({ speed: blade.speed }))
    return world
  },

  hills(count: number, seed: number) {
    const scene = scenes.hills(count, seed)
    const world = worldOf(scene)
    world.spawn(Position, Polygon({ points: scene.outline }), Solid)
    return world
  },

  lanes(count: number, seed: number) {
    const { size, lines, balls } = scenes.lanes(count, seed)
    const world = worldOf({ size, bricks: [], balls, ballsCollide: false })
    for (const line of lines) world.spawn(Position, Segment(line), Solid)
    return world
  },
} satisfies Record<string, (count: number, seed: number) => Job>
