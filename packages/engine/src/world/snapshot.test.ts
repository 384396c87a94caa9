import { hasComponent, observe, onAdd, query } from 'bitecs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Hunter, menagerie, playUntil } from '../../test/menagerie.ts'
import { SEEDS } from '../../test/random-scene.ts'
import { IS_SOAK } from '../../test/runs.ts'
import { scene } from '../../test/scene.ts'
import { workshop } from '../../test/workshop.ts'
import {
  Circle,
  component,
  draw,
  Enter,
  event,
  Hit,
  not,
  overlapping,
  overlapsOf,
  Position,
  Text,
  Velocity,
  World,
} from '../index.ts'

/** What a game could see, read without the hash's help. */
function seenIn(world) {
  const { x, y } = world.store(Position)
  const places = world
    .query(Position)
    .map((e) => [e, x[e], y[e], world.store(Velocity).x[e], world.store(Hunter).prey[e]])
  return structuredClone([world.tick, world.state, places, world.events(Hit), world.events(Enter)])
}

test.each([false, true])(
  'restored at any tick, here or elsewhere, a world goes on bit for bit (areas first: %j)',
  (areasFirst) => {
    const game = menagerie({ areasFirst })
    const remembered = new Set()
    const property = fc.property(SEEDS, fc.noBias(fc.nat(200)), fc.noBias(fc.nat(200)), (seed, tick, elsewhere) => {
      const world = playUntil(tick, new World(game, { seed }))
      const [snapshot, hash] = [world.snapshot(), world.hash()]
      for (const name of Object.keys(snapshot.memories)) remembered.add(name)
      const future = [1, 2, 30].map((ahead) => [playUntil(tick + ahead, world).hash(), seenIn(world)])

      for (const other of [world, new World(game), playUntil(elsewhere, new World(game, { seed: seed + 1 }))]) {
        other.restore(snapshot)
        expect(other.hash()).toBe(hash)
        expect([1, 2, 30].map((ahead) => [playUntil(tick + ahead, other).hash(), seenIn(other)])).toEqual(future)
      }
    })
    fc.assert(property, { seed: 5, numRuns: IS_SOAK ? 20 : 10 })
    const all = [
      'ball passes',
      'chatter',
      'exits',
      'jams',
      'overlaps',
      'passes',
      ...(areasFirst ? ['paths'] : []),
      'pile',
      'pushes',
      'sleep',
    ]
    expect([...remembered].sort()).toEqual(all)
  },
)

test.each(IS_SOAK ? [false, true] : [true])(
  'so does one of characters, crates and things that turn (areas first: %j)',
  (areasFirst) => {
    const game = workshop({ areasFirst })
    const remembered = new Set()
    for (const seed of [1, 2, 3]) {
      const [world, elsewhere] = [new World(game, { seed }), playUntil(77, new World(game))]
      while (world.tick < 400) {
        const snapshot = playUntil(world.tick + 3, world).snapshot()
        for (const name of Object.keys(snapshot.memories)) remembered.add(name)
        const hash = playUntil(world.tick + 4, world).hash()
        for (const other of [new World(game), elsewhere, world]) {
          const { tick } = world
          other.restore(snapshot)
          expect(playUntil(tick, other).hash()).toBe(hash)
        }
      }
    }
    expect([...remembered]).toEqual(
      expect.arrayContaining(['momentum', 'leaning', 'poses', 'pile', 'ledges', ...(areasFirst ? ['outlines'] : [])]),
    )
  },
)

test.each([menagerie, workshop])(
  'a game that is handed to a new world at every step ends like one that is left alone: %o',
  (make) => {
    const game = make({ areasFirst: true })
    let world = new World(game, { seed: 3 })
    for (let tick = 1; tick <= 200; tick++) {
      const snapshot = playUntil(tick, world).snapshot()
      world = new World(game)
      world.restore(snapshot)
    }
    expect(world.hash()).toBe(playUntil(200, new World(game, { seed: 3 })).hash())
  },
)

test('the golden hash', () => {
  // A change to this means that recordings made before it no longer replay.
  expect(playUntil(600, new World(menagerie(), { seed: 2026 })).hash()).toBe('6ee05832fb35c049')
})

