// Scenes that real games make and that a grid or a cache could be caught out by. Each takes a count and a seed.
import {
  Breakable,
  ballCollision,
  brickCollision,
  Circle,
  type Entity,
  HitArea,
  hitAreas,
  Material,
  movement,
  Position,
  Solid,
  type System,
  Velocity,
  type World,
  wallBounce,
} from '@carom/engine'
import { emptyWorld, spawnBall, spawnBrick, worldOf } from './engines/carom.ts'
import { type Brick, bricks, gas, heading, seededRandom } from './scenes.ts'

const STURDY = Breakable({ hits: 1e9 })

/** A shot breaks one of the bricks in every step. They are put back every second, so that there are always as many. */
function breakingOneOf(targets: readonly Brick[]): System {
  const standing: Entity[] = []
  const targetAt = (tick: number): number => (tick * 7919) % targets.length
  let shot: Entity
  return (world) => {
    if (world.tick === 0) {
      for (const brick of targets) standing.push(spawnBrick(world, brick, STURDY))
      shot = spawnBall(world, { x: 0, y: 0, vx: 0, vy: 0, radius: 1 })
    } else if (world.alive(standing[targetAt(world.tick - 1)])) throw new Error('The shot did not break its brick.')
    for (let tick = Math.max(world.tick - 60, 0); world.tick % 60 === 0 && tick < world.tick; tick++) {
      standing[targetAt(tick)] = spawnBrick(world, targets[targetAt(tick)], STURDY)
    }
    const { x, y, height } = targets[targetAt(world.tick)]
    world.add(standing[targetAt(world.tick)], Breakable)
    world.add(shot, Position({ x, y: y + height / 2 + 2 }), Velocity({ y: -300 }))
  }
}

function paddleAndBreaking(count: number, seed: number): World {
  const scene = bricks(count, seed)
  const steer: System = (world) => {
    world.store(Velocity).x[paddle] = world.tick % 480 < 240 ? 600 : -600
  }
  const world = worldOf({ ...scene, bricks: [] }, steer, breakingOneOf(scene.bricks))
  const paddle = spawnBrick(world, { x: 800, y: 2925, width: 100, height: 16 })
  world.add(paddle, Velocity)
  return world
}

function breakingAmongMany(count: number): World {
  const columns = Math.ceil(Math.sqrt(count))
  const wall = Array.from({ length: count }, (_, at) => ({
    x: 20 + 40 * (at % columns),
    y: 8 + 24 * Math.floor(at / columns),
    width: 40,
    height: 16,
  }))
  return worldOf(
    { size: [40 * columns, 24 * columns], bricks: [], balls: [], ballsCollide: false },
    breakingOneOf(wall),
  )
}

function hugeBall(count: number, seed: number): World {
  const scene = gas(count, seed)
  const middle = scene.size[0] / 2
  const balls = scene.balls.filter(({ x, y }) => Math.hypot(x - middle, y - middle) > 103)
  return worldOf({ ...scene, balls: [...balls, { x: middle, y: middle, vx: 120, vy: 0, radius: 100 }] })
}

/** The ball is sped up again at each step. Its mass is slight, or it would soon heat the whole gas. */
function fastBall(count: number, seed: number): World {
  const random = seededRandom(seed)
  const keepFast: System = (world) => {
    const { vx, vy } = heading(random, 6000)
    world.add(fast, Velocity({ x: vx, y: vy }))
  }
  const world = worldOf(gas(count, seed), keepFast)
  const [fast] = world.query(Circle)
  world.add(fast, Material({ mass: 0.01 }))
  return world
}

/** Half of a gas flies off in all directions from a million pixels out. */
function farOutside(count: number, seed: number): World {
  const { size, balls } = gas(count, seed)
  const systems = [
    movement(),
    wallBounce({ open: ['left', 'right', 'top', 'bottom'] }),
    brickCollision(),
    ballCollision(),
  ]
  const world = emptyWorld(size, systems)
  spawnBrick(world, { x: -100, y: -100, width: 40, height: 16 }, Solid)
  balls.forEach((ball, at) => {
    spawnBall(world, at % 2 ? ball : { ...ball, x: (ball.vx / 120) * 1e6 + ball.x, y: (ball.vy / 120) * 1e6 + ball.y })
  })
  return world
}

/** As many areas as balls, each 12 px square. */
function manyAreas(count: number, seed: number): World {
  const random = seededRandom(seed)
  const side = 35 * Math.sqrt(count)
  const anywhere = () => ({ x: 6 + random() * (side - 12), y: 6 + random() * (side - 12) })
  const balls = Array.from({ length: count }, () => ({ ...anywhere(), ...heading(random, 120), radius: 3 }))
  const world = worldOf({ size: [side, side], bricks: [], balls, ballsCollide: false }, hitAreas())
  for (let made = 0; made < count; made++) spawnBrick(world, { ...anywhere(), width: 12, height: 12 }, HitArea)
  return world
}

/** A twentieth of the balls of the bricks scene are replaced in every step. */
function churn(count: number, seed: number): World {
  const scene = bricks(count, seed)
  const share = count / 20
  return worldOf(scene, (world) => {
    const balls = world.query(Circle)
    for (let made = 0; made < share; made++) {
      const at = (world.tick * share + made) % count
      world.despawn(balls[at])
      spawnBall(world, scene.balls[at])
    }
  })
}

/** The balls go back to the one spot every ten steps, so that the trial never gets past the worst of it. */
function oneSpot(count: number): World {
  const balls = Array.from({ length: count }, () => ({ x: 400, y: 300, vx: 0, vy: 0, radius: 3 }))
  return worldOf({ size: [800, 600], bricks: [], balls, ballsCollide: true }, (world) => {
    if (world.tick % 10 === 0) for (const e of world.query(Circle)) world.add(e, Position({ x: 400, y: 300 }))
  })
}

/** Each "step" is a snapshot of one state and a restore of another. */
function snapshots(count: number, seed: number): { step(): void } {
  const world = worldOf(bricks(count, seed))
  world.step()
  let other = world.snapshot()
  world.step()
  return {
    step() {
      const snapshot = world.snapshot()
      world.restore(other)
      other = snapshot
    },
  }
}

export const AWKWARD = {
  snapshots,
  paddleAndBreaking,
  hugeBall,
  fastBall,
  farOutside,
  manyAreas,
  churn,
  breakingAmongMany,
  oneSpot,
}
