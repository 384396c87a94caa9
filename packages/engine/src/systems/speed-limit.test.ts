import { test } from 'vitest'
import { expectNear, physics, STEP, scene } from '../../test/scene.ts'
import { Material, Solid, SpeedLimit, speedLimit } from '../index.ts'

test('slows only what is too fast, and keeps its direction', () => {
  const { ball, run, velocity } = scene([speedLimit()])
  const balls = [100, 600, 0].map((max) => ball([0, 0], [300, -400], 8, SpeedLimit({ max })))
  run(STEP)
  expectNear(balls.flatMap(velocity), [60, -80, 300, -400, 0, 0])
})

test('between two bumpers, a ball gains once a step, so a limit holds it; and without one its speed stays finite', () => {
  const { ball, rect, run, speed } = scene([speedLimit(), ...physics()])
  for (const x of [370, 410]) rect([x, 300], [20, 200], Solid, Material({ bounce: 2 }))
  const balls = [ball([390, 300], [300, 0], 8, SpeedLimit({ max: 1500 })), ball([390, 300], [300, 0])]
  run(2)
  expectNear(balls.map(speed), [3000, 76_800])
})