test('looking at a world never changes it', () => {
  const [watched, alone] = [1, 2].map(() => new World(menagerie(), { seed: 4 }))
  for (let tick = 1; tick <= 100; tick++) {
    playUntil(tick, watched).snapshot()
    draw(watched, 0.3)
    seenIn(watched)
    overlapsOf(watched, { x: 100, y: 100, radius: 50 })
    overlapping(watched, 3)
    query(watched, [Circle, Velocity])
    watched.query(component(`Unused${tick}`), not(Text))
    watched.store(Text)
  }
  expect(watched.hash()).toBe(playUntil(100, alone).hash())
})

test('the hash tells any one change from none', () => {
  const changes = [
    () => {},
    (world) => world.random(),
    (world) => world.spawn(),
    (world) => world.despawn(world.spawn()),
    (world) => world.add(1, component('Mark')),
    (world) => world.emit(event('Ping')),
    (world) => world.state.seen.set('Hit', 1),
    (world) => world.store(Position).y.fill(180.00000000000003, 1, 2),
    (world) => world.store(Position).x.fill(-0, 2, 3),
    (world) => world.store(Hunter).title.fill('cat'),
    (world) => world.store(Hunter).fed.fill(true),
    (world) => Object.assign(world.store(Hunter).prey, { [world.query(Hunter)[0]]: 1 }),
  ]
  const hashes = changes.map((change) => {
    const world = playUntil(1, new World(menagerie()))
    change(world)
    return world.hash()
  })
  expect(new Set(hashes).size).toBe(changes.length)
})

test('a snapshot shares nothing with the world, and the state keeps its identity', () => {
  const Note = event('Note')
  const { world } = scene([(world) => world.emit(Note, world.state.list)], { state: { list: [1] } })
  const { state } = world
  world.step()
  const snapshot = world.snapshot()
  for (const _ of [1, 2]) {
    world.events(Note)[0].push(2)
    Object.assign(state, { extra: state.list.push(3) })
    world.restore(snapshot)
    expect([state, world.events(Note)]).toEqual([{ list: [1] }, [[1]]])
    expect(world.events(Note)[0]).toBe(state.list)
  }
})

test('plain bitECS sees what was restored', () => {
  const { world, ball } = scene()
  const first = ball([9, 9])
  const snapshot = world.snapshot()
  world.despawn(first)
  const second = ball([50, 50])
  world.restore(snapshot)
  expect([[...query(world, [Circle])], hasComponent(world, second, Circle), world.alive(second)]).toEqual([
    [first],
    false,
    false,
  ])
})

test('a bitECS observer sees the whole of an entity that a restore brings back', () => {
  const [saved, { world, velocity }] = [scene(), scene()]
  saved.ball([9, 9], [3, 4])
  const seen = []
  observe(world, onAdd(Position), (e) => seen.push([world.has(e, Circle), velocity(e)]))
  world.restore(saved.world.snapshot())
  expect(seen).toEqual([[true, [3, 4]]])
})

test.each([
  [() => scene().world.restore(JSON.parse(JSON.stringify(scene().world.snapshot()))), 'use saveGame'],
  [() => scene([(world) => world.restore({})]).world.step(), 'world.restore() cannot be called from a system'],
  [() => scene().world.restore(new World(menagerie()).snapshot()), 'is of the game "menagerie", not "test"'],
  [() => scene().world.restore('{}'), 'restore takes what world.snapshot() returned'],
  [
    () => scene([], { setup: (world) => Object.assign(world.state, { done() {} }) }).world.hash(),
    'The state and events must be plain data',
  ],
  [
    () =>
      scene([], {
        state: {
          bags: new Map([
            [
              1,
              new (class Bag {
                open() {}
              })(),
            ],
          ]),
        },
      }),
    'a Bag has methods',
  ],
  [() => scene([(_world, list) => list.text()]).world.step(), 'wrap it in drawSystem'],
  [() => Circle.radius[1], 'Use world.store(Circle).radius'],
])('explains a mistake: %#', (mistake, message) => {
  expect(mistake).toThrow(message)
})
