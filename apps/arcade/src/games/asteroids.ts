import {
  after,
  Circle,
  component,
  cooldown,
  cos,
  Drag,
  defineGame,
  drag,
  drawSystem,
  during,
  Enter,
  effects,
  HitArea,
  hitAreas,
  Layer,
  Lifetime,
  lifetime,
  movement,
  overlapsOf,
  Position,
  randomBetween,
  SpeedLimit,
  type System,
  sin,
  speedLimit,
  ticksIn,
  Velocity,
  type World,
  wrap,
} from '@carom/engine'

const [WIDTH, HEIGHT] = [720, 540]
const CENTRE = { x: WIDTH / 2, y: HEIGHT / 2 }
const TURN_SPEED = 4.2
const THRUST = 360
const SHOT_SPEED = 560
const ROCK = { largest: 44, smallest: 11 }
const DART = [
  { x: 15, y: 0 },
  { x: -10, y: 9 },
  { x: -5, y: 0 },
  { x: -10, y: -9 },
]

const Ship = component('Ship', { heading: -Math.PI / 2 })
const Shot = component('Shot')
const Rock = component('Rock')
const reload = cooldown('Reload', ticksIn(0.2))

const schema = {
  state: { phase: 'playing' as 'playing' | 'over', score: 0, lives: 3, wave: 0 },
  actions: {
    left: ['ArrowLeft', 'KeyA'],
    right: ['ArrowRight', 'KeyD'],
    thrust: ['ArrowUp', 'KeyW'],
    fire: ['Space'],
  },
  axes: { turn: { negative: 'left', positive: 'right' } },
}

const towards = (angle: number, length: number) => ({ x: length * cos(angle), y: length * sin(angle) })

function spawnRock(world: World, x: number, y: number, radius: number): void {
  const velocity = Velocity(towards(randomBetween(world, 0, 2 * Math.PI), 30 + 1100 / radius))
  world.spawn(Rock, Position({ x, y }), velocity, Circle({ radius }), HitArea, Layer({ is: 'rock', hits: 'ship shot' }))
}

/** Rocks come in from the left edge, which is also the right. */
const nextWave: System<typeof schema> = (world) => {
  if (world.query(Rock).length > 0) return
  world.state.wave++
  for (let rock = 0; rock < 2 + world.state.wave; rock++) {
    spawnRock(world, -ROCK.largest, randomBetween(world, 0, HEIGHT), ROCK.largest)
  }
}

/** A new ship waits until the middle is clear. */
const launchShip: System<typeof schema> = (world) => {
  if (world.state.lives === 0) return Object.assign(world.state, { phase: 'over' })
  if (world.query(Ship).length > 0 || overlapsOf(world, { ...CENTRE, radius: 100 }, { hits: 'rock' }).length > 0) return
  const handling = [Drag({ rate: 0.5 }), SpeedLimit({ max: 380 })]
  world.spawn(Ship, Position(CENTRE), Velocity, Circle({ radius: 9 }), Layer({ is: 'ship' }), ...handling)
}

const fly: System<typeof schema> = (world) => {
  for (const ship of world.query(Ship)) {
    const heading = world.get(ship, Ship).heading + world.axis('turn') * TURN_SPEED * world.dt
    const [{ x, y }, push] = [world.get(ship, Velocity), towards(heading, world.held('thrust') ? THRUST * world.dt : 0)]
    world.add(ship, Ship({ heading }), Velocity({ x: x + push.x, y: y + push.y }))
    if (!world.held('fire') || !reload.use(world, ship)) continue
    const flight = [Position(world.get(ship, Position)), Velocity(towards(heading, SHOT_SPEED))]
    world.spawn(Shot, ...flight, Circle({ radius: 2 }), Layer({ is: 'shot' }), Lifetime({ seconds: 0.9 }))
  }
}

const splitRocks: System<typeof schema> = (world) => {
  for (const { area: rock, other } of world.events(Enter)) {
    // One shot can reach two rocks in a step, and two shots one rock.
    if (!world.alive(rock) || !world.alive(other)) continue
    const [{ x, y }, { radius }] = [world.get(rock, Position), world.get(rock, Circle)]
    if (world.has(other, Ship)) world.state.lives--
    else world.state.score += 1100 / radius
    world.despawn(rock)
    world.despawn(other)
    if (radius > ROCK.smallest) for (const _ of [1, 2]) spawnRock(world, x, y, radius / 2)
  }
}

const playAgain: System<typeof schema> = (world) => world.pressed('fire') && world.restart()

const scatterDebris = effects((world, fx) => {
  for (const { area, other } of world.events(Enter)) {
    fx.burst({ ...world.get(area, Position), color: '#c9cbf5', count: 12 })
    if (world.has(other, Ship)) fx.shake(10)
  }
})

const drawSpace = drawSystem<typeof schema>('drawSpace', (world, list) => {
  for (const e of world.query(Circle)) {
    const { x, y } = list.positionOf(e)
    const { radius } = world.get(e, Circle)
    if (world.has(e, Shot)) list.circle(x, y, radius, '#fdf500')
    if (world.has(e, Ship)) {
      const rotation = world.get(e, Ship).heading
      if (world.held('thrust')) list.polygon(x, y, DART, '#ff7a45', { rotation, scaleX: -1.3, scaleY: 0.5 })
      list.polygon(x, y, DART, '#ffffff', { rotation })
    }
    if (!world.has(e, Rock)) continue
    const crags = Array.from({ length: 11 }, (_, at) =>
      towards((at * 2 * Math.PI) / 11, radius * (1 + sin(e + at * at) / 7)),
    )
    list.polygon(x, y, crags, '#c9cbf5', { rotation: list.seconds * sin(e), outline: 2 })
  }
  const { score, lives, wave } = world.state
  list.text(`Score ${score}    Wave ${wave}    Ships ${lives}`, CENTRE.x, 22, 20, '#ffffff')
  if (lives === 0) list.text('Game over\nFire to play again', CENTRE.x, CENTRE.y, 32, '#fdf500')
})

export const asteroids = defineGame({
  name: 'asteroids',
  version: 2,
  size: [WIDTH, HEIGHT],
  background: '#0b0720',
  ...schema,
  systems: [
    nextWave,
    launchShip,
    // The wait keeps a last burst of fire from starting a new game.
    during('over', after(1.5, playAgain)),
    fly,
    drag(),
    speedLimit(),
    movement(),
    hitAreas(),
    splitRocks,
    wrap(Circle),
    lifetime(),
    drawSpace,
    scatterDebris,
  ],
})
