import { describe, expect, test } from 'vitest'
import { billiards, scene } from '../../../test/scene.ts'
import { Enter, Hit, HitArea, hitAreas, Layer, Leave, Solid } from '../../index.ts'

const TARGETS = {
  solid: ({ rect }, parts) => [rect([400, 300], [20, 20], Solid, ...parts), Hit],
  ball: ({ ball }, parts) => [ball([400, 300], [0, 0], 8, ...parts), Hit],
  area: ({ rect }, parts) => [rect([400, 300], [20, 20], HitArea, ...parts), Enter],
}

describe.each(Object.keys(TARGETS))('a ball and a %s', (kind) => {
  test.each([
    [undefined, undefined, true],
    [{ is: 'shot' }, undefined, true],
    [{ is: 'shot', hits: 'enemy' }, { is: 'enemy' }, true],
    [{ is: 'shot', hits: 'rock, enemy' }, { is: ' big enemy ', hits: 'shot' }, true],
    [{ hits: 'default' }, undefined, true],
    [{ is: 'shot', hits: 'enemy' }, { is: 'player' }, false],
    [{ is: 'shot', hits: 'enemy' }, undefined, false],
    [{ is: 'shot' }, { is: 'enemy', hits: 'player' }, false],
    [{ hits: '' }, undefined, false],
  ])('on layers %j and %j meet: %j', (own, other, meet) => {
    const table = scene([...billiards(), hitAreas()])
    table.ball([300, 300], [200, 0], 8, ...(own ? [Layer(own)] : []))
    const [, type] = TARGETS[kind](table, other ? [Layer(other)] : [])
    expect(table.run(1, type)).toHaveLength(Number(meet))
  })
})

test('walls stop a ball that hits no layer', () => {
  const { ball, run } = scene()
  ball([700, 300], [200, 0], 8, Layer({ hits: '' }))
  expect(run(1, Hit)).toHaveLength(1)
})

test('a change of layer counts from the next step, and ends an overlap', () => {
  const { world, ball, rect, run } = scene([...billiards(), hitAreas()])
  const [area, e] = [rect([400, 300], [99, 99], HitArea), ball([400, 300], [0, 0], 8, Layer)]
  expect(run(0.1, Enter)).toEqual([{ area, other: e }])
  world.store(Layer).hits[e] = 'nothing'
  expect(run(0.1, Leave)).toEqual([{ area, other: e }])
  world.remove(e, Layer)
  expect(run(0.1, Enter)).toEqual([{ area, other: e }])
})

test('a reused id does not inherit a layer', () => {
  const { world, ball, rect, run } = scene()
  rect([400, 300], [20, 20])
  const ghost = ball([100, 100], [0, 0], 8, Layer({ hits: '' }))
  run(0.1)
  world.despawn(ghost)
  run(0.1)
  expect(ball([300, 300], [200, 0])).toBe(ghost)
  expect(run(1, Hit)).toHaveLength(1)
})

test('balls that ignore each other are not pushed apart, however many layers there are', () => {
  const { ball, run, position } = scene(billiards())
  const balls = Array.from({ length: 100 }, (_, at) =>
    ball([400, 300], [0, 0], 8, Layer({ is: `a${at}`, hits: `a${at}` })),
  )
  run(0.1)
  expect(balls.map(position)).toEqual(Array(100).fill([400, 300]))
})
