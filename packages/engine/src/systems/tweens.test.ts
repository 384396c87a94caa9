import { expect, test } from 'vitest'
import { expectNear, physics, STEP, scene } from '../../test/scene.ts'
import {
  Attached,
  after,
  attachments,
  Character,
  Circle,
  characters,
  component,
  draw,
  during,
  Fill,
  gravity,
  Hit,
  isTweening,
  loadGame,
  Material,
  Position,
  Rect,
  Rotation,
  render,
  Solid,
  saveGame,
  spawnTiles,
  stopTweens,
  Text,
  TweenEnded,
  tween,
  tweens,
  Velocity,
} from '../index.ts'

const Gauge = component('Gauge', { level: 0, other: 0, label: '' })

function levels(options, ticks, to = 4) {
  const { world } = scene([tweens()])
  const e = world.spawn(Gauge)
  tween(world, e, Gauge, { level: to }, options)
  return Array.from({ length: ticks }, () => {
    world.step()
    return world.get(e, Gauge).level + (world.events(TweenEnded).length > 0 ? '!' : '')
  }).join(' ')
}

test.each([
  [{ seconds: 4 * STEP }, '1 2 3 4! 4'],
  [{ seconds: 0 }, '4! 4'],
  [{ seconds: 2 * STEP, delay: 2 * STEP }, '0 0 2 4! 4'],
  [{ seconds: 2 * STEP, yoyo: true }, '2 4 2 0! 0'],
  [{ seconds: 2 * STEP, repeat: 2 }, '2 4 2 4 2 4! 4'],
  [{ seconds: 2 * STEP, repeat: 1, yoyo: true, delay: STEP }, '0 2 4 2 0 2 4 2 0! 0'],
  [{ seconds: 2 * STEP, repeat: Infinity, yoyo: true }, '2 4 2 0 2 4 2 0 2 4 2'],
  [{ seconds: 2 * STEP, ease: 'in' }, '0.5 4!'],
])('%o plays %s', (options, expected) => {
  expect(levels(options, expected.split(' ').length)).toBe(expected)
})

test.each(['linear', 'in', 'out', 'inOut', 'back', 'spring'])(
  '%s ends exactly, and keeps a size from going negative',
  (ease) => {
    const s = scene([tweens()])
    const e = s.disc([0, 0], 10.1, Gauge({ level: 0.1 }))
    tween(s.world, e, Circle, { radius: 0 }, { ease })
    tween(s.world, e, Gauge, { level: 0.3 }, { ease })
    s.run(1, undefined, () => expect(s.world.get(e, Circle).radius).toBeGreaterThanOrEqual(0))
    expect([s.world.get(e, Circle).radius, s.world.get(e, Gauge).level]).toEqual([0, 0.3])
  },
)

test('a call sends one event, and the next tween of a field replaces the last in silence', () => {
  const s = scene([tweens(), ...physics()])
  const e = s.world.spawn(Gauge, Position)
  tween(s.world, e, Gauge, { level: 60, other: 60 })
  tween(s.world, e, Position, { x: 6, y: 6 }, { name: 'slide' })
  s.run(0.5)
  tween(s.world, e, Gauge, { level: 0 }, { name: 'back' })
  expect(s.run(0.5, TweenEnded).map(({ name }) => name)).toEqual(['Gauge', 'slide'])
  expect(s.world.get(e, Gauge)).toMatchObject({ level: 15, other: 60 })
  expect([isTweening(s.world, e), isTweening(s.world, e, Position)]).toEqual([true, false])
  expect(s.run(1, TweenEnded)).toEqual([{ entity: e, name: 'back' }])
  expect(isTweening(s.world, e)).toBe(false)
})

test('a tween ends in silence with its entity, with its component, or when it is stopped', () => {
  const s = scene([tweens(), ...physics()])
  const [dead, bare, stopped] = [0, 1, 2].map(() => s.rect([0, 0], [8, 8], Solid, Gauge))
  for (const e of [dead, bare]) tween(s.world, e, Gauge, { level: 1 })
  tween(s.world, stopped, Position, { x: 60 })
  s.run(0.5)
  s.world.despawn(dead)
  s.world.remove(bare, Gauge)
  stopTweens(s.world, stopped)
  expect(s.run(1, TweenEnded)).toEqual([])
  expectNear(s.position(stopped), [30, 0])
})

