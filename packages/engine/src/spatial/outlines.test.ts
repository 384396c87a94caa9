import fc from 'fast-check'
import { expect, test } from 'vitest'
import { scene } from '../../test/scene.ts'
import { boundsOf, Circle, intersectionOf, overlapsOf, Position, Rect, Segment } from '../index.ts'

const areaOf = (corners) =>
  corners.reduce((sum, { x, y }, at) => sum + x * corners.at(at - 1).y - y * corners.at(at - 1).x, 0) / -2

test.each([
  [{ x: 60, y: 50, width: 100, height: 20 }, [10, 40, 110, 60]],
  [{ x: 5, y: 5, radius: 10 }, [-5, -5, 15, 15]],
  [{ x: 100, y: 100, x1: 30, y1: -10, x2: 10, y2: 20, radius: 2 }, [108, 88, 132, 122]],
  [{ x: 1, y: 2 }, [1, 2, 1, 2]],
])('the bounds of %j', (probe, [left, top, right, bottom]) => {
  expect(boundsOf(scene().world, probe)).toEqual({ left, top, right, bottom })
})

test.each([
  [{ x: 90, y: 80, width: 100, height: 100 }, 10 * 20],
  [{ x: 50, y: 50, radius: 20 }, 100 * Math.PI],
  [{ x: 0, y: 0, x1: -200, y1: 0, x2: 200, y2: 0, radius: 5 }, 1000],
  [{ x: 0, y: 0, x1: 0, y1: 0, x2: 10, y2: -10, radius: 5 }, 10 * Math.sqrt(200) + 25 * Math.PI],
  [{ x: 60, y: 60, radius: 14 }, 0],
])('a box shares the right area with %j, either way round', (probe, area) => {
  const { world, rect } = scene()
  const box = rect([0, 0], [100, 100])
  for (const corners of [intersectionOf(world, box, probe), intersectionOf(world, probe, box)]) {
    expect(Math.abs(areaOf(corners) - area)).toBeLessThanOrEqual(area / 100)
  }
})

test('any two shapes that overlap share a region that lies in both, and those that are apart share none', () => {
  const place = fc.integer({ min: -40, max: 40 })
  const size = fc.integer({ min: 0, max: 60 })
  const shape = fc.oneof(
    fc.record({ radius: size }).map(Circle),
    fc.record({ width: size, height: size }).map(Rect),
    fc.record({ x1: place, y1: place, x2: place, y2: place, radius: size }).map(Segment),
  )
  const body = fc.tuple(fc.record({ x: place, y: place }).map(Position), shape)
  const property = fc.property(body, body, (first, second) => {
    const { world } = scene()
    const [a, b] = [world.spawn(...first), world.spawn(...second)]
    const corners = intersectionOf(world, a, b)
    if (overlapsOf(world, a)[0]?.depth > 0.1) expect(corners.length).toBeGreaterThan(2)
    for (const corner of corners) expect(overlapsOf(world, { ...corner, radius: 0.001 })).toHaveLength(2)
  })
  fc.assert(property, { seed: 1, numRuns: 400 })
})
