import { atan2, cast, cos, type Entity, type Point, Position, Rotation, Solid, sin, type World } from '@carom/engine'
import { SHELL_RADIUS, type schema, Tank } from './schema.ts'

const TURRET_SPEED = 2.6
/** The computer's turret is slower than a player's, and it fires only this often in the ticks that it could. */
const COMPUTER = { turretSpeed: 1.5, trigger: 0.04, lookAhead: 70, berth: 12, range: 200 }
/** How far from the straight way it looks for a clear one, in radians. */
const DETOURS = [0, 0.4, 0.8, 1.2, 1.6, 2, 2.4]

/** What a tank is to do in this tick. `aim` is from the hull, in radians. */
export interface Orders {
  readonly throttle: number
  readonly steer: number
  readonly aim: number
  readonly fires: boolean
}

export const towards = (angle: number, length: number): Point => ({ x: length * cos(angle), y: length * sin(angle) })

const clamped = (value: number, most: number): number => Math.min(Math.max(value, -most), most)
const shortest = (turn: number): number => atan2(sin(turn), cos(turn))

function bearingOf(world: World, tank: Entity, target: Point): number {
  const { x, y } = world.get(tank, Position)
  return shortest(atan2(target.y - y, target.x - x) - world.get(tank, Rotation).angle)
}

export function ordersOfPlayer(world: World<typeof schema>, tank: Entity): Orders {
  const { player, aim, tracks } = world.get(tank, Tank)
  const controls = world.player(player)
  const isTracking = controls.axis('aim') === 0 && (tracks || controls.pointer.moved)
  world.set(tank, Tank, { tracks: isTracking })
  return {
    throttle: controls.axis('throttle'),
    steer: controls.axis('steer'),
    aim: isTracking ? bearingOf(world, tank, controls.pointer) : aim + controls.axis('aim') * TURRET_SPEED * world.dt,
    fires: controls.held('fire'),
  }
}

/** It drives at the other tank, turns from what is in its way, and fires when it has a clear shot. */
export function ordersOfComputer(world: World, tank: Entity): Orders {
  const { aim } = world.get(tank, Tank)
  const enemy = world.query(Tank).find((other) => other !== tank)
  if (!enemy) return { throttle: 0, steer: 0, aim, fires: false }

  const [here, there] = [world.get(tank, Position), world.get(enemy, Position)]
  const way = { x: there.x - here.x, y: there.y - here.y }
  const isInSight = !cast(world, { ...here, radius: SHELL_RADIUS + 1 }, way, { among: [Solid] })
  const isInRange = isInSight && way.x * way.x + way.y * way.y < COMPUTER.range * COMPUTER.range
  const bearing = bearingOf(world, tank, there)
  const { angle } = world.get(tank, Rotation)
  const isClear = (turn: number): boolean =>
    !cast(world, { ...here, radius: COMPUTER.berth }, towards(angle + turn, COMPUTER.lookAhead), { among: [Solid] })
  // It changes the side that it prefers now and then, so that it does not go round in one corner for good.
  const side = world.tick % 840 < 420 ? 1 : -1
  const course = DETOURS.map((detour) => shortest(bearing + side * detour)).find(isClear) ?? side
  const miss = shortest(bearing - aim)
  return {
    throttle: isInRange ? 0 : 0.75 * Math.max(cos(course), 0.2),
    steer: clamped(2 * course, 1),
    aim: aim + clamped(miss, COMPUTER.turretSpeed * world.dt),
    fires: isInSight && Math.abs(miss) < 0.1 && world.random() < COMPUTER.trigger,
  }
}