test.each([
  ['before', () => [tweens(), ...physics()]],
  ['after', () => [...physics(), tweens()]],
])('listed %s movement, a tweened lift carries its rider, and stops exactly', (_, systems) => {
  const s = scene([gravity({ y: 1000 }), characters(), ...systems()])
  const lift = s.rect([100.1, 400], [60, 10])
  const rider = s.box([100.1, 387], [0, 0], [16, 16], Character)
  s.run(0.1)
  tween(s.world, lift, Position, { x: 300.7, y: 250.3 }, { ease: 'inOut', yoyo: true, repeat: 1 })
  const ends = s.run(4.5, TweenEnded, () =>
    expectNear(s.position(rider), [s.position(lift)[0], s.position(lift)[1] - 13], 1e-3),
  )
  expect([ends.length, s.position(lift), s.velocity(lift)]).toEqual([1, [100.1, 400], [0, 0]])
})

test('a solid that is tweened across the stage in one tick pushes what is in its way', () => {
  const s = scene([tweens(), ...physics()])
  const ball = s.ball([300, 300], [0, 0], 8, Material({ bounce: 0 }))
  tween(s.world, s.rect([100, 300], [10, 100]), Position, { x: 600 }, { seconds: 0 })
  expect(s.run(STEP, Hit)).toHaveLength(1)
  expectNear(s.position(ball), [613, 300])
})

test('a tweened angle sweeps, and a tweened parent moves a solid child by velocity', () => {
  const s = scene([tweens(), attachments(), ...physics()])
  const flipper = s.blade([100, 100], [100, 0], 2, Solid, Rotation)
  const hub = s.world.spawn(Position({ x: 100, y: 400 }))
  s.world.spawn(Position, Attached({ to: hub, x: 10 }), Rect, Solid)
  const balls = [s.ball([160, 160]), s.ball([200, 400])]
  tween(s.world, flipper, Rotation, { angle: 1.7 }, { seconds: 0 })
  tween(s.world, hub, Position, { x: 300 }, { seconds: 0 })
  expect(new Set(s.run(STEP, Hit).map(({ entity }) => entity))).toEqual(new Set(balls))
  expect(s.world.get(flipper, Rotation)).toMatchObject({ angle: 1.7, speed: 0 })
})

test('a tweened layer of tiles carries too', () => {
  const s = scene([tweens(), gravity({ y: 1000 }), characters(), ...physics()])
  const layer = spawnTiles(s.world, { rows: ['####'], tiles: { '#': { solid: true } } }, Position({ x: 100, y: 300 }))
  const rider = s.box([130, 292], [0, 0], [16, 16], Character)
  s.run(0.1)
  tween(s.world, layer, Position, { x: 200 })
  s.run(1.2)
  expectNear(s.position(rider), [230, 292], 1e-3)
})

test('a repeat jumps back without sweeping', () => {
  const s = scene([tweens(), ...physics()])
  tween(s.world, s.rect([100, 300], [10, 100]), Position, { x: 400 }, { repeat: 1 })
  s.run(1)
  s.ball([250, 300])
  expect(s.run(2 * STEP, Hit)).toEqual([])
})

test('a wall stops a tweened mover, and a plain shape does not become one', () => {
  const s = scene([tweens(), gravity({ y: 1000 }, Gauge), ...physics(), render()])
  s.rect([300, 300], [20, 600])
  const mover = s.box([100, 100], [0, 0], [20, 20], Material({ bounce: 0 }))
  const plain = s.rect([100, 200], [20, 20], Fill, Gauge)
  for (const e of [mover, plain]) tween(s.world, e, Position, { x: 500 })
  expect(s.run(2, TweenEnded)).toHaveLength(2)
  expectNear([...s.position(mover), ...s.velocity(mover), ...s.position(plain)], [280, 100, 0, 0, 500, 200])
})

test('a mover that is held up is not hurried ever faster', () => {
  const s = scene([tweens(), attachments(), ...physics()])
  s.rect([130, 100], [20, 40])
  const cart = s.box([100, 100], [0, 0], [20, 20], Material({ bounce: 0 }))
  s.world.spawn(Position, Attached({ to: cart, y: 100 }), Rect, Solid)
  const ball = s.ball([300, 200])
  tween(s.world, cart, Position, { x: 400 })
  s.run(1.5)
  expectNear([...s.position(cart), ...s.position(ball)], [110, 100, 300, 200])
})

