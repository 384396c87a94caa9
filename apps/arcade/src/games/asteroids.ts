import {
  Circle,
  component,
  cooldown,
  cos,
  Drag,
  defineGame,
  drag,
  drawSystem,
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
  SpeedLimit,
  type System,
  sin,
  speedLimit,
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
const reload = cooldown('Reload', 12)

const schema = {
  state: { score: 0, lives: 3, wave: 0, ticksOver: 0 },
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
  const velocity = Velocity(towards(2 * Math.PI * world.random(), 30 + 1100 / radius))
  world.spawn(Rock, Position({ x, y }), velocity, Circle({ radius }), HitArea, Layer({ is: 'rock', hits: 'ship shot' }))
}

/** Rocks come in from the left edge, which is also the right. */
const nextWave: System<typeof schema> = (world) => {
  if (world.query(Rock).length > 0) return
  world.state.wave++
  for (let rock = 0; rock < 2 + world.state.wave; rock++) {
    spawnRock(world, -ROCK.largest, HEIGHT * world.random(), ROCK.largest)
  }
}

/** A new ship waits until the middle is clear. */
const launchShip: System<typeof schema> = (world) => {
  // The wait keeps a last burst of fire from starting a new game.
  if (world.state.lives === 0) return ++world.state.ticksOver > 90 && world.pressed('fire') && world.restart()
  if (world.query(Ship).length > 0 || overlapsOf(world, { ...CENTRE, radius: 100 }, { hits: 'rock' }).length > 0) return
  const handling = [Drag({ rate: 0.5 }), SpeedLimit({ max: 380 })]
  world.spawn(Ship, Position(CENTRE), Velocity, Circle({ radius: 9 }), Layer({ is: 'ship' }), ...handling)
}

const fly: System<typeof schema> = (world) => {
  const { heading } = world.store(Ship)
  const { x, y } = world.store(Position)
  const velocity = world.store(Velocity)
  for (const ship of world.query(Ship)) {
    heading[ship] += world.axis('turn') * TURN_SPEED * world.dt
    const push = towards(heading[ship], world.held('thrust') ? THRUST * world.dt : 0)
    velocity.x[ship] += push.x
    velocity.y[ship] += push.y
    if (!world.held('fire') || !reload.use(world, ship)) continue
    const flight = [Position({ x: x[ship], y: y[ship] }), Velocity(towards(heading[ship], SHOT_SPEED))]
    world.spawn(Shot, ...flight, Circle({ radius: 2 }), Layer({ is: 'shot' }), Lifetime({ seconds: 0.9 }))
  }
}

const splitRocks: System<typeof schema> = (world) => {
  const { x, y } = world.store(Position)
  const { radius } = world.store(Circle)
  for (const { area: rock, other } of world.events(Enter)) {
    // One shot can reach two rocks in a step, and two shots one rock.
    if (!world.alive(rock) || !world.alive(other)) continue
    if (world.has(other, Ship)) world.state.lives--
    else world.state.score += 1100 / radius[rock]
    world.despawn(rock)
    world.despawn(other)
    if (radius[rock] > ROCK.smallest) for (const _ of [1, 2]) spawnRock(world, x[rock], y[rock], radius[rock] / 2)
  }
}

const scatterDebris = effects((world, fx) => {
  const { x, y } = world.store(Position)
  for (const { area, other } of world.events(Enter)) {
    fx.burst({ x: x[area], y: y[area], color: '#c9cbf5', count: 12 })
    if (world.has(other, Ship)) fx.shake(10)
  }
})

const drawSpace = drawSystem<typeof schema>('drawSpace', (world, list) => {
  for (const e of world.query(Circle)) {
    const { x, y } = list.positionOf(e)
    const radius = world.store(Circle).radius[e]
    if (world.has(e, Shot)) list.circle(x, y, radius, '#fdf500')
    if (world.has(e, Ship)) {
      const rotation = world.store(Ship).heading[e]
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
  size: [WIDTH, HEIGHT],
  background: '#0b0720',
  ...schema,
  systems: [
    nextWave,
    launchShip,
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
