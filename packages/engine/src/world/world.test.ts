import * as bitecs from 'bitecs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import {
  Circle,
  component,
  defineGame,
  event,
  movement,
  Name,
  not,
  Position,
  Rect,
  ref,
  World,
  wallBounce,
} from '../index.ts'

const Health = component('Health', { points: 10, label: 'fit', shielded: false })
const Enemy = component('Enemy')
const Follows = component('Follows', { target: ref() })
const Ping = event('Ping')

const worldOf = (game = {}, options?) =>
  new World(defineGame({ name: 'test', size: [800, 600], systems: [], ...game }), options)
const stepTimes = (world, count) => Array.from({ length: count }, () => world.step())
const spawnMany = (world, count) => Array.from({ length: count }, (_, x) => world.spawn(Position({ x })))

describe('components', () => {
  test('have their given values or their defaults, in columns of the right kind', () => {
    const world = worldOf()
    const e = world.spawn(Health({ points: 3 }))
    const { points, label, shielded } = world.store(Health)
    expect([points[e], label[e], shielded[e]]).toEqual([3, 'fit', false])
    expect([points.constructor, label.constructor]).toEqual([Float64Array, Array])
  })

  test("never show a reused id's old values", () => {
    const world = worldOf()
    const old = world.spawn(Health({ points: 3, label: 'hurt' }), Enemy)
    world.despawn(old)
    stepTimes(world, 3)
    expect(world.spawn(Health)).toBe(old)
    expect([world.store(Health).points[old], world.store(Health).label[old], world.has(old, Enemy)]).toEqual([
      10,
      'fit',
      false,
    ])
  })

  test('are stored apart in each world', () => {
    const worlds = [worldOf(), worldOf()]
    const entities = worlds.map((world, points) => world.spawn(Health({ points })))
    expect(worlds.map((world, index) => world.store(Health).points[entities[index]])).toEqual([0, 1])
  })

  test('are known by name, and two different ones cannot share a name in a world', () => {
    const world = worldOf()
    const e = world.spawn(Enemy)
    expect(world.query(component('Enemy'))).toEqual([e])
    expect(() => world.spawn(component('Enemy', { rank: 1 }))).toThrow('both named "Enemy"')
    expect(worldOf().spawn(component('Enemy', { rank: 1 }))).toBe(1)
  })

  test('a ref reads as none once its entity has died, even when the id is in use again', () => {
    const world = worldOf()
    const target = world.spawn()
    const follower = world.spawn(Follows({ target }))
    const column = world.store(Follows).target
    expect([column[follower], column[world.spawn(Follows)]]).toEqual([target, undefined])
    world.despawn(target)
    expect(column[follower]).toBeUndefined()
    stepTimes(world, 3)
    expect(world.spawn()).toBe(target)
    expect(column[follower]).toBeUndefined()
    column[follower] = target
    expect(column[follower]).toBe(target)
  })
})

describe('growth', () => {
  test('is free outside a step, and before a system takes a store', () => {
    const world = worldOf({ systems: [(world) => spawnMany(world, 20_000)] })
    const position = world.store(Position)
    spawnMany(world, 20_000)
    world.step()
    expect([position.x[20_000], position.x[40_000]]).toEqual([19_999, 19_999])
  })

  const writeAcrossSpawns = (count) => (world) => {
    const { x } = world.store(Position)
    const first = world.spawn(Position)
    x[first] = spawnMany(world, count).length
  }

  test('never loses a write in a system: it happens between them', () => {
    const world = worldOf({ systems: [writeAcrossSpawns(4000)] })
    stepTimes(world, 10)
    expect(world.query(Position).filter((e) => world.store(Position).x[e] === 4000)).toHaveLength(10)
  })

  test.each(['setup', 'a system'])('running out of headroom in %s says to reserve, and reserving works', (where) => {
    const run = (code) => {
      const world = worldOf(where === 'setup' ? { setup: code } : { systems: [code] })
      world.step()
      return world.store(Position).x[1]
    }
    const reserving = (world) => {
      world.reserve(20_001)
      writeAcrossSpawns(20_000)(world)
    }
    expect(() => run(writeAcrossSpawns(20_000))).toThrow('world.reserve(n)')
    expect(run(reserving)).toBe(20_000)
  })

  test('reserving after a store was taken is refused, since it would replace the columns', () => {
    const late = (world) => world.store(Position) && world.reserve(50_000)
    expect(() => worldOf({ setup: late })).toThrow('must come before world.store')
  })
})