test('a place is tweened while movement is still held back', () => {
  const s = scene([tweens(), after(5, ...physics())], { state: { phase: 'intro' } })
  const door = s.rect([0, 0], [10, 10])
  tween(s.world, door, Position, { x: 60 })
  s.run(0.5)
  expect(s.position(door)).toEqual([30, 0])
})

test('its end can despawn the entity', () => {
  const s = scene([tweens(), ...physics()])
  const [faded, slid] = [s.world.spawn(Gauge), s.world.spawn(Position)]
  tween(s.world, faded, Gauge, { level: 1, other: 1 }, { despawn: true })
  tween(s.world, slid, Position, { x: 9 }, { despawn: true })
  expect([s.run(1, TweenEnded).length, s.world.query()]).toEqual([2, []])
})

test('a game may have an Attached of its own', () => {
  const s = scene([tweens()])
  const e = s.world.spawn(Position, component('Attached', { gap: 1 }))
  tween(s.world, e, Position, { x: 5 })
  s.run(1)
  expect(s.position(e)).toEqual([5, 0])
})

test('a tweened text is drawn between steps', () => {
  const s = scene([tweens(), ...physics(), render()])
  tween(s.world, s.world.spawn(Position, Text({ value: 'a' })), Position, { x: 120 })
  s.run(1)
  expectNear([draw(s.world, 0.5)[0].x], [119])
})

test('a tween stands still while only movement runs, and goes on while only it does', () => {
  const s = scene([during(['playing', 'intro'], tweens()), during(['playing', 'paused'], ...physics())], {
    state: { phase: 'playing' },
  })
  const door = s.rect([0, 0], [10, 10])
  tween(s.world, door, Position, { x: 180 }, { seconds: 3 })
  const places = ['playing', 'paused', 'intro', 'intro', 'playing'].map((phase) => {
    s.world.state.phase = phase
    s.run(1)
    return s.position(door)[0]
  })
  expectNear(places, [60, 60, 120, 180, 180])
})

test('tweens go on from a save to the same bits', async () => {
  const [s, other] = [0, 1].map(() => scene([tweens(), ...physics()]))
  const e = s.rect([0, 0], [10, 10], Solid, Gauge)
  tween(s.world, e, Position, { y: 77, x: 33 }, { ease: 'spring', yoyo: true, repeat: Infinity })
  tween(s.world, e, Gauge, { level: 5 }, { ease: 'back', delay: 0.5 })
  s.run(0.3)
  await loadGame(other.world, await saveGame(s.world))
  expect(other.run(2, TweenEnded)).toEqual(s.run(2, TweenEnded))
  expect([other.world.hash(), other.world.get(e, Gauge).level]).toEqual([s.world.hash(), 5])
})

test.each([
  [Gauge, { label: 1 }, {}, 'Gauge.label of entity 2 is 1, but must be a string'],
  [Gauge, { label: 'a' }, {}, 'its field "label" is no number'],
  [Gauge, { levl: 1 }, {}, 'Gauge has no field "levl"'],
  [Gauge, { level: NaN }, {}, 'must be a finite number'],
  [Gauge, {}, {}, 'no field is given'],
  [Velocity, { x: 1 }, {}, 'it has no Velocity'],
  [Position, { x: 1 }, {}, 'Tween the x and y of its Attached'],
  [Gauge, { level: 1 }, { ease: 'bouncy' }, 'The ease is "bouncy", but must be one of "linear"'],
  [Gauge, { level: 1 }, { seconds: -1 }, 'The seconds is -1'],
  [Gauge, { level: 1 }, { repeat: -1 }, 'or Infinity'],
  [Gauge, { level: 1 }, { duration: 1 }, 'but got "duration"'],
])('a bad tween is refused: %#', (target, to, options, message) => {
  const { world } = scene([tweens()])
  const e = world.spawn(Gauge, Position, Attached({ to: world.spawn(Position) }))
  expect(() => tween(world, e, target, to, options)).toThrow(message)
  expect(isTweening(world, e)).toBe(false)
})
