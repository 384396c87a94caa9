import fc from 'fast-check'
import { expect, test } from 'vitest'
import { atan2, cos, sin } from './trigonometry.ts'

const within = (most) => fc.noBias(fc.integer()).map((whole) => (whole / 2 ** 31) * most)

test.each([1e-9, 4, 1000, 1e6])('agree with Math to rounding, up to %d', (most) => {
  const property = fc.property(within(most), within(most), (a, b) => {
    const errors = [sin(a) - Math.sin(a), cos(a) - Math.cos(a), atan2(a, b) - Math.atan2(a, b)]
    expect(Math.max(...errors.map(Math.abs))).toBeLessThan(1e-15)
  })
  fc.assert(property, { seed: 1, numRuns: 3000 })
})

test('agree with Math exactly on the axes, at infinity and for NaN', () => {
  const special = [0, -0, 1, -1, Infinity, -Infinity, Number.NaN]
  for (const y of special) {
    for (const x of special.filter((x) => x === 0 || Math.abs(x) !== Math.abs(y)))
      expect(atan2(y, x)).toBe(Math.atan2(y, x))
  }
  for (const angle of [0, -0, Math.PI / 2, Math.PI, Infinity]) {
    expect([sin(angle), cos(angle)]).toEqual([Math.sin(angle), Math.cos(angle)])
  }
})

test('a huge angle still gives a point on the circle', () => {
  expect(sin(1e300) ** 2 + cos(1e300) ** 2).toBeCloseTo(1, 14)
})