describe('queries', () => {
  test('match a plain model, and bitECS, after any history', () => {
    const tags = [Enemy, Health, Position]
    const action = fc.record({ kind: fc.integer({ min: 0, max: 5 }), pick: fc.nat(), tag: fc.constantFrom(...tags) })
    const property = fc.property(fc.array(action, { maxLength: 300, size: 'max' }), (actions) => {
      const world = worldOf()
      const model = new Map()
      for (const { kind, pick, tag } of actions) {
        const e = [...model.keys()][pick % model.size]
        if (kind <= 1 || !e) model.set(world.spawn(tag), new Set([tag]))
        else if (kind === 2) model.delete(e) && world.despawn(e)
        else if (kind === 3) model.get(e).add(tag) && world.add(e, tag)
        else if (kind === 4) model.get(e).delete(tag) && world.remove(e, tag)
        else world.step()
        const expected = [...model.keys()].filter((e) => model.get(e).has(Enemy) && !model.get(e).has(Health))
        expected.sort((a, b) => a - b)
        expect(world.query(Enemy, not(Health))).toEqual(expected)
        expect(new Set(bitecs.query(world, [Enemy, bitecs.Not(Health)]))).toEqual(new Set(expected))
        expect(world.query()).toHaveLength(model.size)
      }
    })
    fc.assert(property, { seed: 1, numRuns: 40 })
  })

  test('are safe to iterate while spawning, despawning and querying', () => {
    const world = worldOf()
    const spawned = spawnMany(world, 100)
    const visited = []
    for (const e of world.query(Position)) {
      visited.push(e)
      world.despawn(e)
      world.spawn(Position)
      expect(world.query(Position)).not.toContain(e)
    }
    expect(visited).toEqual(spawned)
  })

  test('are not made again when other entities change', () => {
    const world = worldOf()
    world.spawn(Position, Enemy)
    const before = world.query(Position, Enemy)
    world.despawn(world.spawn(Position))
    expect(world.query(Position, Enemy)).toBe(before)
  })
})

test('plain bitECS works on a world', () => {
  const world = worldOf()
  const log = []
  bitecs.observe(world, bitecs.onAdd(Health), (e) => log.push(world.store(Health).points[e]))
  bitecs.observe(world, bitecs.onRemove(Health), () => log.push('removed'))
  const e = world.spawn(Health({ points: 4 }))
  expect(bitecs.hasComponent(world, e, Health)).toBe(true)
  bitecs.removeComponent(world, e, Health)
  expect(world.query(Health)).toEqual([])
  bitecs.addComponent(world, e, Health)
  expect([world.query(Health), world.store(Health).points[e]]).toEqual([[e], 10])
  world.despawn(e)
  expect([log[0], log.at(-1), log.length]).toEqual([4, 'removed', 4])
})

