// What a bonus does once it is caught.
import { cooldown, Layer, not, OneWay, Position, Rect, randomBetween, Solid, ticksIn, Velocity } from '@carom/engine'
import { HEIGHT, WIDTH } from '../levels/level.ts'
import type { PowerKind } from '../levels/marks.ts'
import { launchBall } from './ball.ts'
import { isFirstEdition, storedFill } from './editions.ts'
import { PADDLE_TOP, resizePaddle } from './paddle.ts'
import { Ball, type Court, Floor, Hail, Paddle, Power, type Rule, Shot, type TimedPower } from './schema.ts'

const MOST_BALLS = 12
const MOST_LIVES = 9
const SHOT_SPEED = 800
const EXTRA_TICKS = ticksIn(7)
const LONGEST_TICKS = ticksIn(60)

export const POWER_SECONDS: Readonly<Record<TimedPower, number>> = {
  ...{ sticky: 15, energy: 6, laser: 8, slow: 12, floor: 12, bomb: 10, gold: 20, magnet: 20 },
  ...{ fast: 10, freeze: 1, darkness: 20, chaos: 10, ghost: 20, weak: 10, jinx: 20 },
}

/** Each of a group ends the others. */
const RIVALS: readonly (readonly TimedPower[])[] = [
  ['fast', 'slow'],
  ['energy', 'bomb', 'weak'],
  ['magnet', 'jinx'],
]

const TIMED = Object.keys(POWER_SECONDS) as TimedPower[]

type InstantPower = Exclude<PowerKind, TimedPower | 'points' | 'random' | 'joker'>

const INSTANT: Record<InstantPower, (world: Court) => void> = {
  wide: (world) => resizePaddle(world, 1),
  narrow: (world) => resizePaddle(world, -1),
  life: ({ state }) => Object.assign(state, { lives: Math.min(state.lives + 1, MOST_LIVES) }),
  multi: addBalls,
  time: addTime,
  reset: (world) => changeTimes(world, () => 0),
}

const reload = cooldown('Reload', ticksIn(1 / 3))

export function usePower(world: Court, kind: TimedPower | InstantPower): void {
  if (isTimed(kind)) startTimed(world, kind)
  else INSTANT[kind](world)
}

function isTimed(kind: PowerKind): kind is TimedPower {
  return kind in POWER_SECONDS
}

/** A second of a kind adds its time to the first's, but for frost, which would then never thaw. */
function startTimed(world: Court, kind: TimedPower): void {
  const { powers } = world.state
  const left = isFirstEdition(world) || kind === 'freeze' ? 0 : powers[kind]
  for (const rival of RIVALS.find((group) => group.includes(kind)) ?? []) powers[rival] = 0
  powers[kind] = Math.min(left + ticksIn(POWER_SECONDS[kind]), LONGEST_TICKS)
}

/** Frost is left as it is, since seven seconds of that would cost a ball. */
function addTime(world: Court): void {
  const { freeze } = world.state.powers
  changeTimes(world, (ticks) => ticks && Math.min(ticks + EXTRA_TICKS, LONGEST_TICKS))
  world.state.powers.freeze = freeze
}

function changeTimes({ state: { powers } }: Court, changed: (ticks: number) => number): void {
  for (const kind of TIMED) powers[kind] = changed(powers[kind])
}

export const wearOffPowers: Rule = (world) => {
  changeTimes(world, (ticks) => Math.max(ticks - 1, 0))
  if (world.state.powers.floor === 0) world.despawnAll(Floor)
  else if (world.query(Floor).length === 0) {
    const shape = [Position({ x: WIDTH / 2, y: HEIGHT - 4 }), Rect({ width: WIDTH, height: 8 })]
    world.spawn(Floor, ...shape, Solid, OneWay, Layer({ is: 'floor' }), ...storedFill(world, 'floor'))
  }
}

/** The laser fires by itself, so that one finger is enough to play. */
export const fireLaser: Rule = (world) => {
  const paddle = world.one(Paddle)
  if (world.state.powers.laser === 0 || !reload.use(world, paddle)) return
  for (const side of [-1, 1]) {
    const x = world.get(paddle, Position).x + side * (world.get(paddle, Rect).width / 2 - 6)
    const shape = [Position({ x, y: PADDLE_TOP - 8 }), Rect({ width: 4, height: 14 })]
    world.spawn(Shot, ...shape, Velocity({ y: -SHOT_SPEED }), Layer({ hits: 'brick' }), ...storedFill(world, 'shot'))
  }
}

export function endPowers(world: Court): void {
  changeTimes(world, () => 0)
  world.despawnAll(Power)
  resizePaddle(world)
}

function addBalls(world: Court): void {
  const { x, y } = world.read(Position)
  const [highest] = [...world.query(Ball, not(Hail))].sort((a, b) => y[a] - y[b])
  for (const side of [-1, 1]) {
    if (!highest || world.query(Ball, not(Hail)).length >= MOST_BALLS) return
    launchBall(world, x[highest], y[highest], side * randomBetween(world, 0.3, 0.8))
  }
}
