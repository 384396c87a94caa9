import { expect, test } from 'vitest'
import { LONGEST_LINK, linkOf, readLink, readView } from './link.ts'
import { PRESETS } from './presets.ts'
import { MOST_CORNERS, MOST_SHAPES, sceneOf } from './shape.ts'

const box = { form: 'box', name: 'a', x: 1, y: 2 }
const polygon = { ...box, form: 'polygon', points: '0,0 40,0 10,10 0,40' }
const link = (scene, version = 2) => `v=${version}&scene=${encodeURIComponent(JSON.stringify(scene))}`

test.each([...PRESETS])('%s comes back from its link', (_, scene) => {
  expect(readLink(linkOf(scene))).toEqual(scene)
})

test('the largest scene fits, whatever its text', () => {
  const numbers = 'x y width height radius x1 y1 x2 y2 vx vy angle spin minAngle maxAngle'
    .split(' ')
    .map((field) => [field, 1e-6 / 0.3])
  const points = Array.from({ length: MOST_CORNERS }, (_, at) => ({
    x: (Math.cos(at / 5.1) - 3) * 1e-6,
    y: (Math.sin(at / 5.1) - 3) * 1e-6,
  }))
  const texts = { name: '界'.repeat(30), is: '界'.repeat(50), hits: `${'界'.repeat(43)}&#%+ "\ud800` }
  const shape = { ...box, ...Object.fromEntries(numbers), ...texts, kind: 'breakable', stride: 1 / 3, color: '#123456' }
  const scene = sceneOf({ shapes: Array(MOST_SHAPES).fill({ ...shape, form: 'polygon', points }) })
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
        ...{ points: [], angle: 0, spin: 0, minAngle: 0, maxAngle: 0 },
      },
    ],
  })
})

test('a ball of version 1 is a mover, and fields that version 1 ignored gain no meaning', () => {
  const scene = readLink(link({ shapes: [{ ...box, kind: 'ball', angle: 45, points: 7 }] }, 1))
  expect(scene).toEqual(sceneOf({ shapes: [{ ...box, kind: 'mover' }] }))
  expect(linkOf(scene)).toMatch(/^v=2&/)
})

test('a link of version 2 keeps its meaning', () => {
  const turn = { angle: 30, spin: -90, minAngle: -10, maxAngle: 45 }
  const points = [
    { x: 0, y: 0 },
    { x: 40, y: 0 },
    { x: 10, y: 10 },
    { x: 0, y: 40 },
  ]
  expect(readLink(link({ shapes: [{ ...polygon, ...turn }] })).shapes).toMatchObject([{ ...turn, points }])
})

test.each([
  [link({ shapes: [polygon] }, 1), /shapes.0.form must be one of: box, circle, segment\./],
  [link({ shapes: [null] }, 1), /shapes.0 is missing/],
  [link(null, 1), /cut off or damaged/],
  [link({ shapes: [{ ...polygon, points: undefined }] }), /points is refused by the engine: .*at least 3/],
  [link({ shapes: [{ ...polygon, points: '0,0 9,9 9,0 0,9' }] }), /points is refused by the engine: .*crosses/],
  [link({ shapes: [{ ...polygon, kind: 'mover' }] }), /refused by the engine: .*convex/],
  [link({ shapes: [{ ...polygon, points: '0,0 9, 0,9' }] }), /points.1 must be a corner/],
  [link({ shapes: [{ ...polygon, points: '0,0 1e9,0 0,9' }] }), /points.1.x must be a number from/],
  [link({ shapes: [{ ...polygon, points: 5 }] }), /points must be a list of corners/],
  [
    link({
      shapes: [
        {
          ...polygon,
          points: Array(MOST_CORNERS + 1)
            .fill('1,1')
            .join(' '),
        },
      ],
    }),
    /at most 32 corners/,
  ],
  [link({ shapes: [{ ...box, spin: 1e6 }] }), /spin must be a number from/],
  [link({ shapes: [{ ...box, minAngle: 5 }] }), /minAngle must keep/],
  ['nonsense%', /holds no scene/],
  [link({ shapes: [box] }).slice(0, -5), /cut off or damaged/],
  [link(null), /cut off or damaged/],
  ['v=3&scene={}', /newer version/],
  [link({ shapes: [{ ...box, width: -1 }] }), /shapes.0.width must be a number from 0/],
  [link({ shapes: [{ ...box, x: undefined }] }), /shapes.0.x is missing/],
  [link({ shapes: [{ ...box, color: 'red' }] }), /color must be a colour/],
  [link({ shapes: [{ ...box, form: 'segment', kind: 'mover' }] }), /kind cannot be mover/],
  [link({ shapes: [box], selected: 1 }), /selected must be one of the shapes/],
  [link({ shapes: Array(MOST_SHAPES + 1).fill(box) }), /shapes must be at most 100/],
  ['x'.repeat(LONGEST_LINK + 1), /too long/],
])('bad link %# is refused with its cause', (text, cause) => {
  expect(() => readLink(text)).toThrow(cause)
})
