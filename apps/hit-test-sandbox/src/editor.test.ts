import { Enter, World } from '@carom/engine'
import { expect, test, vi } from 'vitest'
import { addCorner, removeCorner } from './corners.ts'
import { Editor } from './editor.ts'
import { sandbox } from './game.ts'
import { newShape, PRESETS } from './scene/presets.ts'

vi.spyOn(console, 'log').mockImplementation(() => {})

function open(preset) {
  const editor = new Editor(new World(sandbox()), PRESETS.get(preset))
  const enters = (ticks, input = {}) =>
    Array.from({ length: ticks }).flatMap(() => {
      editor.world.step(input)
      editor.afterStep()
      return editor.world.events(Enter)
    })
  return { editor, enters }
}

test('10 down and 9 right only touches; one more right hits', () => {
  const { enters } = open('Two boxes')
  expect([...enters(10, { pressed: ['down'] }), ...enters(9, { pressed: ['right'] })]).toEqual([])
  expect(enters(1, { pressed: ['right'] })).toHaveLength(2)
})

test('a held key moves one stride, waits, and then repeats', () => {
  const { editor, enters } = open('Two boxes')
  const xAfterHolding = (ticks) => enters(ticks, { held: ['right'] }) && editor.scene.shapes[0].x
  enters(1, { held: ['right'], pressed: ['right'] })
  expect([xAfterHolding(17), xAfterHolding(10)]).toEqual([70, 120])
})

test('editing a hit area does not make it enter again', () => {
  const { editor, enters } = open('Layers')
  expect(enters(1)).toHaveLength(2)
  editor.edit({ name: 'renamed' })
  expect(enters(1)).toEqual([])
})

test('a run leaves the scene as it was, and an edit during it changes only what it names', () => {
  const { editor, enters } = open('Seam of two bricks')
  editor.runOrPause()
  enters(20)
  editor.edit({ radius: 5 })
  enters(1, { pressed: ['up'] })
  expect(editor.placed).toMatchObject([{ radius: 5, vy: 600 }])
  editor.open(editor.scene)
  expect(editor.placed).toMatchObject([{ radius: 5, y: 256, vy: -600 }, { name: 'left' }, { name: 'right' }])
})

test("a new shape that gets a broken one's id is not taken for it", () => {
  const { editor, enters } = open('Seam of two bricks')
  editor.runOrPause()
  enters(30)
  editor.add({ ...editor.scene.shapes[1], name: 'new' })
  expect(editor.placed.map(({ name }) => name)).toEqual(['ball', 'new'])
})

test('a shape that the run has not moved keeps where it is put, whatever its kind', () => {
  const { editor, enters } = open('Seam of two bricks')
  editor.step()
  enters(1)
  editor.add(newShape('circle', 500, 500, []))
  editor.edit({ kind: 'mover' })
  editor.edit({ x: 600, y: 450 })
  enters(1, { pressed: ['up'] })
  expect(editor.start).toMatchObject({ kind: 'mover', x: 600, y: 440 })
})

test('undoing an edit during a run puts back both the start and the present', () => {
  const { editor, enters } = open('Bullet and thin wall')
  editor.runOrPause()
  enters(6)
  const undo = editor.edit({ vx: 12 })
  editor.edit({ vx: 125 })
  undo()
  expect([editor.start.vx, editor.selected.vx]).toEqual([3000, -3000])
})

test('corners are added and removed, down to the three that the engine needs', () => {
  const { editor } = open('Two turned shapes')
  editor.set({ selected: 1 })
  addCorner(editor)
  expect([editor.corner, editor.start.points[1]]).toEqual([1, { x: 24, y: -32.5 }])
  for (let count = 0; count < 4; count++) removeCorner(editor)
  expect([editor.start.points.length, editor.refusal.fault]).toEqual([3, expect.stringContaining('at least 3')])
})

test('a concave mover is refused with the reason, and the scene plays on', () => {
  const { editor, enters } = open('Inside a concave shape')
  editor.set({ selected: 1 })
  const { scene } = editor
  editor.attempt({ kind: 'mover' })
  expect([editor.scene === scene, editor.refusal.fault]).toEqual([true, expect.stringContaining('convex')])
  editor.runOrPause()
  expect(enters(2)).toEqual([])
  editor.attempt({ kind: 'solid' })
  expect(editor.refusal).toBeUndefined()
})

test('a run turns a shape, and edits during it leave the angle that it starts at', () => {
  const { editor, enters } = open('Flipper')
  editor.set({ selected: 1 })
  editor.runOrPause()
  enters(5)
  editor.edit({ name: 'bat' })
  expect(editor.selected.angle).toBeCloseTo(10)
  editor.edit({ angle: 0 })
  enters(20)
  expect([editor.start.angle, editor.selected.angle]).toEqual([30, expect.closeTo(-25)])
})
