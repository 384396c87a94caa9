import fc from 'fast-check'
import { expect, test } from 'vitest'
import { randomBody, randomOf, read, SEEDS } from '../../test/random-scene.ts'
import { distance } from '../../test/reference.ts'
import { expectNear, physics, scene } from '../../test/scene.ts'
import {
  Circle,
  cast,
  component,
  HitArea,
  nearest,
  overlapsOf,
  Position,
  Rect,
  Segment,
  Solid,
  Velocity,
  wrap,
} from '../index.ts'

const Chosen = component('Chosen')

function shapeOf({ radius, width, height, x1, y1, x2, y2 }) {
  return x1 !== undefined ? Segment({ x1, y1, x2, y2, radius }) : radius ? Circle({ radius }) : Rect({ width, height })
}

/** The same three queries, but put to one entity at a time, which no index has a part in. */
function oneByOne(world, probe, move) {
  const answers = world.query(Position).map((e) => {
    world.add(e, Chosen)
    const among = { among: [Chosen] }
    const answer = [overlapsOf(world, probe, among), cast(world, probe, move, among), nearest(world, probe, among)]
    world.remove(e, Chosen)
    return answer
  })
  const least = (at, field) => answers.flatMap((answer) => answer[at] ?? []).sort((a, b) => a[field] - b[field])[0]
  return [answers.flatMap(([overlaps]) => overlaps), least(1, 'fraction'), least(2, 'distance')]
}

test('queries give the same answers with and without the index, through every kind of change', () => {
  let found = 0
  const property = fc.property(SEEDS, (seed) => {
    const random = randomOf(seed)
    const body = () => randomBody(random, random(0, 1) < 0.1 ? 300 : 40, 300, 0.2)
    const spawn = (world) => {
      const { x, y, vx, vy, ...shape } = body()
      world.spawn(
        Position({ x, y }),
        shapeOf(shape),
        ...(random(0, 1) < 0.4 ? [Velocity({ x: vx, y: vy }), HitArea] : [Solid]),
      )
    }
    const changes = [
      spawn,
      (world, e) => world.despawn(e),
      (world, e) => world.set(e, Position, { x: random(-200, 1000) }),
      (world, e) => (world.store(Position).y[e] = random(0, 600)),
      (world, e) => (world.store(Rect).width[e] = random(0, 200)),
      (world, e) => world.add(e, Velocity({ x: 500 })),
      (world, e) => world.remove(e, Velocity),
      (world, e) => [world.remove(e, Circle, Rect, Segment), world.add(e, shapeOf(body()))],
    ]
    const play = (world) => {
      for (let round = 0; round < 3; round++) {
        const all = world.query(Position)
        changes[Math.floor(random(0, changes.length))](world, all[Math.floor(random(0, all.length))])
        const asks = Array.from({ length: 8 }, () => {
          const { vx, vy, ...probe } = body()
          const move = { x: 2 * vx, y: 2 * vy }
          return [probe, move, [overlapsOf(world, probe), cast(world, probe, move), nearest(world, probe)]]
        })
        const [probe, move, answers] = asks.at(-1)
        expect(answers).toEqual(oneByOne(world, probe, move))
        found += answers[0].length
      }
    }
    const { world, run } = scene([play, ...physics(), wrap(Position), play])
    for (let made = 0; made < 80; made++) spawn(world)
    const snapshot = world.snapshot()
    run(3 / 60)
    world.restore(snapshot)
    run(2 / 60)
  })
  fc.assert(property, { seed: 9, numRuns: 30 })
  expect(found).toBeGreaterThan(500)
})

test('a store that is kept from outside a step is always looked into', () => {
  const { world, rect, run } = scene()
  const tiles = Array.from({ length: 100 }, (_, at) => rect([20 * at, 0], [20, 20]))
  const { x } = world.store(Position)
  for (const place of [5000, 9000]) {
    run(0.1)
    x[tiles[3]] = place
    expect(nearest(world, { x: place, y: 50 })).toMatchObject({ entity: tiles[3] })
  }
})

test('nearest agrees with plain distances', () => {
  const property = fc.property(SEEDS, (seed) => {
    const random = randomOf(seed)
    const { world } = scene()
    const shapes = Array.from({ length: 30 }, () => randomBody(random, 40, 0, 0.3))
    for (const { x, y, ...shape } of shapes) world.spawn(Position({ x, y }), shapeOf(shape))
    const { vx, vy, ...probe } = { ...randomBody(random, 20, 0), x: random(-3000, 3000) }
    const gaps = world.query(Position).map((e) => distance({ ...probe, vx, vy }, { ...read(world, e), vx, vy }))
    const { entity, distance: gap, x, y } = nearest(world, probe)
    fc.pre(Math.min(...gaps) > 0)
    const point = { x, y, vx, vy }
    expectNear([gap, gaps[entity - 1]], Array(2).fill(Math.min(...gaps)))
    expectNear(
      [distance(point, { ...read(world, entity), vx, vy }), distance(point, { ...probe, vx, vy })],
      [0, gap],
      1e-5,
    )
  })
  fc.assert(property, { seed: 2, numRuns: 200 })
})

test('a solid that onContact moves is found where it is, though a later contact shows it where it was', () => {
  const onContact = (world, { other }) => {
    if (other) overlapsOf(world, { x: 0, y: 0 })
    else world.set(solid, Position, { x: 300, y: 250 })
  }
  const { world, rect, ball } = scene(physics(onContact))
  const solid = rect([100, 100], [16, 16])
  ball([9, 30], [-600, 0])
  ball([80, 100], [600, 0])
  world.step()
  expect(overlapsOf(world, { x: 300, y: 250 })).toMatchObject([{ entity: solid }])
})

test('the nearest of a few shapes among many is found from near and far', () => {
  const { world, disc, position } = scene([])
  const chosen = []
  for (let at = 0; at < 2500; at++) {
    const e = disc([20 * (at % 50), 20 * Math.floor(at / 50)], 4, ...(at % 97 === 0 ? [Chosen] : []))
    if (at % 97 === 0) chosen.push(e)
  }
  for (const x of [-5000, -31, 3, 411, 977]) {
    const gaps = chosen.map(position).map(([atX, atY]) => Math.hypot(atX - x, atY - 333) - 4)
    expectNear([nearest(world, { x, y: 333 }, { among: [Chosen] }).distance], [Math.min(...gaps)])
  }
})
