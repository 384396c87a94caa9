import { draw, World } from '@carom/engine'
import { expect, test } from 'vitest'
import { Editor } from './editor.ts'
import { sandbox } from './game.ts'
import { sceneOf } from './scene/shape.ts'

test('the names of shapes on one spot each get a line of their own', () => {
  const shapes = ['one', 'two', 'three'].map((name, at) => ({ form: 'box', name, x: 100 + 5 * at, y: 100 }))
  const { world } = new Editor(new World(sandbox()), sceneOf({ shapes }))
  const labels = draw(world).filter(({ kind, style }) => kind === 'text' && style.outline === 0)
  expect(labels.map(({ text, y }) => [text, y])).toEqual([
    ['one', 100],
    ['two', 80],
    ['three', 120],
  ])
})
