import { expect, test } from 'vitest'
import { BLANK, cellsBetween, mirrored, painted } from './draft.ts'
import { History } from './history.ts'

test('a bonus needs a brick, and goes with it', () => {
  const strokes = [
    [[0, 1], 'bricks', 'd'],
    [[0, 1, 2], 'bonuses', '+'],
    [[0], 'bricks', '.'],
    [[0, 1], 'bricks', 'c'],
  ]
  const { bricks, bonuses } = strokes.reduce(
    (level, [cells, layer, mark]) => painted(level, cells, { layer, mark }),
    BLANK,
  )
  expect([bricks.slice(0, 3), bonuses.slice(0, 3)]).toEqual(['cc.', '.+.'])
})

test('a line has no gap, and a mirror keeps the row', () => {
  expect([cellsBetween(0, 45), cellsBetween(17, 14), cellsBetween(5, 5)]).toEqual([
    [0, 15, 30, 45],
    [17, 16, 15, 14],
    [5],
  ])
  expect([0, 20, 251].map(mirrored)).toEqual([13, 21, 238])
})

test('a gesture is undone as one, and a change drops what could be redone', () => {
  const history = new History(0)
  const after = (way) => history[way]() ?? history.current
  for (const [value, gesture] of [
    [1, 'a'],
    [2, 'a'],
    [2, 'b'],
    [3, 'c'],
  ])
    history.change(value, gesture)
  expect(['undo', 'undo', 'undo', 'redo'].map(after)).toEqual([2, 0, 0, 2])
  history.change(4, 'c')
  expect([history.canRedo, after('undo')]).toEqual([false, 2])
})
