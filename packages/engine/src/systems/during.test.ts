import { expect, test } from 'vitest'
import { expectNear, physics, STEP, scene } from '../../test/scene.ts'
import { Circle, draw, drawSystem, during, Enter, gravity, HitArea, hitAreas, movement, render } from '../index.ts'

const phased = (...systems) => scene(systems, { state: { phase: 'title' }, actions: { go: ['Space'] } })

test('runs systems only in their phases, and a step keeps the phase that it began with', () => {
  const log = []
  const start = (world) => world.pressed('go') && Object.assign(world.state, { phase: 'playing' })
  const { world } = phased(
    during('title', start),
    during('playing', (world) => log.push(`shoots ${world.pressed('go')}`)),
    during(['title', 'over'], () => log.push('attracts')),
  )
  world.step({ pressed: ['go'] })
  world.step()
  expect(log).toEqual(['attracts', 'shoots false'])
})

test('while movement is off, bodies are drawn still and cross no area again', () => {
  const s = phased(during('title', ...physics()), hitAreas(), render())
  const e = s.ball([300, 300], [12_000, 0])
  s.rect([400, 300], [2, 50], HitArea)
  expect(s.run(STEP, Enter)).toHaveLength(1)
  s.world.state.phase = 'paused'
  expect(s.run(1, Enter)).toEqual([])
  expectNear([s.position(e)[0], draw(s.world, 0.2)[0].x], [500, 500])
})

test('draw systems follow the phase at once', () => {
  const banner = drawSystem('banner', (_, list) => list.text('', 0, 0, 9, 'red'))
  const { world } = phased(during('title', banner))
  expect(draw(world)).toHaveLength(1)
  world.state.phase = 'playing'
  expect(draw(world)).toHaveLength(0)
})

test.each([
  [() => scene([during('title', movement())]).world.step(), 'needs state.phase to be a string, but it is undefined'],
  [() => during(movement()), 'takes a phase or a list of them first'],
  [() => during('title', gravity({ y: 1 })), 'gravity() runs whenever movement() does'],
  [() => phased(during('title', movement)).world.step(), 'must be called in the list: movement()'],
])('explains a mistake: %#', (mistake, message) => {
  expect(mistake).toThrow(message)
})

test('despawnAll clears a query, or everything', () => {
  const { world, ball, rect } = scene()
  const [, wall] = [ball([9, 9]), rect([50, 50], [5, 5]), ball([99, 99])]
  world.despawnAll(Circle)
  expect(world.query()).toEqual([wall])
  world.despawnAll()
  expect(world.query()).toEqual([])
})
