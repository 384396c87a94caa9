import { Enter, Hit, Name, World } from '@carom/engine'
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { Editor } from '../editor.ts'
import { sandbox } from '../game.ts'
import { PRESETS } from '../scene/presets.ts'
import { sceneOf } from '../scene/shape.ts'
import { sweepOf } from './sweep.ts'
import { contactLines, naiveLines } from './wording.ts'

vi.spyOn(console, 'log').mockImplementation(() => {})

const ball = { form: 'circle', name: 'ball', kind: 'mover', radius: 10, x: 0, y: 0, vx: 3000 }
const wall = { form: 'box', name: 'wall', kind: 'solid', width: 4, x: 222, y: 0 }
const gate = { form: 'box', name: 'gate', width: 4, x: 72, y: 0 }
const TRIANGLE = [
  { x: 0, y: -20 },
  { x: 30, y: 20 },
  { x: -20, y: 10 },
]
const sweep = (...shapes) => sweepOf(sceneOf({ shapes }))
const story = ({ touches }) => touches.map(({ how, other }) => `${how} ${other.name}`)

test('a bullet bounces off a wall that a check once a frame never sees', () => {
  const result = sweepOf(PRESETS.get('Bullet and thin wall'))
  expect(contactLines(result)).toEqual(['55.667 ms, frame 4: bounces off wall at (213, 173.4), normal (-1, 0).'])
  expect(naiveLines(result)).toEqual(['Tunnels through wall: no frame sees it.'])
  expect(result.path.at(-1)).toEqual({ x: expect.closeTo(74), y: expect.closeTo(200), seconds: 0.1, angle: 0 })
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
  expect(story(sweep(ball, { ...gate, x: 5 }, { ...wall, kind: 'mover' }))).toEqual([
    'starts in gate',
    'bounces off wall',
  ])
})

