import { expect, test } from 'vitest'
import { expectNear, physics, scene } from '../../test/scene.ts'
import { gravity, Hit, Material } from '../index.ts'
import { installMoverContacts } from './mover-contacts.ts'

const everyMover = {
  kind: 'contact',
  name: 'everyMover',
  install: (world, tables, stages) => installMoverContacts(world, tables, stages, []),
}

test('the stages take movers of any shape, with mass by area', () => {
  const { ball, box, run, velocity } = scene([...physics(), everyMover])
  const [small, large] = [box([300, 300], [120, 0], [10, 10]), box([350, 305], [0, 0], [10, 30])]
  const [round, square] = [
    ball([300, 100], [100, 0], 10, Material({ mass: 1 })),
    box([350, 100], [0, 0], [20, 20], Material({ mass: 1 })),
  ]
  expect(run(1, Hit)).toHaveLength(2)
  expectNear([small, large, round, square].flatMap(velocity), [-60, 0, 60, 0, 0, 0, 100, 0])
})

test('and the solver stacks them', () => {
  const { box, run, position } = scene([...physics(), everyMover, gravity({ y: 1000 })])
  const crates = [580, 550, 520].map((y) => box([400, y], [0, 0], [16, 16], Material({ bounce: 0 })))
  run(3)
  expectNear(crates.flatMap(position), [400, 592, 400, 576, 400, 560], 0.1)
})
