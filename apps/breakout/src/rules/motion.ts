import {
  Circle,
  cos,
  Layer,
  type Part,
  type Point,
  Polygon,
  Position,
  Rotation,
  Solid,
  sin,
  Velocity,
} from '@carom/engine'
import type { Obstacle, Placed } from '../levels/level.ts'
import { Bumper, type Court, Moving, type Rule, Wall } from './schema.ts'

export function spawnObstacle(world: Court, obstacle: Obstacle): void {
  const shape =
    'radius' in obstacle
      ? [Bumper, Circle({ radius: obstacle.radius })]
      : [Wall, Polygon({ points: [...obstacle.points] })]
  world.spawn(...shape, ...placement(world, obstacle), Solid, Layer({ is: 'brick' }))
}

/** The parts that put something where its motion has it by now, and keep it going. */
export function placement(world: Court, { x, y, angle = 0, motion = {} }: Placed): Part[] {
  const { sway, period = 1, phase = 0, spin = 0, pivot = { x, y }, isUpright } = motion
  const seconds = world.state.clock * world.dt
  const speed = isUpright ? 0 : spin
  const rotation = angle !== 0 || speed !== 0 ? [Rotation({ angle: angle + speed * seconds, speed })] : []
  if (!sway && spin === 0) return [Position({ x, y }), ...rotation]

  const moving = {
    ...{ pivotX: pivot.x, pivotY: pivot.y, armX: x - pivot.x, armY: y - pivot.y, spin },
    ...{ swayX: sway?.x ?? 0, swayY: sway?.y ?? 0, swayRate: (2 * Math.PI) / period, phase: 2 * Math.PI * phase },
  }
  return [Position(placeAt(moving, seconds)), Velocity, Moving(moving), ...rotation]
}

/** Each is driven to its next place rather than put there, so that the ball meets it on the way. */
export const driveMotion: Rule = (world) => {
  const { dt, state } = world
  const { x, y } = world.read(Position)
  state.clock++
  for (const e of world.query(Moving)) {
    const next = placeAt(world.get(e, Moving), state.clock * dt)
    world.set(e, Velocity, { x: (next.x - x[e]) / dt, y: (next.y - y[e]) / dt })
  }
}

function placeAt(moving: typeof Moving.defaults, seconds: number): Point {
  const { pivotX, pivotY, armX, armY, spin, swayX, swayY, swayRate, phase } = moving
  const swing = sin(swayRate * seconds + phase)
  const [along, across] = [cos(spin * seconds), sin(spin * seconds)]
  return {
    x: pivotX + swayX * swing + armX * along - armY * across,
    y: pivotY + swayY * swing + armX * across + armY * along,
  }
}
