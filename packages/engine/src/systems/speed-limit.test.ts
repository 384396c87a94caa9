import { test } from 'vitest'
import { expectNear, STEP, scene } from '../../test/scene.ts'
import { SpeedLimit, speedLimit } from '../index.ts'

test('slows only what is too fast, and keeps its direction', () => {
  const { ball, run, velocity } = scene([speedLimit()])
  const balls = [100, 600, 0].map((max) => ball([0, 0], [300, -400], 8, SpeedLimit({ max })))
  run(STEP)
  expectNear(balls.flatMap(velocity), [60, -80, 300, -400, 0, 0])
})
