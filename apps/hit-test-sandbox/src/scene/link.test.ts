import { expect, test } from 'vitest'
import { LONGEST_LINK, linkOf, readLink, readView } from './link.ts'
import { PRESETS } from './presets.ts'
import { MOST_SHAPES, sceneOf } from './shape.ts'

const box = { form: 'box', name: 'a', x: 1, y: 2 }
const link = (scene) => `v=1&scene=${encodeURIComponent(JSON.stringify(scene))}`

test.each([...PRESETS])('%s comes back from its link', (_, scene) => {
  expect(readLink(linkOf(scene))).toEqual(scene)
})

test('the largest scene fits, whatever its text', () => {
  const numbers = 'x y width height radius x1 y1 x2 y2 vx vy'.split(' ').map((field) => [field, 1e-6 / 0.3])
  const texts = { name: '界'.repeat(30), is: '界'.repeat(50), hits: `${'界'.repeat(43)}&#%+ "\ud800` }
  const shape = { ...box, ...Object.fromEntries(numbers), ...texts, kind: 'breakable', stride: 1 / 3, color: '#123456' }
  const scene = sceneOf({ shapes: Array(MOST_SHAPES).fill(shape) })
  expect(readLink(linkOf(scene))).toEqual(scene)
})

test('a view comes back from its link, and a bad one is refused', () => {
  const view = { left: -1200.5, top: 40, zoom: 0.25 }
  const scene = PRESETS.get('Layers')
  expect([readView(linkOf(scene, view)), readLink(linkOf(scene, view)), readView(linkOf(scene))]).toEqual([
    view,
    scene,
    undefined,
  ])
  for (const text of ['1+2', '1+2+0', 'a+b+c', '1e99+0+1'])
    expect(() => readView(`view=${text}`)).toThrow('its view must be')
})

test('a link of version 1 keeps its meaning', () => {
  expect(readLink('v=1&scene={"shapes":[{"form":"box","name":"a","x":1,"y":2}]}')).toEqual({
    ...{ selected: 0, tool: 'move', frames: 6, fromX: 30, fromY: 300, toX: 360, toY: 220 },
    shapes: [
      {
        ...{ ...box, kind: 'hit area', color: '#0000ff', width: 100, height: 100, radius: 0, stride: 10, strength: 1 },
        ...{ x1: 0, y1: 0, x2: 0, y2: 0, vx: 0, vy: 0, is: 'default', hits: '*' },
      },
    ],
  })
})

test.each([
  ['nonsense%', /holds no scene/],
  [link({ shapes: [box] }).slice(0, -5), /cut off or damaged/],
  [link(null), /cut off or damaged/],
  ['v=2&scene={}', /newer version/],
  [link({ shapes: [{ ...box, width: -1 }] }), /shapes.0.width must be a number from 0/],
  [link({ shapes: [{ ...box, x: undefined }] }), /shapes.0.x is missing/],
  [link({ shapes: [{ ...box, color: 'red' }] }), /color must be a colour/],
  [link({ shapes: [{ ...box, form: 'segment', kind: 'ball' }] }), /kind cannot be ball/],
  [link({ shapes: [box], selected: 1 }), /selected must be one of the shapes/],
  [link({ shapes: Array(MOST_SHAPES + 1).fill(box) }), /shapes must be at most 100/],
  ['x'.repeat(LONGEST_LINK + 1), /too long/],
])('bad link %# is refused with its cause', (text, cause) => {
  expect(() => readLink(text)).toThrow(cause)
})
