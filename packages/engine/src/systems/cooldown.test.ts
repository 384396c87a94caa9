import { describe, expect, test } from 'vitest'
import { STEP, scene } from '../../test/scene.ts'
import { cooldown, during, movement, timers } from '../index.ts'

test('each entity waits for each cooldown by itself', () => {
  const [reload, dash] = [cooldown('Reload', 25), cooldown('Dash', 100)]
  const shots = []
  const { world, run } = scene([(world) => reload.use(world, ship) && shots.push(world.tick)])
  const [ship, other] = [world.spawn(), world.spawn()]
  run(1)
  expect(shots).toEqual([0, 25, 50])
  expect([reload.left(world, ship), reload.left(world, other), dash.left(world, ship)]).toEqual([15, 0, 0])
})

test('refuses seconds in place of ticks', () => {
  expect(() => cooldown('Reload', 0.2)).toThrow('needs a whole number of ticks, but got 0.2')
})

describe('in a game with phases', () => {
  const dash = cooldown('Dash', 120)
  const use = (world) => world.pressed('go') && dash.use(world, 1)
  const poll = (world) => dash.use(world, 1)

  /** What is left after 30 ticks in the phase in which it is used, and 60 in another. */
  function leftAfter(systems, start = () => {}) {
    const { world, run } = scene(systems, { state: { phase: 'playing' }, actions: { go: [] } })
    start(world, world.spawn())
    world.step({ pressed: ['go'] })
    run(29 * STEP)
    world.state.phase = 'other'
    run(1)
    world.restore(world.snapshot())
    return dash.left(world, 1)
  }

  test.each([
    ['its system and timers are off', [during('playing', timers(), use), movement()]],
    ['its system and movement are off', [during('playing', use, movement())]],
    ['its system is off, and there is no other clock', [during(['playing', 'other'], during('playing', use))]],
    ['it was started from outside, and timers is off', [during('playing', timers())], dash.use],
  ])('it stands still while %s', (_, systems, start) => {
    expect(leftAfter(systems, start)).toBe(90)
  })

  test.each([
    ['timers runs', [during('playing', use), timers()]],
    ['its system runs', [use, during('playing', timers())]],
    ['another system uses it', [during('playing', use), during('other', poll)]],
    ['nothing is ever paused', [], dash.use],
  ])('it runs on while %s', (_, systems, start) => {
    expect(leftAfter(systems, start)).toBe(30)
  })
})
