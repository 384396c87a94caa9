import { expect, test } from 'vitest'
import { scene } from '../../test/scene.ts'
import { drawSystem, during, overlapping, movement as realMovement, wallBounce } from '../index.ts'

test("a game's own system is not taken for one of the engine's that has its name", () => {
  function movement() {}
  function hitAreas() {}
  const { world, ball, position } = scene([movement, realMovement(), hitAreas])
  const e = ball([0, 0], [60, 0])
  world.step()
  expect(position(e)).toEqual([1, 0])
  expect(() => overlapping(world, e)).toThrow('needs hitAreas()')
  expect(() => scene([movement, wallBounce()])).toThrow('need movement()')
})

test('what is typed as a system can be called as one', () => {
  let runs = 0
  const counting = during('on', () => runs++)
  const { world } = scene([(world) => counting(world)], { state: { phase: 'on' } })
  world.step()
  world.state.phase = 'off'
  world.step()
  expect(runs).toBe(1)
  expect(() => drawSystem('score', () => {})(world)).toThrow(
    "score cannot be called. Put it in the game's list of systems.",
  )
})
