import {
  after,
  ballCollision,
  brickCollision,
  Circle,
  type ContactHandler,
  defineGame,
  during,
  Enter,
  type Entity,
  Exited,
  Fill,
  gravity,
  Hit,
  hitAreas,
  Material,
  movement,
  overlapping,
  Position,
  pick,
  Rotation,
  randomBetween,
  render,
  SpeedLimit,
  type System,
  speedLimit,
  ticksIn,
  Velocity,
  type World,
  wallBounce,
} from '@carom/engine'
import {
  Announced,
  Ball,
  Drained,
  type Feat,
  Flipper,
  Kicker,
  Lamp,
  Launched,
  Orbit,
  type Pinball,
  Plunger,
  Scored,
  Scores,
  ShooterLane,
  schema,
  Target,
  TopLane,
} from './pinball/schema.ts'
import { BALL_RADIUS, buildTable, COLORS, HEIGHT, PLUNGER, WIDTH } from './pinball/table.ts'
import { drawDisplay, drawPlayfield, drawPrompt, drawTrim, showEffects } from './pinball/view.ts'

const GRAVITY = 850
const TOP_SPEED = 1500
/** Speeds are in radians a second. The briefest tap lifts for `tapTicks` more, which makes a whole stroke. */
const FLIP = { up: 17, down: 11, tapTicks: 3 }
/** The weakest launch just clears the gate, and the strongest goes round the orbit. */
const LAUNCH = { weakest: 885, strongest: 1010, pullSeconds: 1 }
const POINTS: Record<Feat, number> = {
  sling: 10,
  bumper: 100,
  inlane: 50,
  outlane: 500,
  lane: 250,
  target: 500,
  orbit: 2500,
  jackpot: 10_000,
}
const TOP_MULTIPLIER = 5
const EXTRA_BALLS = 2
const SAVE_TICKS = ticksIn(8)
/** A ball that is slower than `speed` for `ticks`, above where a player could be holding it, is nudged. */
const STUCK = { speed: 5, ticks: ticksIn(1.5), above: 520, nudge: 120 }

function spawnBall(world: World, speed: number): void {
  // The plunger may be drawn back, or still springing back from a shot.
  const tip = Math.min(world.get(world.one(Plunger), Position).y, PLUNGER.y) - PLUNGER.height / 2
  const place = Position({ x: PLUNGER.x, y: tip - BALL_RADIUS })
  const body = [Circle({ radius: BALL_RADIUS }), Material({ bounce: 0.9 }), SpeedLimit({ max: TOP_SPEED })]
  world.spawn(Ball, place, Velocity({ y: -speed }), ...body, Fill({ color: COLORS.ball }))
}

const isLaneEmpty = (world: World): boolean =>
  !overlapping(world, world.one(ShooterLane)).some((e) => world.has(e, Ball))

function serve(world: World<Pinball>): void {
  spawnBall(world, 0)
  Object.assign(world.state, { multiplier: 1, saveTicks: SAVE_TICKS })
}

const flip: System<Pinball> = (world) => {
  for (const flipper of world.query(Flipper)) {
    const { button, lift, liftTicks } = world.get(flipper, Flipper)
    const isUp = world.pressed(button) || world.held(button) || liftTicks > 0
    world.set(flipper, Flipper, { liftTicks: world.pressed(button) ? FLIP.tapTicks : Math.max(liftTicks - 1, 0) })
    world.set(flipper, Rotation, { speed: lift * (isUp ? FLIP.up : -FLIP.down) })
  }
}

/** The plunger is a moving solid: it strikes the ball for one step, and then springs back to where it is held. */
const plunge: System<Pinball> = (world) => {
  const { state, dt } = world
  const plunger = world.one(Plunger)
  // A pull starts only with a press, so the one that restarts the game does not also launch.
  if (world.pressed('launch') || (state.pull > 0 && world.held('launch')))
    state.pull = Math.min(state.pull + dt / LAUNCH.pullSeconds, 1)
  if (state.pull > 0 && world.released('launch')) {
    const speed = LAUNCH.weakest + state.pull * (LAUNCH.strongest - LAUNCH.weakest)
    world.set(plunger, Velocity, { y: -speed })
    if (!isLaneEmpty(world)) world.emit(Launched, { speed })
    state.pull = 0
    return
  }
  const goal = PLUNGER.y + state.pull * PLUNGER.travel
  world.set(plunger, Velocity, { y: 15 * (goal - world.get(plunger, Position).y) })
}

const launchOwedBalls: System<Pinball> = (world) => {
  if (world.state.ballsOwed === 0 || world.tick % 40 !== 0 || !isLaneEmpty(world)) return
  const speed = randomBetween(world, LAUNCH.weakest, (LAUNCH.weakest + LAUNCH.strongest) / 2)
  spawnBall(world, speed)
  world.emit(Launched, { speed })
  world.state.ballsOwed--
}

/** The kick varies, so that no ball goes to and fro for ever. */
const kick: ContactHandler = (world, contact) => {
  if (!contact.other || !world.has(contact.other, Kicker)) return
  const speed = world.get(contact.other, Kicker).speed * randomBetween(world, 0.85, 1.15)
  contact.velocityX += speed * contact.normalX
  contact.velocityY += speed * contact.normalY
}

