import { describe, expect, test } from 'vitest'
import { scene } from '../../test/scene.ts'
import {
  Circle,
  component,
  draw,
  drawSystem,
  event,
  Hit,
  loadGame,
  not,
  Position,
  ref,
  saveGame,
  World,
} from '../index.ts'
import { kernelOf } from './kernel.ts'

const Hero = component('Hero', { lives: 3, title: 'squire', friend: ref() })
const Snake = component('Snake', { cells: [], path: [{ x: 1 }] })
const Note = event('Note')

describe('get, set, read and one', () => {
  test('get gives a copy, and set changes only the fields that it is given', () => {
    const { world } = scene()
    const friend = world.spawn()
    const e = world.spawn(Hero({ friend }))
    const before = world.get(e, Hero)
    before.lives = 99
    world.set(e, Hero, { title: 'knight', lives: undefined })
    expect([before.title, world.get(e, Hero)]).toEqual(['squire', { lives: 3, title: 'knight', friend }])
    world.set(e, Hero, { friend: undefined })
    expect([world.read(Hero).friend[e], world.read(Hero).title[e], world.one(Hero)]).toEqual([undefined, 'knight', e])
  })

  test('get answers for a despawned entity for as long as has does', () => {
    const seen = []
    const { world } = scene([
      (world) => world.despawn(1),
      (world) => seen.push(world.has(1, Hero) && world.get(1, Hero).lives),
    ])
    world.spawn(Hero)
    for (let tick = 0; tick < 3; tick++) world.step()
    expect(seen).toEqual([3, 3, false])
  })

  test.each([
    [(world) => world.get(1, Hero), 'Cannot get the Hero of entity 1: it has no Hero.'],
    [(world) => world.get(9, Position), 'Cannot get the Position of entity 9: it is not alive.'],
    [(world) => world.get(undefined, Position), 'of entity undefined: it is not alive'],
    [(world) => world.get([1], Position), 'must be one entity'],
    [(world) => world.set(1, Hero, {}), 'Cannot set the Hero of entity 1: it has no Hero.'],
    [(world) => world.set(1, Position, { x: 7, y: Number.NaN }), 'Position.y of entity 1 is NaN'],
    [(world) => world.set(1, Position, { x: 7, z: 1 }), 'Position has no field "z"'],
    [(world) => world.set(1, Circle, { radius: -1 }), 'must not be negative'],
    [(world) => world.set(1, Position), 'The third argument of set is undefined'],
    [(world) => world.set(1, Position({ x: 7 })), 'Expected a component, such as Position'],
    [(world) => world.one(Hero), 'world.one(Hero) found 0 entities, not one.'],
    [(world) => world.one(Position, not(Hero)), 'world.one(Position, not(Hero)) found 2 entities, not one.'],
  ])('a mistake says what is wrong, and changes nothing: %#', (mistake, message) => {
    const { world, ball } = scene()
    ball([1, 2])
    ball([3, 4])
    const hash = world.hash()
    expect(() => mistake(world)).toThrow(message)
    expect(world.hash()).toBe(hash)
  })

  test('a draw system cannot set', () => {
    const { world, ball } = scene([drawSystem('meddle', (world) => world.set(1, Position, { x: 1 }))])
    ball([5, 5])
    expect(() => draw(world)).toThrow('A draw system cannot call world.set()')
  })

  test('columns that are read stay in place while a system spawns', () => {
    let seen = 0
    const spawnAndRead = (world) => {
      const { x } = world.read(Position)
      for (let made = 0; made < 4000; made++) seen = x[world.spawn(Position({ x: made }))]
    }
    scene([spawnAndRead]).run(5 / 60)
    expect(seen).toBe(3999)
  })
})

describe('refs in a store that is out', () => {
  test.each([30, 30_000])('are cleared as each of %d entities dies', (count) => {
    const seen = []
    const despawnInTurn = (world) => {
      const { friend } = world.store(Hero)
      const last = world.spawn(Hero)
      for (let e = 1; e < count; e++) {
        world.set(last, Hero, { friend: e })
        world.despawn(e)
        seen.push(friend[e + 1], friend[last])
      }
    }
    const { world } = scene([despawnInTurn])
    for (let e = 0; e < count; e++) world.spawn(Hero({ friend: e }))
    expect(world.get(count, Hero).friend).toBe(count - 1)
    world.step()
    expect([seen.length, new Set(seen)]).toEqual([2 * (count - 1), new Set([undefined])])
  })

  test.each([1.5, true, '1', 2 ** 32 + 1])('do not keep %s', (value) => {
    const { world } = scene([(world) => (world.store(Hero).friend[1] = value)])
    world.spawn(Hero)
    world.step()
    expect(world.read(Hero).friend[1]).toBeUndefined()
  })
})

