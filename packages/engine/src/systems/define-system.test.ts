import { expect, test } from 'vitest'
import { scene } from '../../test/scene.ts'
import { defineSystem, draw, drawSystem, during, perWorld } from '../index.ts'

const dot = drawSystem('dot', (_, list) => list.circle(0, 0, 1, 'red'))

test('its parts run and pause together, and an error has its name', () => {
  const count = ({ state }) => {
    if (++state.count > 1) throw new Error('Too many.')
  }
  const { world } = scene([during('on', defineSystem('counter', count, dot))], { state: { phase: 'off', count: 0 } })
  const seen = ['off', 'on'].map((phase) => {
    world.state.phase = phase
    world.step()
    return [world.state.count, draw(world).length]
  })
  expect(seen).toEqual([
    [0, 0],
    [1, 1],
  ])
  expect(() => world.step()).toThrow('In system "counter" at tick 2: Too many.')
})

test('mistakes are errors', () => {
  expect(() => defineSystem(() => {})).toThrow("A system's name is the function")
  expect(() => defineSystem('dots', dot)).toThrow('must be a function of the world')
})

test('perWorld makes one for each world', () => {
  const cacheOf = perWorld(() => ({}))
  const [a, b] = [scene([]).world, scene([]).world]
  expect(cacheOf(a)).toBe(cacheOf(a))
  expect(cacheOf(a)).not.toBe(cacheOf(b))
})