function award(world: World<Pinball>, feat: Feat, part: Entity, ball: Entity): void {
  const points = POINTS[feat] * world.state.multiplier
  world.state.score += points
  world.emit(Scored, { feat, points, part, ...world.get(ball, Position) })
  if (world.has(part, Lamp)) world.set(part, Lamp, { isLit: true })
}

const score: System<Pinball> = (world) => {
  const { feat } = world.read(Scores)
  for (const { entity, other } of world.events(Hit)) {
    if (other && world.has(other, Scores)) award(world, feat[other], other, entity)
  }
  for (const { area, other } of world.events(Enter)) {
    if (!world.has(other, Ball)) continue
    if (world.has(area, Scores)) award(world, feat[area], area, other)
    // Only a shot up the orbit counts, and not a launch that comes down it.
    if (world.has(area, Orbit) && world.get(other, Velocity).y < 0) {
      award(world, world.state.isMultiball ? 'jackpot' : 'orbit', area, other)
    }
  }
}

/** Puts a set of lamps out if all are lit, and says whether they were. */
function collect(world: World, lamps: readonly Entity[]): boolean {
  if (!lamps.every((lamp) => world.get(lamp, Lamp).isLit)) return false
  for (const lamp of lamps) world.set(lamp, Lamp, { isLit: false })
  return true
}

/** The flippers shift the lit lanes, so that a player can put a dark one under the ball. */
const shiftLanes: System<Pinball> = (world) => {
  const shift = Number(world.pressed('left')) - Number(world.pressed('right'))
  const lanes = world.query(TopLane)
  const wereLit = lanes.map((lane) => world.get(lane, Lamp).isLit)
  for (const [at, lane] of lanes.entries()) world.set(lane, Lamp, { isLit: wereLit.at((at + shift) % lanes.length) })
}

const raiseMultiplier: System<Pinball> = (world) => {
  if (!collect(world, world.query(TopLane))) return
  world.state.multiplier = Math.min(world.state.multiplier + 1, TOP_MULTIPLIER)
  world.emit(Announced, { text: `SCORE ×${world.state.multiplier}` })
}

const startMultiball: System<Pinball> = (world) => {
  const { state } = world
  if (!collect(world, world.query(Target)) || state.isMultiball) return
  Object.assign(state, { isMultiball: true, ballsOwed: state.ballsOwed + EXTRA_BALLS, saveTicks: SAVE_TICKS })
  world.emit(Announced, { text: 'MULTIBALL' })
}

const drain: System<Pinball> = (world) => {
  const { state } = world
  if (state.saveTicks > 0 && isLaneEmpty(world)) state.saveTicks--
  for (const { entity } of world.events(Exited)) {
    if (!world.has(entity, Ball)) continue
    world.emit(Drained, { x: world.get(entity, Position).x })
    world.despawn(entity)
    if (state.saveTicks === 0) continue
    state.ballsOwed++
    if (state.isMultiball) continue
    state.saveTicks = 0
    world.emit(Announced, { text: 'BALL SAVED' })
  }
}

const countBalls: System<Pinball> = (world) => {
  const { state } = world
  const inPlay = world.query(Ball).length + state.ballsOwed
  if (inPlay < 2) state.isMultiball = false
  if (inPlay > 0) return
  if (--state.ballsLeft > 0) return serve(world)
  Object.assign(state, { phase: 'over', best: Math.max(state.best, state.score) })
}

/** The table has no pockets, but a ball could still balance on top of a post. */
const nudgeStuckBalls: System = (world) => {
  for (const ball of world.query(Ball)) {
    const { x, y } = world.get(ball, Velocity)
    const isStill = Math.abs(x) + Math.abs(y) < STUCK.speed && world.get(ball, Position).y < STUCK.above
    const stillTicks = isStill ? world.get(ball, Ball).stillTicks + 1 : 0
    world.set(ball, Ball, { stillTicks })
    if (stillTicks < STUCK.ticks) continue
    world.set(ball, Velocity, { x: pick(world, [-1, 1]) * STUCK.nudge, y: -STUCK.nudge })
  }
}

const playAgain: System<Pinball> = (world) => {
  if (!world.pressed('launch')) return
  const { best } = world.state
  world.restart()
  world.state.best = best
}

export const pinball = defineGame({
  name: 'pinball',
  size: [WIDTH, HEIGHT],
  background: COLORS.cabinet,
  ...schema,
  setup(world) {
    buildTable(world)
    serve(world)
  },
  systems: [
    flip,
    plunge,
    launchOwedBalls,
    gravity({ y: GRAVITY }),
    speedLimit(),
    movement({ onContact: kick }),
    wallBounce({ open: ['bottom'] }),
    brickCollision(),
    ballCollision(),
    hitAreas(),
    during('playing', score, shiftLanes, raiseMultiplier, startMultiball, drain, countBalls, nudgeStuckBalls),
    drawPlayfield,
    render(),
    drawTrim,
    showEffects,
    drawDisplay,
    // The result stands for a while, so that a late press does not start another game.
    during('over', after(1.5, playAgain, drawPrompt)),
  ],
})
