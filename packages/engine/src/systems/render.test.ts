import { expect, test } from 'vitest'
import { expectNear, physics, STEP, scene } from '../../test/scene.ts'
import { draw, drawSystem, Fill, Outline, Position, render, Text } from '../index.ts'

test('draws shapes, outlines and text in order of id, between the draw systems around it', () => {
  const note = (text) => drawSystem(text, (_, list) => list.text(text, 0, 0, 10, 'red'))
  const s = scene([note('under'), render(), note('over')])
  s.rect([10, 20], [30, 40], Fill({ color: 'blue' }), Outline({ color: 'green', width: 2 }), Text({ value: 'label' }))
  s.disc([50, 60], 7)
  s.world.spawn(Position)
  expect(draw(s.world)).toMatchObject([
    { text: 'under' },
    { kind: 'rect', x: 10, y: 20, width: 30, height: 40, color: 'blue', lineWidth: 0 },
    { kind: 'rect', color: 'green', lineWidth: 2 },
    { kind: 'text', text: 'label', x: 10, y: 20 },
    { kind: 'circle', x: 50, y: 60, radius: 7, color: Fill.defaults.color },
    { text: 'over' },
  ])
})

test('without render, nothing is drawn', () => {
  const s = scene()
  s.ball([50, 60])
  expect(draw(s.world)).toEqual([])
})

test('between steps, a ball is drawn along its bent path', () => {
  const s = scene([...physics(), render()])
  s.ball([742, 300], [6000, 0])
  s.run(STEP)
  expectNear(
    [0, 0.25, 0.5, 0.75, 1].map((progress) => draw(s.world, progress)[0].x),
    [742, 767, 792, 767, 742],
  )
})

test('what is teleported, pushed out of a wall or new is drawn where it is', () => {
  const s = scene([...physics(), render()])
  const ball = s.ball([100, 300], [600, 0])
  s.ball([-200, 300])
  s.run(STEP)
  s.teleport(ball, [500, 300])
  s.ball([700, 300], [600, 0])
  expect(draw(s.world, 0.5).map(({ x }) => x)).toEqual([500, 8, 700])
})

test.each([
  [(world) => world.random(), 'A draw system cannot call world.random()'],
  [(world) => world.spawn(), 'A draw system cannot call world.spawn()'],
  [(_, list) => list.circle(Number.NaN, 0, 5, 'red'), 'Cannot draw a circle at [NaN, 0]'],
])('a mistake while drawing names the system: %#', (run, message) => {
  expect(() => draw(scene([drawSystem('sparkle', run)]).world)).toThrow(`In system "sparkle" at tick 0: ${message}`)
})
