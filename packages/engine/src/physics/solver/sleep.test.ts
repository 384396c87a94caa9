import { describe, expect, test } from 'vitest'
import { billiards, leastGap, scene } from '../../../test/scene.ts'
import {
  Circle,
  component,
  gravity,
  Hit,
  Layer,
  Material,
  not,
  Position,
  Rect,
  Solid,
  Velocity,
  World,
} from '../../index.ts'
import { kernelOf } from '../../world/kernel.ts'

const Floating = component('Floating')
const ROUGH = Material({ bounce: 0, friction: 0.35 })

/** A pyramid of rough balls on a shelf, which only friction holds together. */
function settled() {
  const table = scene([...billiards(), gravity({ y: 1000 }, not(Floating))])
  const shelf = table.rect([400, 410], [300, 20])
  const balls = [3, 2, 1].flatMap((count, row) =>
    Array.from({ length: count }, (_, at) =>
      table.ball([380 + 20 * at + 10 * row, 390 - 17.33 * row], [0, 0], 10, ROUGH),
    ),
  )
  table.run(3)
  return { ...table, shelf, balls, places: () => balls.flatMap(table.position) }
}

test('a settled pile stays exactly where it is, with no velocity and no hits', () => {
  const { run, places, balls, velocity } = settled()
  const before = places()
  expect(run(5, Hit)).toEqual([])
  expect(places()).toEqual(before)
  expect(balls.flatMap(velocity).map(Math.abs)).toEqual(Array(12).fill(0))
})

describe('a sleeping pile wakes', () => {
  const CHANGES = [
    ['its shelf is despawned', ({ world, shelf }) => world.despawn(shelf)],
    ['its shelf is no longer solid', ({ world, shelf }) => world.remove(shelf, Solid)],
    ['its shelf is put lower', ({ world, shelf }) => world.set(shelf, Position, { y: 411 })],
    ['its shelf is put lower through a store', ({ world, shelf }) => world.store(Position).y[shelf]++],
    ['its shelf shrinks', ({ world, shelf }) => world.set(shelf, Rect, { width: 10 })],
    ['its shelf changes layer', ({ world, shelf }) => world.add(shelf, Layer({ hits: '' }))],
    ['its shelf starts to move', ({ world, shelf }) => world.add(shelf, Velocity({ x: 20 }))],
    ['a ball is despawned', ({ world, balls }) => world.despawn(balls[0])],
    ['a ball shrinks', ({ world, balls }) => world.set(balls[3], Circle, { radius: 9 })],
    ['a ball grows', ({ world, balls }) => world.set(balls[1], Circle, { radius: 12 })],
    ['a ball is kicked', ({ world, balls }) => world.set(balls[0], Velocity, { x: -400 })],
    ['a ball is put elsewhere', ({ world, balls }) => world.set(balls[0], Position, { x: 300 })],
    ['a ball changes layer', ({ world, balls }) => world.add(balls[0], Layer({ hits: '' }))],
    ['it loses its friction', ({ world, balls }) => balls.map((e) => world.set(e, Material, { friction: 0 }))],
    ['it is shot', ({ ball }) => ball([100, 360], [3000, 0], 10, Floating)],
    ['a solid runs into it', ({ rect, moving }) => rect([355, 380], [20, 30], Solid, moving([20, 0]))],
  ]

  test.each(CHANGES)('when %s', (_, change) => {
    const table = settled()
    const others = table.balls.slice(3)
    const before = others.flatMap(table.position)
    change(table)
    table.run(1)
    expect(
      Math.max(...others.flatMap(table.position).map((at, index) => Math.abs(at - before[index]))),
    ).toBeGreaterThan(0.5)
    expect(leastGap(table, others)).toBeGreaterThan(-1)
  })

  test.each(CHANGES)('alike in a restored world when %s', (_, change) => {
    const table = settled()
    change(table)
    const other = new World(kernelOf(table.world).game)
    other.restore(table.world.snapshot())
    table.run(1, undefined, () => other.step())
    expect(other.hash()).toBe(table.world.hash())
  })
})

test('a pile falls whichever step its shelf goes in, as it falls asleep or around then', () => {
  for (let steps = 20; steps < 70; steps++) {
    const { world, ball, rect, run, position } = scene([...billiards(), gravity({ y: 1000 })])
    const shelf = rect([400, 410], [300, 20])
    const [, top] = [390, 370].map((y) => ball([400, y], [0, 0], 10, ROUGH))
    run(steps / 60)
    world.despawn(shelf)
    run(0.2)
    expect(position(top)[1]).toBeGreaterThan(388)
  }
})
