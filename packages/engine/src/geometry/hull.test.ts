import fc from 'fast-check'
import { expect, test } from 'vitest'
import { randomOf, SEEDS } from '../../test/random-scene.ts'
import { expectNear } from '../../test/scene.ts'
import { ShapeTable } from '../shapes/shape-table.ts'
import { sumShapes } from '../shapes/sum.ts'
import { hullOf } from './hull.ts'
import { measure, Pair } from './pair.ts'
import { sweep } from './sweep.ts'

function polygon(random) {
  const angles = Array.from({ length: random(3, 8) }, () => random(0, 2 * Math.PI)).sort((a, b) => a - b)
  const [x, y] = [random(-20, 20), random(-20, 20)]
  return angles.map((angle) => ({ x: x + 30 * Math.cos(angle), y: y + 20 * Math.sin(angle) }))
}

/** For polygons that are apart: the least distance from a corner of one to a side of the other. */
function gapBetween(a, b) {
  const toSide = (point, from, to) => {
    const [x, y] = [to.x - from.x, to.y - from.y]
    const share = Math.min(Math.max(((point.x - from.x) * x + (point.y - from.y) * y) / (x * x + y * y), 0), 1)
    return Math.hypot(point.x - from.x - share * x, point.y - from.y - share * y)
  }
  const oneWay = (a, b) => a.flatMap((point) => b.map((from, at) => toSide(point, from, b[(at + 1) % b.length])))
  return Math.min(...oneWay(a, b), ...oneWay(b, a))
}

test('any two convex hulls with a radius are measured and swept, however lopsided', () => {
  let hits = 0
  const property = fc.property(SEEDS, fc.constantFrom(0, 4), (seed, radius) => {
    const random = randomOf(seed)
    const [own, other] = [polygon(random), polygon(random)]
    const shapes = new ShapeTable()
    const decode = (points, _, shapes, row) => {
      shapes.hulls[row] = hullOf(points)
      shapes.radius[row] = radius
    }
    shapes.reserve(3)
    shapes.decode(1, { decode }, own)
    shapes.decode(2, { decode }, other)
    const pair = Object.assign(new Pair(), { x: 150, y: random(-50, 50), vx: -300, vy: random(-50, 50) })
    const gapAt = (time) =>
      gapBetween(
        own.map(({ x, y }) => ({ x: x + 150 + pair.vx * time, y: y + pair.y + pair.vy * time })),
        other,
      ) -
      2 * radius
    sumShapes(shapes, 1, 2, { x: 0, y: 0 }, pair)
    measure(pair)
    expectNear([pair.gap], [gapAt(0)])
    if (!sweep(pair)) return
    hits++
    expectNear([gapAt(pair.time)], [0])
  })
  fc.assert(property, { seed: 1, numRuns: 400 })
  expect(hits).toBeGreaterThan(100)
})
