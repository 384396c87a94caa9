// A game that uses all that the engine remembers from step to step, and spawns and despawns all the time.
import * as carom from '../src/index.ts'

const { Breakable, Circle, HitArea, Layer, Lifetime, Material, Position, Rect, Segment, Solid, Timer, Velocity } = carom
const { atan2, cos, sin } = carom

export const Hunter = carom.component('Hunter', { prey: carom.ref(), title: 'cub', fed: false })
const Ghost = carom.component('Ghost')
const Paddle = carom.component('Paddle')
const Caught = carom.event('Caught')
const reload = carom.cooldown('Reload', 7)

function setup(world) {
  world.spawn(Paddle, Position({ x: 150, y: 180 }), Velocity, Rect({ width: 60, height: 30 }), Solid)
  world.spawn(Position, Segment({ x1: 0, y1: 120, x2: 70, y2: 200 }), Solid)
  world.spawn(Position({ x: 150, y: 100 }), Segment({ x1: -90, x2: 90, y2: 9, radius: 1 }), HitArea)
  world.spawn(Timer({ name: 'brick', ticks: 5, repeat: 11 }))
}

function scatter(world) {
  const random = (low, high) => low + (high - low) * world.random()
  const flying = (speed) => {
    const angle = random(0, 7)
    return [
      Position({ x: random(20, 280), y: random(20, 150) }),
      Velocity({ x: speed * cos(angle), y: speed * sin(angle) }),
    ]
  }
  const brief = (seconds) => Lifetime({ seconds: random(0, seconds) })
  const prey = world.spawn(
    ...flying(80),
    Circle({ radius: random(5, 11) }),
    Material({ bounce: 0.3, friction: 0.1 }),
    brief(3),
  )
  if (world.tick % 3 === 0)
    world.spawn(...flying(900), Circle({ radius: 6 }), Ghost, Layer({ is: 'ghost' }), brief(0.5))
  if (world.tick % 5 === 0)
    world.spawn(...flying(50), Rect, HitArea, Hunter({ prey }), Layer({ hits: 'default' }), brief(2))
  for (const _ of world.events(carom.Elapsed))
    world.spawn(flying(0)[0], Rect({ width: 40 }), Breakable({ hits: 3 }), brief(2))
}

function steer(world) {
  const [paddle] = world.query(Paddle)
  const { x, y } = world.store(Position)
  world.store(Velocity).x[paddle] = 200 * world.axis('steer')
  if (world.pressed('fire') && reload.use(world, paddle)) {
    const angle = atan2(world.pointer.y - 150, world.pointer.x - x[paddle])
    world.spawn(
      Position({ x: x[paddle], y: 150 }),
      Velocity({ x: 3000 * cos(angle), y: 3000 * sin(angle) }),
      Rect,
      Lifetime,
    )
  }
  for (const e of world.query(Hunter)) {
    const prey = world.store(Hunter).prey[e]
    if (prey) world.add(e, Velocity({ x: 3 * (x[prey] - x[e]), y: 3 * (y[prey] - y[e]) }))
  }
}

function hunt(world) {
  for (const { area, other } of world.events(carom.Enter)) {
    if (world.store(Hunter).prey[area] !== other || !world.has(area, Hunter) || world.random() < 0.5) continue
    world.despawn(other)
    world.emit(Caught, { other, where: [world.store(Position).x[other]] })
    if (world.alive(area)) world.add(area, Hunter({ title: `eater of ${other}`, fed: true }))
  }
}

/** It comes first, so what it reads was sent in the step before. */
function tally(world) {
  const { seen } = world.state
  for (const type of [carom.Hit, carom.Broken, carom.Crushed, carom.Exited, carom.Enter, carom.Leave, Caught]) {
    for (const { entity = 0, other = 0, x = 0 } of world.events(type)) {
      seen.set(type.name, (seen.get(type.name) ?? 0) + entity + x + (world.has(other || undefined, Circle) ? other : 1))
    }
  }
}

function onContact(world, contact) {
  if (world.has(contact.entity, Ghost) || world.has(contact.other, Ghost)) contact.response = 'pass'
}

export function menagerie({ areasFirst = false } = {}) {
  const moving = [carom.movement({ onContact }), carom.lifetime()]
  return carom.defineGame({
    name: 'menagerie',
    size: [300, 200],
    state: { seen: new Map() },
    actions: { left: ['ArrowLeft'], right: ['ArrowRight'], fire: ['Space'] },
    axes: { steer: { negative: 'left', positive: 'right' } },
    setup,
    systems: [
      tally,
      carom.timers(),
      scatter,
      steer,
      carom.confine(Paddle),
      ...(areasFirst ? [carom.hitAreas(), ...moving] : [...moving, carom.hitAreas()]),
      hunt,
      carom.gravity({ y: 900 }, carom.not(Ghost)),
      carom.wallBounce({ open: ['top'] }),
      carom.brickCollision(),
      carom.ballCollision(),
      carom.render(),
    ],
  })
}

/** A restless player. */
export function inputAt(tick) {
  return {
    held: [tick % 140 < 70 ? 'left' : 'right'],
    pressed: tick % 17 === 0 ? ['fire', 'fire', 'fire'] : [],
    pointer: tick % 13 === 0 ? { x: (tick * 37) % 300, y: tick % 200 } : undefined,
    size: tick % 100 === 99 ? [300 - (tick % 7), 200] : undefined,
  }
}

export function playUntil(tick, world) {
  while (world.tick < tick) world.step(inputAt(world.tick))
  return world
}
