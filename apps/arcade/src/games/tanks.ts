import {
  Attached,
  after,
  attachments,
  bodyCollision,
  brickCollision,
  Character,
  Circle,
  characters,
  defineGame,
  during,
  Enter,
  Hit,
  HitArea,
  hitAreas,
  Layer,
  movement,
  onEnter,
  PlayerLeft,
  Position,
  Rect,
  Rotation,
  render,
  type System,
  ticksIn,
  Velocity,
  wallBounce,
} from '@carom/engine'
import { buildArena, CORNERS } from './tanks/arena.ts'
import { ordersOfComputer, ordersOfPlayer, towards } from './tanks/orders.ts'
import {
  Crate,
  Fired,
  HEIGHT,
  isInPlay,
  reload,
  SHELL_RADIUS,
  Shell,
  Struck,
  schema,
  Tank,
  WIDTH,
  WINNING_SCORE,
} from './tanks/schema.ts'
import { drawScores, drawTanks, showBlasts } from './tanks/show.ts'

const SPEED = { forward: 130, back: 90, turn: 2.8, shell: 330 }
const MOST_RICOCHETS = 2
const [TICKS_AWAY, TICKS_SAFE] = [ticksIn(1.5), ticksIn(2)]

/** At one keyboard a player joins by firing. Online, the match says who has come and gone. Nobody inherits a score. */
const seatPlayers: System<typeof schema> = (world) => {
  for (const [player, seat] of world.state.seats.entries()) {
    const controls = world.player(player)
    if (!seat.joined && (controls.joined || controls.pressed('fire'))) Object.assign(seat, { joined: true, score: 0 })
  }
  for (const { player } of world.events(PlayerLeft)) Object.assign(world.state.seats[player] ?? {}, { joined: false })
}

const awaitFire: System<typeof schema> = (world) => {
  if (world.pressed('fire')) world.state.phase = 'playing'
}

const startRound: System<typeof schema> = (world) => {
  world.despawnAll()
  buildArena(world)
  for (const seat of world.state.seats) Object.assign(seat, { score: 0, backAt: 0 })
}

const deploy: System<typeof schema> = (world) => {
  const [tanks, { player: playerOf }] = [world.query(Tank), world.read(Tank)]
  for (const [player, { x, y, angle }] of CORNERS.entries()) {
    const tank = tanks.find((each) => playerOf[each] === player)
    const isDue = isInPlay(world.state, player) && world.tick >= (world.state.seats[player]?.backAt ?? 0)
    if (tank && !isDue) world.despawn(tank)
    if (tank || !isDue) continue
    const hull = [Rect({ width: 32, height: 26 }), Rotation({ angle }), Layer({ is: 'hull', hits: 'hull wall' })]
    const spawned = world.spawn(
      Tank({ player, safeUntil: world.tick + TICKS_SAFE }),
      Position({ x, y }),
      Velocity,
      Character,
      ...hull,
    )
    // Shells pass through the hull, so that they do not push it, and meet this.
    world.spawn(Attached({ to: spawned }), Circle({ radius: 15 }), HitArea, Layer({ is: 'target', hits: 'shell' }))
    reload.use(world, spawned)
  }
}

const drive: System<typeof schema> = (world) => {
  for (const tank of world.query(Tank)) {
    const { player } = world.get(tank, Tank)
    const ordersOf = world.state.seats[player]?.joined ? ordersOfPlayer : ordersOfComputer
    const { throttle, steer, aim, fires } = ordersOf(world, tank)
    const { angle } = world.get(tank, Rotation)
    world.set(tank, Tank, { aim })
    world.set(tank, Rotation, { speed: steer * SPEED.turn })
    world.set(tank, Velocity, towards(angle, throttle * (throttle > 0 ? SPEED.forward : SPEED.back)))
    if (!fires || !reload.use(world, tank)) continue
    // It starts in the middle of the tank, since the muzzle may be inside a wall.
    const place = world.get(tank, Position)
    const flight = [Position(place), Velocity(towards(angle + aim, SPEED.shell))]
    world.spawn(
      Shell({ player }),
      ...flight,
      Circle({ radius: SHELL_RADIUS }),
      Layer({ is: 'shell', hits: 'wall target' }),
    )
    world.emit(Fired, { ...place, angle: angle + aim })
  }
}

const ricochet: System = (world) => {
  for (const { entity: shell, other, x, y } of world.events(Hit)) {
    if (!world.alive(shell) || !world.has(shell, Shell)) continue
    const { player, ricochets } = world.get(shell, Shell)
    const crate = world.has(other, Crate) ? other : undefined
    world.emit(Struck, { x, y, what: crate ? 'crate' : 'wall', player })
    world.set(shell, Shell, { ricochets: ricochets + 1 })
    if (crate) world.despawn(crate)
    if (crate || ricochets === MOST_RICOCHETS) world.despawn(shell)
  }
}

/** A tank's own shell can hit it after a ricochet, which costs it a point. */
const destroyTanks: System<typeof schema> = (world) => {
  for (const { area, other: shell } of world.events(Enter)) {
    const tank = world.get(area, Attached).to
    if (!tank || !world.alive(shell)) continue
    const [{ player, safeUntil }, shot] = [world.get(tank, Tank), world.get(shell, Shell)]
    const [victim, gunner] = [world.state.seats[player], world.state.seats[shot.player]]
    if (!victim || !gunner || (victim === gunner && shot.ricochets === 0)) continue
    world.despawn(shell)
    if (world.tick < safeUntil || world.state.phase !== 'playing') continue
    world.emit(Struck, { ...world.get(tank, Position), what: 'tank', player })
    world.despawn(tank)
    victim.backAt = world.tick + TICKS_AWAY
    gunner.score = Math.max(gunner.score + (victim === gunner ? -1 : 1), 0)
    if (gunner.score === WINNING_SCORE) Object.assign(world.state, { phase: 'result', winner: shot.player })
  }
}

export const tanks = defineGame({
  name: 'tanks',
  size: [WIDTH, HEIGHT],
  background: '#2c3522',
  ...schema,
  setup: buildArena,
  systems: [
    seatPlayers,
    during('title', deploy, awaitFire),
    // The wait keeps a last shot from starting a new round.
    during('result', after(1.5, awaitFire)),
    onEnter('playing', startRound),
    during('playing', deploy, drive, movement(), hitAreas(), destroyTanks, ricochet),
    characters(),
    wallBounce(),
    brickCollision(),
    bodyCollision(),
    attachments(),
    render(),
    drawTanks,
    showBlasts,
    drawScores,
  ],
})