describe('array fields', () => {
  test('are shared with nothing', () => {
    const { world } = scene()
    const given = [{ x: 5 }]
    const [a, b] = [world.spawn(Snake({ cells: given })), world.spawn(Snake)]
    world.set(b, Snake, { cells: given })
    given[0].x = 6
    world.get(a, Snake).cells[0].x = 7
    world.store(Snake).path[a][0].x = 8
    expect([a, b, world.spawn(Snake)].map((e) => world.get(e, Snake))).toEqual([
      { cells: [{ x: 5 }], path: [{ x: 8 }] },
      { cells: [{ x: 5 }], path: [{ x: 1 }] },
      { cells: [], path: [{ x: 1 }] },
    ])
  })

  test('are parted again when a system gives one to two entities', () => {
    const share = (world) => (world.store(Snake).cells[2] = world.store(Snake).cells[1])
    const { world } = scene([share, (world) => world.store(Snake).cells[1].push('grown')])
    for (const _ of [1, 2]) world.spawn(Snake)
    world.step()
    expect([1, 2].map((e) => world.get(e, Snake).cells)).toEqual([['grown'], []])
  })

  test('are copied, items and all, when a system puts in one that is in use', () => {
    const route = [{ x: 1 }]
    const give = (world) => Object.assign(world.store(Snake).cells, { 1: route, 2: [...route] })
    const { world } = scene([give, (world) => world.store(Snake).cells[1][0].x++])
    for (const _ of [1, 2]) world.spawn(Snake)
    world.step()
    expect([route, ...[1, 2].map((e) => world.get(e, Snake).cells)]).toEqual([[{ x: 1 }], [{ x: 2 }], [{ x: 1 }]])
  })

  test('are in snapshots, hashes and saves', async () => {
    const { world } = scene([(world) => world.store(Snake).cells[1].push({ at: world.tick })])
    world.spawn(Snake)
    world.step()
    const [snapshot, hash, save] = [world.snapshot(), world.hash(), await saveGame(world)]
    for (const back of [() => world.restore(snapshot), () => world.restore(snapshot), () => loadGame(world, save)]) {
      world.store(Snake).cells[1][0].at++
      expect(world.hash()).not.toBe(hash)
      await back()
      expect([world.hash(), world.get(1, Snake).cells]).toEqual([hash, [{ at: 0 }]])
    }
  })

  test.each([
    [(world) => world.spawn(Snake({ cells: 3 })), 'Snake.cells of entity 1 is 3, but must be an array'],
    [(world) => world.spawn(Snake({ cells: [{ run() {} }] })), 'Snake.cells must be plain data'],
    [(world) => world.spawn(Snake({ cells: [1, 0 / 0] })), 'Snake.cells of entity 1 holds NaN'],
    [
      () =>
        component('Odd', {
          items: [
            new (class Pet {
              bark() {}
            })(),
          ],
        }),
      'a Pet has methods',
    ],
  ])('hold only plain data: %#', (mistake, message) => {
    const { world } = scene()
    expect(() => mistake(world)).toThrow(message)
    expect(world.query()).toEqual([])
  })

  test('a store that puts something else in one is found out', () => {
    const { world } = scene([(world) => (world.store(Snake).cells[1] = 5)])
    world.spawn(Snake)
    expect(() => world.step()).toThrow('Snake.cells of entity 1 is 5, but must be an array')
  })
})

describe('a ref reads as none from the moment that its entity dies', () => {
  test.each(['store', 'read'])('in columns that a system took before, with %s', (take) => {
    const seen = []
    const kill = (world) => {
      const { friend } = world[take](Hero)
      seen.push(friend[2], world.despawn(1), friend[2])
    }
    const { world } = scene([kill])
    world.spawn(Hero({ friend: world.spawn() }))
    world.step()
    expect(seen).toEqual([1, undefined, undefined])
  })

  test('in columns that nobody looks at until its id is in use again', () => {
    const { world, run } = scene([(world) => world.tick === 0 && world.despawn(1)])
    world.spawn(Hero({ friend: world.spawn() }))
    run(0.1)
    expect([world.spawn(), world.get(2, Hero).friend]).toEqual([1, undefined])
  })

  test('and so does one that is given an entity that is dead already', () => {
    const { world, run } = scene([(world) => world.tick === 0 && world.store(Hero).friend.fill(1, 2, 3)])
    world.despawn(world.spawn())
    const heroes = [world.spawn(Hero), world.spawn(Hero({ friend: 1 }))]
    run(0.1)
    expect([world.spawn(), ...heroes.map((e) => world.get(e, Hero).friend)]).toEqual([1, undefined, undefined])
  })
})

describe('ids', () => {
  /** The ids that are spawned, one a step, while entity 1 dies and an event with some data is passed on a few times. */
  function idsWith(data, passes) {
    const ids = []
    const play = (world) => {
      if (world.tick === 0) world.despawn(1)
      if (world.tick < passes) world.emit(Note, data)
      ids.push(world.spawn())
    }
    const { world, run } = scene([play])
    world.spawn()
    run(0.5)
    return ids
  }

  test.each([1, { list: [1] }, { deep: { map: new Map([[1, 1]]) } }])(
    'are not reused while an event can name them: %j',
    (data) => {
      expect(idsWith(data, 5).indexOf(1)).toBe(6)
    },
  )

  test('do not depend on the numbers in an event, and come back even if events never stop', () => {
    expect(idsWith({ points: 1 }, 99)).toEqual(idsWith({ points: 500 }, 99))
    expect(idsWith({ points: 1 }, 99).indexOf(1)).toBe(12)
  })
})

test('a snapshot is plain data, hits included', () => {
  const { world, ball } = scene()
  ball([790, 300], [600, 0])
  world.step()
  const other = new World(kernelOf(world).game)
  other.restore(structuredClone(world.snapshot()))
  expect([other.events(Hit).length, other.events(Hit), other.hash()]).toEqual([1, world.events(Hit), world.hash()])
})

test('in a loop that spawns until a query is long enough, every result is as it was when it was asked for', () => {
  const results = []
  const fill = (world) => {
    do results.push(world.query(Position))
    while (results.at(-1).length < 1000 && world.spawn(Position))
    world.state.all = results.at(-1)
    world.despawn(7)
  }
  const { world } = scene([fill], { state: { all: [] } })
  world.step()
  const upTo = (length) => Array.from({ length }, (_, at) => at + 1)
  expect(world.snapshot().state.all).toEqual(upTo(1000))
  for (const length of [0, 300, 500, 999])
    expect([results[length], [...results[length]]]).toEqual([upTo(length), upTo(length)])
  expect([Array.isArray(results[700]), results[700].at(-1), world.query(Position).length]).toEqual([true, 700, 999])
})
