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
  Rect,
  Solid,
  sin,
  Text,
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

const reload = cooldown('Reload', 20)

type Passing = keyof Court['state']['powers']

const lasting = (kind: Passing, seconds: number, ends?: Passing) => (world: Court) => {
  if (ends) world.state.powers[ends] = 0
  world.state.powers[kind] = 60 * seconds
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
  const { x, y } = world.store(Position)
  const kinds = Object.keys(EFFECTS) as PowerKind[]
  for (const { entity } of world.events(Broken)) {
    const power = POWER_MARKS.get(world.store(Brick).bonus[entity])
    if (!power) continue
    const kind = power.kind === 'random' ? (kinds[Math.floor(world.random() * kinds.length)] ?? 'wide') : power.kind
    const harms = HARMFUL.includes(kind)
    world.spawn(
      Power({ kind, points: power.points }),
      Position({ x: x[entity], y: y[entity] }),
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
  const { kind: kinds, points } = world.store(Power)
  for (const { area } of world.events(Enter)) {
    const kind = kinds[area]
    world.despawn(area)
    world.emit(Caught, { kind })
    if (kind === 'points') world.emit(Scored, { x: world.store(Position).x[area], y: PADDLE_TOP, points: points[area] })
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
  for (const paddle of world.query(Paddle)) {
    if (world.state.powers.laser === 0 || !reload.use(world, paddle)) continue
    for (const side of [-1, 1]) {
      const x = world.store(Position).x[paddle] + side * (world.store(Rect).width[paddle] / 2 - 6)
      const shape = [Position({ x, y: PADDLE_TOP - 8 }), Rect({ width: 4, height: 14 })]
      world.spawn(Shot, ...shape, Velocity({ y: -SHOT_SPEED }), Layer({ hits: 'brick' }), Fill({ color: '#b8fff0' }))
    }
  }
}

export function endPowers(world: Court): void {
  for (const kind of Object.keys(world.state.powers) as Passing[]) world.state.powers[kind] = 0
  world.despawnAll(Power)
  resizePaddle(world)
}

function addBalls(world: Court): void {
  const { x, y } = world.store(Position)
  const [highest] = [...world.query(Ball)].sort((a, b) => y[a] - y[b])
  for (const side of [-1, 1]) {
    if (!highest || world.query(Ball).length >= MOST_BALLS) return
    const angle = side * (0.3 + 0.5 * world.random())
    const velocity = Velocity({ x: ballSpeed(world) * sin(angle), y: -ballSpeed(world) * cos(angle) })
    world.add(spawnBall(world, x[highest], y[highest]), velocity)
  }
}
