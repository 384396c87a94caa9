import { expect, test } from 'vitest'
import { expectNear, physics, STEP, scene } from '../../test/scene.ts'
import { animation, draw, drawSystem, Fill, Look, Outline, Position, render, Sprite, Text } from '../index.ts'

test('draws shapes, outlines and text in order of id, between the draw systems around it', () => {
  const note = (text) => drawSystem(text, (_, list) => list.text(text, 0, 0, 10, 'red'))
  const s = scene([note('under'), render(), note('over')])
  s.rect([10, 20], [30, 40], Fill({ color: 'blue' }), Outline({ color: 'green', width: 2 }), Text({ value: 'label' }))
  s.disc([50, 60], 7)
  s.world.spawn(Position)
  expect(draw(s.world)).toMatchObject([
    { text: 'under' },
    { kind: 'rect', x: 10, y: 20, width: 30, height: 40, color: 'blue', style: { outline: 0 } },
    { kind: 'rect', color: 'green', style: { outline: 2 } },
    { kind: 'text', text: 'label', x: 10, y: 20 },
    { kind: 'circle', x: 50, y: 60, radius: 7, color: Fill.defaults.color },
    { text: 'over' },
  ])
})

test("order sorts entities and users' drawings together, and ties keep their turn", () => {
  const note = drawSystem('note', (_, list) => list.text('note', 0, 0, 10, 'red', { order: 1 }))
  const { world } = scene([note, render()])
  for (const [value, order] of Object.entries({ front: 2, tie: 1, plain: 0, back: -0.5 })) {
    world.spawn(Position, Text({ value }), Look({ order }))
  }
  world.spawn(Position, Text, Look({ opacity: 0 }))
  expect(draw(world).map(({ text }) => text)).toEqual(['back', 'plain', 'note', 'tie', 'front'])
})

test('a sprite hides its shape unless that has a Fill, and a segment is a line', () => {
  const s = scene([render()])
  s.disc([1, 2], 5, Sprite({ sheet: 'coin', frame: 3 }), Look({ scaleX: -1, rotation: 2 }))
  s.disc([3, 4], 5, Sprite, Fill)
  s.segment([0, 0], [10, 20], 3)
  expect(draw(s.world)).toMatchObject([
    { kind: 'sprite', sheet: 'coin', frame: 3, x: 1, y: 2, style: { scaleX: -1, rotation: 2 } },
    { kind: 'circle' },
    { kind: 'sprite' },
    { kind: 'line', x: 5, y: 10, halfX: 5, halfY: 10, radius: 3 },
  ])
})

test('an animation runs at its speed, and starts again when its tag changes', () => {
  const s = scene([animation(), render()])
  const e = s.world.spawn(Position, Sprite({ tag: 'walk', speed: 2 }))
  s.run(1 + STEP)
  expectNear([draw(s.world)[0].seconds, draw(s.world, 0)[0].seconds], [2, 2])
  s.world.store(Sprite).tag[e] = 'jump'
  expect(draw(s.world)).toMatchObject([{ tag: 'jump', seconds: 0 }])
  s.run(2 * STEP)
  expectNear([draw(s.world)[0].seconds], [2 * STEP])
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
  [(_, list) => list.circle(Number.NaN, 0, 5, 'red'), 'Cannot draw kind "circle", x NaN'],
  [(_, list) => list.rect(0, 0, 5, -5, 'red'), 'Cannot draw kind "rect", x 0, y 0, color "red", width 5, height -5'],
  [(_, list) => list.line(0, 0, 5, 5, 1, 'red', { rotation: Infinity }), 'Cannot draw kind "line"'],
  [(_, list) => list.polygon(0, 0, [{ x: 1 }], 'red'), 'Cannot draw kind "polygon"'],
  [(_, list) => list.text('', 0, 0, 5, 'red', { align: 'middle' }), 'Text aligns left, center or right, not "middle"'],
])('a mistake while drawing names the system: %#', (run, message) => {
  expect(() => draw(scene([drawSystem('sparkle', run)]).world)).toThrow(`In system "sparkle" at tick 0: ${message}`)
})
