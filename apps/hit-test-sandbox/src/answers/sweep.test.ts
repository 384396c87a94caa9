import { expect, test } from 'vitest'
import { PRESETS } from '../scene/presets.ts'
import { sceneOf } from '../scene/shape.ts'
import { sweepOf } from './sweep.ts'
import { contactLines, naiveLines } from './wording.ts'

const ball = { form: 'circle', name: 'ball', kind: 'ball', radius: 10, x: 0, y: 0, vx: 3000 }
const wall = { form: 'box', name: 'wall', kind: 'solid', width: 4, x: 222, y: 0 }
const gate = { form: 'box', name: 'gate', width: 4, x: 72, y: 0 }
const sweep = (...shapes) => sweepOf(sceneOf({ shapes }))
const story = ({ touches }) => touches.map(({ how, other }) => `${how} ${other.name}`)

test('a bullet bounces off a wall that a check once a frame never sees', () => {
  const result = sweepOf(PRESETS.get('Bullet and thin wall'))
  expect(contactLines(result)).toEqual(['55.667 ms, frame 4: bounces off wall at (213, 173.4), normal (-1, 0).'])
  expect(naiveLines(result)).toEqual(['Tunnels through wall: no frame sees it.'])
  expect(result.path.at(-1)).toEqual({ x: expect.closeTo(74), y: expect.closeTo(200), seconds: 0.1 })
})

test('an area is entered on the way out and again on the way back', () => {
  const result = sweepOf(sceneOf({ shapes: [ball, wall, gate], frames: 10 }))
  expect(story(result)).toEqual(['enters gate', 'bounces off wall', 'enters gate'])
  expect(result.touches.map(({ normalX }) => normalX)).toEqual([-1, -1, 1])
})

test('a hit area passes through all, and layers and kinds leave out what they should', () => {
  expect(story(sweep({ ...ball, kind: 'hit area' }, wall, gate))).toEqual(['enters gate', 'enters wall'])
  expect(story(sweep({ ...ball, kind: 'solid' }, wall, gate))).toEqual(['enters gate'])
  expect(story(sweep({ ...ball, hits: 'a' }, wall, { ...gate, is: 'a' }))).toEqual(['enters gate'])
  expect(story(sweep(ball, { ...gate, x: 5 }, { ...wall, kind: 'ball' }))).toEqual(['starts in gate'])
})

test('what is passed through comes with the reason, and a solid pushes a ball', () => {
  const lines = contactLines(sweep({ ...ball, kind: 'solid' }, wall, { ...gate, hits: '' }, { ...ball, x: 100 }))
  expect(lines).toEqual([
    expect.stringContaining('pushes ball'),
    'Passes through wall: solids ignore each other.',
    'Passes through gate: their layers do not meet.',
  ])
})

test('a slow ball is seen by the check, which stops there', () => {
  const result = sweepOf(sceneOf({ shapes: [{ ...ball, vx: 600 }, wall, { ...gate, x: 300 }], frames: 60 }))
  expect(naiveLines(result)).toEqual(['Sees wall in frame 22, when already inside.'])
})

test('a trapped ball is followed only so far', () => {
  const result = sweep({ ...ball, vx: 100_000 }, { ...wall, x: 20 }, { ...wall, x: -20 })
  expect([result.touches.length, contactLines(result).at(-1)]).toEqual([40, 'Later contacts are not shown.'])
})