test('what is passed through comes with the reason, and a solid pushes a ball', () => {
  const lines = contactLines(sweep({ ...ball, kind: 'solid' }, wall, { ...gate, hits: '' }, { ...ball, x: 280, vx: 0 }))
  expect(lines).toEqual([
    expect.stringContaining('pushes ball'),
    'Passes through wall: the engine sends no event when a solid meets a solid.',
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

test('a ball that another has knocked away is not said to be passed through', () => {
  const round = (name, x, radius, vx = 0) => ({ ...ball, name, x, y: 100, radius, vx })
  const shapes = [round('ball', 40, 30, 600), round('A', 120, 10), round('B', 200, 10)]
  const result = sweepOf(sceneOf({ shapes, frames: 30 }))
  expect([story(result), result.ignored]).toEqual([['bounces off A', 'bounces off A'], []])
})

test('a moving solid pushes only the ball that is there when it comes', () => {
  const pusher = { ...wall, name: 'pusher', x: 0, vx: 600 }
  const shapes = [pusher, { ...ball, name: 'near', x: 50, vx: 0 }, { ...ball, name: 'gone', x: 100, vx: 0, vy: 900 }]
  expect(story(sweepOf(sceneOf({ shapes, frames: 20 })))).toEqual(['pushes near'])
  expect(story(sweepOf(sceneOf({ shapes, frames: 20, selected: 1 })))).toEqual(['is hit by pusher'])
})

test('an area that is reached just as a frame ends is entered in the next', () => {
  expect(contactLines(sweep({ ...ball, vx: 600 }, { ...gate, x: 42 }))).toEqual([
    '50 ms, frame 4: enters gate at (40, 0), normal (-1, 0).',
  ])
})

test('a ball that starts in a wall sets off from outside it', () => {
  const result = sweep({ ...ball, x: 215, vx: -600 }, wall, { ...gate, x: 193 })
  expect(contactLines(result)).toEqual([
    'Starts in wall, so the run first moves the two apart.',
    '8.333 ms, frame 1: enters gate at (195, 0), normal (1, 0).',
  ])
})

test('a flipper hits the ball where it has turned to, and stops at its limit', () => {
  const scene = PRESETS.get('Flipper')
  const [touch] = sweepOf(scene).touches
  expect([touch.how, touch.other.name]).toEqual(['bounces off', 'flipper'])
  expect(touch.poses[1].angle).toBeCloseTo(30 - 240 * touch.seconds)
  const own = sweepOf({ ...scene, selected: 1, frames: 20 })
  expect([story(own), own.path.at(-1).angle]).toEqual([['pushes ball'], -25])
})

const blade = { form: 'segment', name: 'blade', x: 0, y: 0, x2: 100, spin: 3600 }
const pin = { form: 'circle', name: 'pin', x: 0, y: 80, radius: 4 }

test('a turning area enters at the exact time, between two frames that both miss', () => {
  const result = sweepOf(sceneOf({ shapes: [blade, pin], frames: 3 }))
  expect(story(result)).toEqual(['enters pin'])
  expect(result.touches[0].seconds).toBeCloseTo((90 - (Math.asin(4 / 80) * 180) / Math.PI) / 3600, 7)
  expect(naiveLines(result)).toEqual(['Tunnels through pin: no frame sees it.'])
})

test('what a turning solid passes through is named, unless it stops short', () => {
  const solids = (more) => sweep({ ...blade, kind: 'solid', ...more }, { ...pin, kind: 'solid' }).ignored.length
  expect([solids({}), solids({ maxAngle: 80 })]).toEqual([1, 0])
})

test('both arms of a concave area are entered, within one frame', () => {
  const cup = { ...PRESETS.get('Inside a concave shape').shapes[1], x: 150, y: 30 }
  const { touches } = sweep({ ...ball, vx: 30_000 }, cup)
  expect(touches.map(({ frame, x }) => [frame, Math.round(x / 10)])).toEqual([
    [1, 6],
    [1, 20],
  ])
})

test('in any scene, the sweep lists what a run logs, frame for frame, and ends where it does', () => {
  const tens = (least, most) => fc.integer({ min: least, max: most }).map((count) => 10 * count)
  const speed = fc.oneof(
    fc.constant(0),
    tens(-9, 9).map((value) => 30 * value),
  )
  const shape = fc.record({
    form: fc.constantFrom('box', 'circle', 'polygon'),
    points: fc.constant(TRIANGLE),
    angle: fc.oneof(fc.constant(0), tens(-18, 18)),
    spin: fc.oneof(fc.constant(0), tens(-90, 90)),
    kind: fc.constantFrom('mover', 'mover', 'solid', 'breakable', 'hit area'),
    ...{
      x: tens(0, 25),
      y: tens(0, 12),
      vx: speed,
      vy: speed,
      width: tens(1, 6),
      height: tens(1, 6),
      radius: tens(1, 3),
    },
  })
  let touchCount = 0
  const property = fc.property(fc.array(shape, { minLength: 4, maxLength: 8 }), (shapes) => {
    const scene = sceneOf({ frames: 12, shapes: shapes.map((shape, at) => ({ ...shape, name: `${at}` })) })
    const { touches, path, isCut } = sweepOf(scene)
    const editor = new Editor(new World(sandbox()), scene)
    const { world } = editor
    const logged = []
    for (let frame = 0; frame <= 12; frame++) {
      if (frame > 0) editor.step()
      world.step()
      editor.afterStep()
      const hits = world.events(Hit).map(({ entity, other }) => [entity, other])
      const enters = world.events(Enter).filter(({ area }) => area === 1 || shapes[0].kind !== 'hit area')
      for (const pair of [...hits, ...enters.map(({ area, other }) => [area, other])]) {
        if (pair.includes(1)) logged.push(`${frame} ${world.store(Name).value[pair.find((e) => e !== 1)]}`)
      }
    }
    touchCount += touches.length
    if (isCut) return
    expect(touches.map(({ frame, other }) => `${frame} ${other.name}`).sort()).toEqual(logged.sort())
    if (editor.selected) expect(path.at(-1)).toMatchObject({ x: editor.selected.x, y: editor.selected.y })
  })
  fc.assert(property, { seed: 3, numRuns: 300 })
  expect(touchCount).toBeGreaterThan(200)
})
