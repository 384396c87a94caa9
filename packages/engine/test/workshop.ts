// A game of characters, crates, polygons and things that turn, which spawns and despawns all the time.
import * as carom from '../src/index.ts'

const { Arc, Character, Circle, GravityScale, HitArea, Lifetime, Material, OneWay, Polygon, Position } = carom
const { Rect, Rotation, Segment, Solid, Touching, Velocity } = carom

const Lift = carom.component('Lift')
const Flipper = carom.component('Flipper')

const outline = (text) =>
  Polygon({ points: text.split(' ').map((point) => ({ x: +point.split(',')[0], y: +point.split(',')[1] })) })

function setup(world) {
  world.spawn(
    Position({ y: 200 }),
    outline('0,0 0,-50 40,-30 80,-30 80,-27 110,-27 150,-8 190,-8 230,-40 230,0'),
    Solid,
  )
  world.spawn(Position({ x: 260, y: 150 }), Arc({ radius: 38, thickness: 2 }), Solid)
  world.spawn(Lift, Position({ x: 60, y: 100 }), Velocity({ x: 50, y: 20 }), Rect({ width: 90, height: 6 }), Solid)
  world.spawn(Position({ x: 160, y: 140 }), Rect({ width: 60, height: 4 }), Solid, OneWay)
  world.spawn(
    Flipper,
    Position({ x: 290, y: 90 }),
    Segment({ x2: -60, radius: 3 }),
    Rotation({ min: -0.4, max: 0.5 }),
    Solid,
  )
  world.spawn(
    Position({ x: 190, y: 60 }),
    outline('-20,-3 20,-3 20,20 14,20 14,3 -20,3'),
    Rotation({ speed: 2 }),
    Solid,
  )
  world.spawn(Position({ x: 150, y: 120 }), outline('0,-40 4,-4 40,0 4,4 0,40 -4,4'), Rotation({ speed: -9 }), HitArea)
  world.spawn(Position({ x: 60, y: 150 }), Rect({ width: 70, height: 2 }), Rotation({ speed: 5 }), HitArea)
  world.spawn(Position({ x: 240, y: 100 }), Arc({ radius: 30 }), HitArea)
}

function scatter(world) {
  const random = (low, high) => low + (high - low) * world.random()
  const dead = Material({ bounce: 0, friction: 0.4 })
  const kinds = [
    [Rect({ width: 10, height: 12 }), Character, Touching],
    [Rect({ width: 12, height: 12 }), dead],
    [Circle({ radius: 5 }), Character],
    [Rect({ width: 12, height: 12 }), dead, Touching],
    [outline('0,-6 8,5 -6,5'), dead, GravityScale({ value: random(-0.2, 1.5) })],
    [Rect({ width: 16, height: 6 }), dead, Rotation({ speed: random(-6, 6) })],
    [Circle({ radius: 4 }), Material({ bounce: 0.6 })],
  ]
  if (world.tick % 3 !== 0) return
  const place = Position({ x: random(10, 290), y: random(10, 60) })
  world.spawn(place, Velocity, Lifetime({ seconds: random(0, 4) }), ...kinds[(world.tick / 3) % kinds.length])
}

function steer(world) {
  const velocity = world.store(Velocity)
  const { grounded, drop } = world.store(Character)
  for (const e of world.query(Character)) {
    velocity.x[e] = 40 * (e % 4) * world.axis('steer')
    if (grounded[e] && world.pressed('fire') && e % 3 === 0) velocity.y[e] = -250
    drop[e] = world.random() < 0.02
  }
  const lift = world.one(Lift)
  if (world.tick % 50 === 49) world.set(lift, Velocity, { x: -velocity.x[lift], y: -velocity.y[lift] })
  world.set(world.one(Flipper), Rotation, { speed: world.tick % 30 < 15 ? 22 : -13 })
}

function tally(world) {
  for (const type of [carom.Hit, carom.Crushed, carom.Enter, carom.Leave])
    for (const { entity = 0, other = 0, x = 0 } of world.events(type)) world.state.seen += entity + other + x
}

function onContact(world, contact) {
  if (world.has(contact.entity, Character) && world.has(contact.other, Character) && contact.normalY < -0.7)
    contact.velocityY = -150
}

export function workshop({ areasFirst = false } = {}) {
  const moving = [carom.movement({ onContact }), carom.lifetime()]
  return carom.defineGame({
    name: 'workshop',
    size: [300, 200],
    state: { seen: 0 },
    actions: { left: ['ArrowLeft'], right: ['ArrowRight'], fire: ['Space'] },
    axes: { steer: { negative: 'left', positive: 'right' } },
    setup,
    systems: [
      tally,
      scatter,
      steer,
      ...(areasFirst ? [carom.hitAreas(), ...moving] : [...moving, carom.hitAreas()]),
      carom.gravity({ y: 900 }),
      carom.wallBounce(),
      carom.brickCollision(),
      carom.bodyCollision(),
      carom.characters(),
      carom.render(),
    ],
  })
}
