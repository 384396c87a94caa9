import {
  ballCollision,
  brickCollision,
  Circle,
  defineGame,
  type Entity,
  type Game,
  gravity,
  Material,
  movement,
  type Part,
  Position,
  Rect,
  Solid,
  type System,
  Velocity,
  World,
  wallBounce,
} from '@carom/engine'
import type { Ball, Brick, Loaded, Scene } from '../scenes.ts'

export function emptyWorld(size: Scene['size'], systems: Game['systems']): World {
  return new World(defineGame({ name: 'bench', size, systems }))
}

/** Makes a world of a scene, with any more systems after the usual ones. */
export function worldOf(scene: Scene, ...systems: System[]): World {
  const { size, bricks, balls, ballsCollide, bounce } = scene
  const contacts = [wallBounce(), brickCollision(), ...(ballsCollide ? [ballCollision()] : [])]
  if (scene.gravity) contacts.push(gravity({ y: scene.gravity }))
  const world = emptyWorld(size, [movement(), ...contacts, ...systems])
  for (const brick of bricks) spawnBrick(world, brick)
  for (const ball of balls) {
    const e = spawnBall(world, ball)
    if (bounce !== undefined) world.add(e, Material({ bounce }))
  }
  return world
}

export function spawnBrick(world: World, { x, y, width, height }: Brick, role: Part = Solid): Entity {
  return world.spawn(Position({ x, y }), Rect({ width, height }), role)
}

export function spawnBall(world: World, { x, y, vx, vy, radius }: Ball): Entity {
  return world.spawn(Position({ x, y }), Velocity({ x: vx, y: vy }), Circle({ radius }))
}

export function carom(scene: Scene): Loaded {
  const world = worldOf(scene)
  return {
    step: () => world.step(),
    balls() {
      const position = world.store(Position)
      const velocity = world.store(Velocity)
      return world
        .query(Circle)
        .map((e) => ({ x: position.x[e], y: position.y[e], vx: velocity.x[e], vy: velocity.y[e] }))
    },
  }
}
