import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Grid } from './grid.ts'

const coordinate = fc.oneof(
  { weight: 9, arbitrary: fc.integer({ min: -100, max: 200 }) },
  { weight: 1, arbitrary: fc.integer() },
)
const size = fc.oneof({ weight: 9, arbitrary: fc.nat(30) }, { weight: 1, arbitrary: fc.nat(1e7) })
const box = fc
  .tuple(coordinate, coordinate, size, size)
  .map(([left, top, width, height]) => ({ left, top, right: left + width, bottom: top + height }))
const edit = fc.record({ id: fc.integer({ min: 1, max: 60 }), to: fc.option(box), sought: box })

test('finds exactly the boxes that a scan finds, through any edits', () => {
  const edits = fc.array(edit, { maxLength: 200, size: 'max' })
  const property = fc.property(edits, fc.integer({ min: 1, max: 50 }), fc.nat(1), (edits, cellSize, slack) => {
    const [grid, model] = [new Grid(() => cellSize, slack), new Map()]
    for (const { id, to, sought } of edits) {
      if (to && id % 4 === 0) {
        model.set(id, [...(model.get(id) ?? []), to])
        grid.insert(id, to)
      } else if (to) {
        model.set(id, [to])
        grid.place(id, to)
      } else if (model.delete(id)) grid.remove(id)

      const meets = (b) =>
        b.left <= sought.right && b.right >= sought.left && b.top <= sought.bottom && b.bottom >= sought.top
      const expected = [...model.keys()].filter((id) => model.get(id).some(meets))
      const count = grid.search(sought)
      expect([...grid.found.slice(0, count)].sort()).toEqual(expected.sort())
    }
  })
  fc.assert(property, { seed: 1, numRuns: 150 })
})
