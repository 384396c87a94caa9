import { type Scene, type Shape, type Sketch, sceneOf, shapeOf } from './shape.ts'

const RED = '#ff0000'
const GREEN = '#008a3c'
const GREY = '#55606e'

const me = { form: 'box', name: 'me', color: RED, x: 60, y: 60 } as const
const target = { form: 'box', name: 'target', x: 250, y: 250 } as const
const ball = { form: 'circle', name: 'ball', kind: 'mover', color: RED, radius: 16 } as const
const brick = { form: 'box', kind: 'breakable', y: 70, width: 120, height: 40 } as const

const outline = (...corners: [number, number][]): Shape['points'] => corners.map(([x, y]) => ({ x, y }))
const PENTAGON = outline([0, -50], [48, -15], [30, 40], [-30, 40], [-48, -15])
const CUP = outline([-90, -60], [-55, -60], [-45, 25], [45, 25], [55, -60], [90, -60], [80, 60], [-80, 60])
const BAT = outline([-14, -8], [0, -16], [150, -6], [150, 6], [0, 16], [-14, 8])

export const DEFAULT_SCENE = sceneOf({ shapes: [me, target] })

// Each fits in the part of a phone's screen that the panel leaves free.
const SKETCHES: Record<string, Sketch> = {
  'Two boxes': DEFAULT_SCENE,
  'Touching edges': { shapes: [{ ...me, x: 150, y: 220 }, target] },
  'Circle at a corner': { shapes: [{ ...me, form: 'circle', x: 160, y: 160, radius: 50 }, target] },
  'Bullet and thin wall': {
    tool: 'sweep',
    shapes: [
      { ...ball, name: 'bullet', radius: 6, x: 40, y: 140, vx: 3000, vy: 600 },
      { form: 'box', name: 'wall', kind: 'solid', color: GREY, x: 215, y: 180, width: 4, height: 260 },
    ],
  },
  'Seam of two bricks': {
    tool: 'sweep',
    frames: 30,
    shapes: [
      { ...ball, x: 140, y: 256, vx: 200, vy: -600 },
      { ...brick, name: 'left', x: 130 },
      { ...brick, name: 'right', color: GREEN, x: 250 },
    ],
  },
  Layers: {
    shapes: [
      { ...me, name: 'shot', x: 190, y: 165, width: 140, height: 40, is: 'shot', hits: 'enemy' },
      { ...target, name: 'friend', color: GREEN, x: 100, y: 200, is: 'friend' },
      { ...target, name: 'enemy', x: 280, y: 200, is: 'enemy' },
    ],
  },
  'Two turned shapes': {
    shapes: [
      { ...me, x: 120, y: 115, width: 120, height: 56, angle: -30 },
      { ...target, form: 'polygon', x: 200, y: 195, points: PENTAGON, angle: 15, spin: 45 },
    ],
  },
  'Inside a concave shape': {
    shapes: [
      { ...me, x: 165, y: 135, width: 44, height: 44, angle: 20 },
      { form: 'polygon', name: 'cup', x: 160, y: 160, points: CUP },
    ],
  },
  Flipper: {
    tool: 'sweep',
    frames: 12,
    shapes: [
      { ...ball, radius: 10, x: 130, y: 135, vx: 500, vy: 900 },
      {
        ...{ form: 'polygon', name: 'flipper', kind: 'solid', color: GREY, x: 80, y: 230, points: BAT },
        ...{ angle: 30, spin: -240, minAngle: -25, maxAngle: 30 },
      },
    ],
  },
}

export const PRESETS = new Map<string, Scene>(Object.entries(SKETCHES).map(([name, sketch]) => [name, sceneOf(sketch)]))

const NEW_SHAPES = {
  box: { color: GREEN, width: 80, height: 60 },
  circle: { color: '#c2570c', radius: 40 },
  segment: { color: '#8a2be2', x1: -60, y1: 40, x2: 60, y2: -40, radius: 4 },
  polygon: { color: '#b0157a', points: PENTAGON },
}

/** A shape with a name that none of the others has. */
export function newShape(form: Shape['form'], x: number, y: number, others: readonly Shape[]): Shape {
  let count = 1
  while (others.some(({ name }) => name === `${form} ${count}`)) count++
  return shapeOf({ form, name: `${form} ${count}`, x, y, ...NEW_SHAPES[form] })
}
