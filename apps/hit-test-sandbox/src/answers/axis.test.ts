import fc from 'fast-check'
import { expect, test } from 'vitest'
import { PRESETS } from '../scene/presets.ts'
import { shapeOf } from '../scene/shape.ts'
import { axisOf } from './axis.ts'
import { axisLines } from './axis-wording.ts'

const square = shapeOf({ form: 'box', name: 'square', x: 0, y: 0 })
const diamond = (x) => ({ ...square, name: 'diamond', x, angle: 45 })
const REACH = 50 + 50 * Math.SQRT2
const [inside, cup] = PRESETS.get('Inside a concave shape').shapes

test('a turned box is separated from, touches and overlaps an upright one along its side', () => {
  const axes = [10, 0, -10].map((gap) => axisOf(diamond(REACH + gap), square))
  expect(axes).toMatchObject([
    { finding: 'separated', gap: expect.closeTo(10), degrees: expect.closeTo(0) },
    { finding: 'touching', gap: expect.closeTo(0), degrees: expect.closeTo(0) },
    { finding: 'overlapping', gap: expect.closeTo(-10), distance: expect.closeTo(10) },
  ])
  expect(axisLines(axes[0])[0]).toContain(
    'Separating axis (1, 0): their projections on it (the bars) have a gap of 10 px',
  )
  expect(axisLines(axes[2])[0]).toContain('Moving diamond 10 px that way parts them.')
})

test('in the hollow of a concave shape there is no hit, and no separating axis either', () => {
  const axis = axisOf(inside, cup)
  expect(axis.finding).toBe('interlocked')
  expect(axisLines(axis)).toEqual([
    expect.stringMatching(/^No separating axis.* apart/),
    expect.stringMatching(/^cup is concave/),
  ])
})

test('above the mouth of a hollow, the axis is the one that separates, not the one to the nearest point', () => {
  expect(axisOf({ ...inside, y: 70, angle: 0 }, cup)).toMatchObject({
    finding: 'separated',
    gap: expect.closeTo(8),
    degrees: expect.closeTo(-90),
  })
})

test('for any pair, the projections agree with the distance or depth that the engine gives', () => {
  const between = (min, max) => fc.integer({ min, max })
  const shape = fc.record({
    form: fc.constantFrom('box', 'circle', 'segment', 'polygon'),
    points: fc.constantFrom(cup.points, PRESETS.get('Flipper').shapes[1].points),
    angle: between(-12, 12).map((count) => 15 * count),
    ...{ x: between(-9, 9).map((count) => 10 * count), y: between(-9, 9).map((count) => 10 * count) },
    radius: fc.constantFrom(0, 10, 30),
  })
  const property = fc.property(shape, shape, (...sketches) => {
    const shapes = sketches.map((sketch) => shapeOf({ ...sketch, name: 'it', x2: 60, height: 40 }))
    const { finding, gap, distance } = axisOf(...shapes)
    const signed = finding === 'overlapping' ? -distance : distance
    const hasCup = shapes.some(({ form, points }) => form === 'polygon' && points.length === cup.points.length)
    if (hasCup) expect(gap).toBeLessThan((finding === 'interlocked' ? 0 : signed) + 1e-6)
    else expect(gap).toBeCloseTo(signed, 6)
    if (finding === 'touching') expect(gap).toBeCloseTo(0, 6)
  })
  fc.assert(property, { seed: 1, numRuns: 300 })
})