describe('events', () => {
  test('each system sees each event once, in order, wherever it stands', () => {
    const seen = [[], [], []]
    const listen = (index) => (world) => seen[index].push(...world.events(Ping))
    const speak = (world) => {
      if (world.tick < 2) for (const letter of 'ab') world.emit(Ping, `${letter}${world.tick}`)
      listen(1)(world)
    }
    const world = worldOf({ setup: (world) => world.emit(Ping, 'setup'), systems: [listen(0), speak, listen(2)] })
    world.step()
    expect(world.events(Ping)).toEqual(['setup', 'a0', 'b0'])
    world.emit(Ping, 'outside')
    stepTimes(world, 4)
    expect(seen).toEqual(Array(3).fill(['setup', 'a0', 'b0', 'outside', 'a1', 'b1']))
    expect(world.events(Ping)).toEqual([])
  })

  test('a despawned entity stays readable, and its id unused, while events go on naming it', () => {
    const seen = []
    const relay = (world) => {
      world.spawn(Health({ points: 99 }))
      for (const { entity } of world.events(Ping)) {
        seen.push([world.alive(entity), world.has(entity, Enemy), world.store(Health).points[entity]])
        if (seen.length < 5) world.emit(Ping, { entity })
      }
    }
    const kill = (world) => {
      for (const entity of world.query(Enemy)) {
        world.despawn(entity)
        world.despawn(entity)
        world.emit(Ping, { entity })
      }
    }
    const world = worldOf({ systems: [relay, kill] })
    const enemy = world.spawn(Enemy, Health({ points: 7 }))
    stepTimes(world, 9)
    expect(seen).toEqual(Array(5).fill([false, true, 7]))
    expect([world.has(enemy, Enemy), world.store(Health).points[enemy]]).toEqual([false, 99])
  })
})

describe('input', () => {
  const controls = { actions: { left: [], right: [] }, axes: { steer: { negative: 'left', positive: 'right' } } }

  test('lasts one tick, and presses queue one to a tick', () => {
    const log = []
    const world = worldOf({
      ...controls,
      systems: [(w) => log.push([w.held('left'), w.pressed('left'), w.pressed('right')])],
    })
    world.step({ held: ['left'], pressed: ['left', 'left', 'right'] })
    world.step({ pressed: ['left'] })
    stepTimes(world, 2)
    expect(log.map((row) => row.map(Number).join(''))).toEqual(['111', '010', '010', '000'])
  })

  test('an axis follows its actions unless it is given', () => {
    const world = worldOf(controls)
    const inputs = [{ held: ['left'] }, { held: ['left', 'right'] }, { held: ['left'], axes: { steer: 0.5 } }]
    expect(inputs.map((input) => world.step(input) ?? world.axis('steer'))).toEqual([-1, 0, 0.5])
  })

  test('the pointer and the size stay until they change', () => {
    const world = worldOf()
    world.step({ pointer: { x: 3, y: 4 }, size: [50, 60] })
    expect(world.pointer.moved).toBe(true)
    world.step()
    expect([world.pointer, world.size]).toEqual([{ x: 3, y: 4, screenX: 3, screenY: 4, moved: false }, [50, 60]])
  })

  test.each([
    [{ held: ['jump'] }, 'Unknown action "jump". This game has: "left", "right".'],
    [{ pressed: ['toString'] }, 'Unknown action "toString"'],
    [{ held: 'left' }, 'Expected a list of actions'],
    [{ hold: ['left'] }, 'Input has no field "hold"'],
    [{ axes: { steer: 2 } }, 'Axis "steer" is 2'],
    [{ pointer: { x: Number.NaN, y: 0 } }, 'The pointer is at [NaN, 0]'],
    [{ size: [0, 10] }, 'is [0, 10]'],
  ])('%o is refused, and the world does not step', (input, message) => {
    const world = worldOf(controls)
    expect(() => world.step(input)).toThrow(message)
    expect(world.tick).toBe(0)
  })
})

test('a seed fixes the random numbers, and neighbouring seeds are unrelated', () => {
  const firstOf = (seed) => worldOf({}, { seed }).random()
  expect(firstOf(7)).toBe(firstOf(7))
  const tenths = new Set(Array.from({ length: 60 }, (_, seed) => Math.floor(10 * firstOf(seed))))
  expect([...tenths].sort()).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9])
})

test('each world has its own deep copy of the state', () => {
  const state = { scores: [1] }
  worldOf({ state }).state.scores.push(2)
  expect(worldOf({ state }).state).toEqual({ scores: [1] })
})

