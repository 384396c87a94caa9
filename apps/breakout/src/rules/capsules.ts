// Bonuses on their way down: dropped, drawn by magnets, and caught or missed.

import {
  Broken,
  Enter,
  type Entity,
  Exited,
  HitArea,
  Layer,
  not,
  overlapping,
  type Point,
  Position,
  pick,
  Rect,
  Velocity,
} from '@carom/engine'
import { clamp } from '../clamp.ts'
import { isHarmful, type PowerMark } from '../levels/marks.ts'
import { isFirstEdition, powerOf, randomPowers, storedPowerLook } from './editions.ts'
import { isPaddleSolid, PADDLE_TOP } from './paddle.ts'
import { usePower } from './powers.ts'
import { Bolt, Brick, Caught, type Court, Paddle, Power, type Rule, Scored } from './schema.ts'

const FALLING_SPEED = 150
const MAGNET_SPEED = 260
const LATE_POINTS = 250
const GOLD: PowerMark = { kind: 'points', points: 1000 }

export function spawnCapsule(world: Court, { x, y }: Point, power: PowerMark): Entity {
  return world.spawn(
    Power({ kind: power.kind, points: power.points }),
    Position({ x, y }),
    Velocity({ y: FALLING_SPEED }),
    Rect({ width: 56, height: 18 }),
    HitArea,
    Layer({ hits: 'paddle' }),
    ...storedPowerLook(world, power),
  )
}

export const dropCapsules: Rule = (world) => {
  for (const { entity } of world.events(Broken)) {
    const held = powerOf(world, world.get(entity, Brick).bonus)
    const power = held?.kind === 'random' ? powerOf(world, pick(world, randomPowers(world))) : held
    if (power || world.state.powers.gold > 0) spawnCapsule(world, world.get(entity, Position), power ?? GOLD)
  }
}

/** A magnet draws the good ones to the paddle, and a jinx the bad. */
export const attractCapsules: Rule = (world) => {
  const { magnet, jinx } = world.state.powers
  const { x } = world.read(Position)
  const paddle = world.one(Paddle)
  for (const capsule of world.query(Power, not(Bolt))) {
    const most = (isHarmful(world.get(capsule, Power).kind) ? jinx : magnet) > 0 ? MAGNET_SPEED : 0
    const wanted = (x[paddle] - x[capsule]) / world.dt
    world.set(capsule, Velocity, { x: most && clamp(wanted, -most, most) })
  }
}

export const catchCapsules: Rule = (world) => {
  // A ghost paddle that comes back while a capsule is passing through it still takes that.
  const passing = world.state.powers.ghost > 0 ? world.query(Power).filter((e) => overlapping(world, e).length > 0) : []
  const met = [...world.events(Enter).map(({ area }) => area), ...passing]
  for (const capsule of isPaddleSolid(world) ? met : []) if (world.alive(capsule)) take(world, capsule, 1)
  for (const { entity } of world.events(Exited)) if (world.has(entity, Power)) world.despawn(entity)
}

function take(world: Court, capsule: Entity, times: number): void {
  const { kind, points } = world.get(capsule, Power)
  const { x } = world.get(capsule, Position)
  world.despawn(capsule)
  world.emit(Caught, { kind })
  // A power that comes too late to be used is worth points.
  const worth = points || (world.state.phase === 'cleared' && !isFirstEdition(world) ? LATE_POINTS : 0)
  if (worth > 0) world.emit(Scored, { x, y: PADDLE_TOP, points: times * worth })
  if (kind === 'joker') playJoker(world)
  else if (kind !== 'points' && kind !== 'random') for (let time = 0; time < times; time++) usePower(world, kind)
}

/** Takes every good capsule in the air twice over, and sweeps away the rest. */
function playJoker(world: Court): void {
  for (const capsule of world.query(Power)) {
    const { kind } = world.get(capsule, Power)
    if (kind === 'joker' || isHarmful(kind)) world.despawn(capsule)
    else take(world, capsule, 2)
  }
}
