import {
  Broken,
  cooldown,
  cos,
  Enter,
  Exited,
  Fill,
  HitArea,
  Layer,
  Look,
  OneWay,
  Position,
  pick,
  Rect,
  randomBetween,
  Solid,
  sin,
  Text,
  ticksIn,
  Velocity,
} from '@carom/engine'
import { POWER_MARKS, type PowerKind } from '../levels/marks.ts'
import { ballSpeed, spawnBall } from './ball.ts'
import { PADDLE_TOP, resizePaddle } from './paddle.ts'
import {
  Ball,
  Brick,
  Caught,
  type Court,
  Floor,
  HEIGHT,
  Paddle,
  Power,
  type Rule,
  Scored,
  Shot,
  WIDTH,
} from './schema.ts'

const FALLING_SPEED = 150
const MOST_BALLS = 12
const MOST_LIVES = 9
const SHOT_SPEED = 800
const HARMFUL: readonly PowerKind[] = ['narrow', 'fast']

const reload = cooldown('Reload', ticksIn(1 / 3))

type Passing = keyof Court['state']['powers']

const lasting = (kind: Passing, seconds: number, ends?: Passing) => (world: Court) => {
  if (ends) world.state.powers[ends] = 0
  world.state.powers[kind] = ticksIn(seconds)
}

const EFFECTS: Record<Exclude<PowerKind, 'points' | 'random'>, (world: Court) => void> = {
  wide: (world) => resizePaddle(world, 1),
  narrow: (world) => resizePaddle(world, -1),
  life: ({ state }) => Object.assign(state, { lives: Math.min(state.lives + 1, MOST_LIVES) }),
  multi: addBalls,
  sticky: lasting('sticky', 15),
  energy: lasting('energy', 6),
  laser: lasting('laser', 8),
  floor: lasting('floor', 12),
  fast: lasting('fast', 10, 'slow'),
  slow: lasting('slow', 12, 'fast'),
}

export const dropPowers: Rule = (world) => {
  const kinds = Object.keys(EFFECTS) as PowerKind[]
  for (const { entity } of world.events(Broken)) {
    const power = POWER_MARKS.get(world.get(entity, Brick).bonus)
    if (!power) continue
    const kind = power.kind === 'random' ? pick(world, kinds) : power.kind
    const harms = HARMFUL.includes(kind)
    world.spawn(
      Power({ kind, points: power.points }),
      Position(world.get(entity, Position)),
      Velocity({ y: FALLING_SPEED }),
      Rect({ width: 56, height: 18 }),
      HitArea,
      Layer({ hits: 'paddle' }),
      Fill({ color: harms ? '#190f3a' : '#b8fff0' }),
      Text({ value: `${power.points ?? kind}`.toUpperCase(), size: 12, color: harms ? '#ff8f9b' : '#190f3a' }),
      Look({ order: 1 }),
    )
  }
}

export const catchPowers: Rule = (world) => {
  for (const { area } of world.events(Enter)) {
    const { kind, points } = world.get(area, Power)
    world.despawn(area)
    world.emit(Caught, { kind })
    if (kind === 'points') world.emit(Scored, { x: world.get(area, Position).x, y: PADDLE_TOP, points })
    else if (kind !== 'random') EFFECTS[kind](world)
  }
  for (const { entity } of world.events(Exited)) if (world.has(entity, Power)) world.despawn(entity)
}

export const wearOffPowers: Rule = (world) => {
  const { powers } = world.state
  for (const kind of Object.keys(powers) as Passing[]) powers[kind] = Math.max(powers[kind] - 1, 0)
  if (powers.floor === 0) world.despawnAll(Floor)
  else if (world.query(Floor).length === 0) {
    const shape = [Position({ x: WIDTH / 2, y: HEIGHT - 4 }), Rect({ width: WIDTH, height: 8 })]
    world.spawn(Floor, ...shape, Solid, OneWay, Layer({ is: 'floor' }), Fill({ color: '#b8fff0' }))
  }
}

/** The laser fires by itself, so that one finger is enough to play. */
export const fireLaser: Rule = (world) => {
  const paddle = world.one(Paddle)
  if (world.state.powers.laser === 0 || !reload.use(world, paddle)) return
  for (const side of [-1, 1]) {
    const x = world.get(paddle, Position).x + side * (world.get(paddle, Rect).width / 2 - 6)
    const shape = [Position({ x, y: PADDLE_TOP - 8 }), Rect({ width: 4, height: 14 })]
    world.spawn(Shot, ...shape, Velocity({ y: -SHOT_SPEED }), Layer({ hits: 'brick' }), Fill({ color: '#b8fff0' }))
  }
}

export function endPowers(world: Court): void {
  for (const kind of Object.keys(world.state.powers) as Passing[]) world.state.powers[kind] = 0
  world.despawnAll(Power)
  resizePaddle(world)
}

function addBalls(world: Court): void {
  const { x, y } = world.read(Position)
  const [highest] = [...world.query(Ball)].sort((a, b) => y[a] - y[b])
  for (const side of [-1, 1]) {
    if (!highest || world.query(Ball).length >= MOST_BALLS) return
    const angle = side * randomBetween(world, 0.3, 0.8)
    const velocity = Velocity({ x: ballSpeed(world) * sin(angle), y: -ballSpeed(world) * cos(angle) })
    world.add(spawnBall(world, x[highest], y[highest]), velocity)
  }
}