describe('mistakes', () => {
  test.each([
    [(w) => w.spawn(Position({ x: Number.NaN })), 'Position.x of entity 1 is NaN'],
    [(w) => w.spawn(Position, Rect({ width: -1 })), 'Rect.width of entity 1 is -1, but must not be negative'],
    [(w) => w.spawn(Position({ x: '3' })), 'Position.x of entity 1 is "3", but must be a number'],
    [(w) => w.spawn(Position, Circle({ r: 3 })), 'Circle has no field "r". Its fields: "radius"'],
    [(w) => w.spawn(Position, { x: 1 }), 'Entity 1 was given an object, not a component'],
    [(w) => w.spawn(Position, Circle(20)), 'Circle takes an object, not 20. Its fields: "radius"'],
    [() => worldOf({}, 7), 'World takes an object of options, out of "seed", "size", but got 7'],
    [() => movement(function aim() {}), 'but got the function aim'],
    [() => movement({ step: 2 }), 'but got "step"'],
    [() => wallBounce(['bottom']), 'but got ["bottom"]'],
    [() => wallBounce({ opened: [] }), 'out of "open", but got "opened"'],
    [(w) => w.add(5, Enemy), 'Cannot add to entity 5: it is not alive'],
    [(w) => w.query([Enemy]), 'A query takes components'],
    [(w) => w.store(undefined), 'Expected a component, such as Position, but got undefined'],
    [(w) => w.events('Hit'), 'Expected an event type'],
    [() => component('Bag', { items: {} }), 'The default of Bag.items is an object'],
    [() => worldOf({}, { seed: 0.5 }), 'The seed must be a whole number'],
  ])('are refused, and leave no entity behind: %#', (mistake, message) => {
    const world = worldOf()
    expect(() => mistake(world)).toThrow(message)
    expect(world.query()).toEqual([])
  })

  test.each([
    [(w) => w.held('jump'), 'In system "buggy" at tick 2: Unknown action "jump"'],
    [(w) => w.step(), 'cannot be called from a system'],
    [(w) => w.spawn(Circle, Name({ value: 'ball' })), 'Circle needs Position, which entity 1 ("ball") lacks'],
    [(w) => w.spawn(Position, Circle, Rect), 'Rect excludes Circle, but entity 1 has both'],
    [(w) => (w.store(Health).points[w.spawn(Health)] = 0 / 0), /Health.points of entity 1 is NaN.*system "buggy"/],
  ])('in a system say what and where: %#', (mistake, message) => {
    const buggy = (world) => world.tick === 2 && mistake(world)
    expect(() => stepTimes(worldOf({ systems: [buggy] }), 3)).toThrow(message)
  })
})

test('a restart gives new entities and a fresh copy of the first state, and randomness goes on', () => {
  const game = {
    state: { bag: { coins: [] } },
    setup: (world) => world.spawn(Position({ x: world.random() })),
    systems: [(world) => world.state.bag.coins.push(world.spawn(Enemy)) > 1 && world.restart()],
  }
  const world = worldOf(game)
  const { state } = world
  const xs = () => world.query().map((e) => world.store(Position).x[e])
  const [first] = xs()
  stepTimes(world, 4)
  expect([state, game.state]).toEqual([{ bag: { coins: [] } }, { bag: { coins: [] } }])
  expect(xs()).toHaveLength(1)
  expect(xs()).not.toContain(first)
  expect(() => worldOf({ setup: (world) => world.restart() })).toThrow('setup cannot call it')
})

test('an axis needs no actions, but its ends must be spelt right', () => {
  const world = worldOf({ axes: { dial: {} } })
  const axisAfter = (input) => world.step(input) ?? world.axis('dial')
  expect([axisAfter({ axes: { dial: 0.25 } }), axisAfter({})]).toEqual([0.25, 0])
  expect(() => worldOf({ axes: { dial: { minus: 'left' } } })).toThrow(/axis "dial": "minus".*negative/)
})
