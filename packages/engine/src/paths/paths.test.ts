import { expect, test } from 'vitest'
import { expectNear, scene } from '../../test/scene.ts'
import {
  brickCollision,
  cellAt,
  findPath,
  flowField,
  Material,
  middleOf,
  movement,
  Position,
  setTile,
  spawnTiles,
  tileAt,
} from '../index.ts'

const TILES = { '#': { solid: true }, '~': { name: 'mud' } }
const cell = (column, row) => ({ column, row })
const cellsOf = (path) => path?.map(({ x, y }) => `${(x - 5) / 10}${(y - 5) / 10}`).join(' ')

function level(rows, tileSize = 10, ...parts) {
  const { world } = scene([])
  return { world, layer: spawnTiles(world, { rows, tiles: TILES, tileSize }, ...parts) }
}

/** Bellman and Ford: relaxes every move until nothing changes. */
function slowCosts(rows, [width, height], goal, diagonals) {
  const costAt = (column, row) => ({ '.': 1, '~': 3 })[rows[row]?.[column]] ?? Infinity
  const costs = rows.map((row) => [...row].map(() => Infinity))
  costs[goal.row][goal.column] = 0
  const moves = [-1, 0, 1]
    .flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy]))
    .filter(([dx, dy]) => diagonals || dx * dy === 0)
  for (let changed = true; changed; ) {
    changed = false
    for (let at = 0; at < rows.length * rows[0].length; at++) {
      const [column, row] = [at % rows[0].length, Math.floor(at / rows[0].length)]
      for (const [dx, dy] of moves) {
        if (costAt(column + dx, row) + costAt(column, row + dy) + costAt(column, row) === Infinity) continue
        const cost = costs[row + dy][column + dx] + Math.hypot(dx * width, dy * height) * costAt(column + dx, row + dy)
        changed ||= cost < costs[row][column] - 1e-9
        if (cost < costs[row][column]) costs[row][column] = cost
      }
    }
  }
  return costs
}

test.each([true, false])('paths and fields are the cheapest on random maps, with diagonals: %s', (diagonals) => {
  const { world: dice } = scene([])
  let found = 0
  for (let run = 0; run < 30; run++) {
    const rows = Array.from({ length: 9 }, () =>
      Array.from({ length: 36 }, () => '#~...'[Math.floor(dice.random() * 5)]).join(''),
    )
    const size = [8, run % 2 ? 8 : 20]
    const goal = cell(rows[4].indexOf('.'), 4)
    const { world, layer } = level(rows, size, Position({ x: -50, y: 7 }))
    const options = { diagonals, costs: { mud: 3 } }
    const field = flowField(world, layer, goal, options)
    slowCosts(rows, size, goal, diagonals).forEach((costs, row) => {
      costs.forEach((cost, column) => {
        if (rows[row][column] === '#') return
        let last = { x: -50 + (column + 0.5) * size[0], y: 7 + (row + 0.5) * size[1] }
        const path = findPath(world, layer, last, goal, options)
        const distance = field.distanceAt(last.x, last.y)
        if (diagonals && cost < Infinity)
          expect(Math.abs(distance - cost)).toBeLessThanOrEqual(0.3 * cost + 5 * size[1])
        else expectNear([distance], [cost])
        let paid = path ? 0 : Infinity
        for (const next of path ?? []) {
          paid += Math.hypot(next.x - last.x, next.y - last.y) * (tileAt(world, layer, next)?.key === '~' ? 3 : 1)
          last = next
        }
        expectNear([paid], [cost])
        found += Number(path !== undefined)
      })
    })
  }
  expect(found).toBeGreaterThan(3000)
})

test('a path lists the cells after the first, and never cuts a corner', () => {
  const { world, layer } = level(['.#.', '...'])
  expect(cellsOf(findPath(world, layer, cell(0, 0), { x: 25, y: 5 }))).toBe('01 11 21 20')
  expect(findPath(world, layer, cell(0, 0), cell(0, 1))).toEqual([{ x: 5, y: 15 }])
  expect(findPath(world, layer, cell(0, 0), cell(0, 0))).toEqual([])
})

test('there is a path out of a wall and in from outside, but none into either', () => {
  const { world, layer } = level(['.#.', '.#.'])
  const ways = [
    [cell(1, 0), cell(2, 0)],
    [cell(-5, 0), cell(0, 1)],
    [cell(0, 0), cell(1, 0)],
    [cell(0, 0), cell(0, 2)],
    [cell(0, 0), cell(2, 0)],
  ]
  expect(ways.map(([from, to]) => cellsOf(findPath(world, layer, from, to)))).toEqual([
    '20',
    '00 01',
    undefined,
    undefined,
    undefined,
  ])
})

test('blocked cells count for that call alone', () => {
  const { world, layer } = level(['...', '...'])
  const ways = [[cell(1, 0), cell(-1, 1)], [], [cell(1, 0), { x: 15, y: 15 }]].map((blocked) =>
    cellsOf(findPath(world, layer, cell(0, 0), cell(2, 0), { blocked })),
  )
  expect(ways).toEqual(['01 11 21 20', '10 20', undefined])
  expect(flowField(world, layer, cell(2, 0), { blocked: [cell(1, 0)] }).directionAt(5, 5)).toEqual({ x: 0, y: 1 })
})

test('cellAt and middleOf go between points and cells, empty ones too', () => {
  const { world, layer } = level(['..'], [10, 20], Position({ x: 100, y: 50 }))
  expect(cellAt(world, layer, { x: 119, y: 49 })).toEqual(cell(1, -1))
  expect([cell(1, 0), { x: 111, y: 69 }].map((where) => middleOf(world, layer, where))).toEqual(
    Array(2).fill({ x: 115, y: 60 }),
  )
})

test('costs can open walls and close the empty cells', () => {
  const { world, layer } = level(['#.#', '###'])
  expect(cellsOf(findPath(world, layer, cell(0, 0), cell(2, 0), { costs: { '#': 1, '.': Infinity } }))).toBe(
    '01 11 21 20',
  )
})

test('a walker that follows a field reaches the very point, through no wall, from the nearest goal', () => {
  const { world, layer } = level(['..#....', '..#.##.', '....#..', '#####.#', '.#.....'])
  const goals = [
    { x: 22, y: 48 },
    { x: 1, y: 41 },
  ]
  const at = { x: 1, y: 1 }
  let left = Infinity
  for (let step = 0; step < 900 && left > 0.2; step++) {
    const field = flowField(world, layer, goals)
    const { x, y } = field.directionAt(at.x, at.y)
    Object.assign(at, { x: at.x + x / 4, y: at.y + y / 4 })
    left = field.distanceAt(at.x, at.y)
    expect(tileAt(world, layer, at)).toBeUndefined()
  }
  expectNear([at.x, at.y], [22, 48], 0.2)
})

test('on open ground a field heads nearly straight for its goal, at any angle', () => {
  const { world, layer } = level(Array(81).fill('.'.repeat(81)))
  const field = flowField(world, layer, cell(40, 40))
  for (let angle = 0; angle < 2 * Math.PI; angle += 0.1) {
    const [x, y] = [Math.cos(angle), Math.sin(angle)]
    const way = field.directionAt(405 + 300 * x, 405 + 300 * y)
    expectNear([way.x, way.y, field.distanceAt(405 + 300 * x, 405 + 300 * y) / 300], [-x, -y, 1], 0.1)
  }
})

test('boxes nearly a tile wide get to the goal from everywhere on random maps', () => {
  const s = scene([movement(), brickCollision()])
  const { world } = s
  const rows = Array.from({ length: 24 }, (_, row) =>
    Array.from({ length: 24 }, (_, at) => (row % 23 === 0 || at % 23 === 0 || world.random() < 0.2 ? '#' : '.')),
  )
  rows[12][12] = '.'
  const layer = spawnTiles(world, { rows, tiles: TILES })
  const field = flowField(world, layer, cell(12, 12))
  const places = rows.flatMap((line, row) =>
    line.flatMap((key, at) => (key === '.' ? [[16 * at + 8, 16 * row + 8]] : [])),
  )
  const walkers = places
    .filter((place) => field.distanceAt(...place) < Infinity)
    .map((place) => s.box(place, [0, 0], [14, 14], Material({ bounce: 0 })))
  s.run(8, undefined, () => {
    for (const e of walkers) {
      const { x, y } = field.directionAt(...s.position(e))
      s.push(e, [100 * x, 100 * y])
    }
  })
  expect(walkers.length).toBeGreaterThan(300)
  expect(walkers.map(s.position).filter(([x, y]) => Math.hypot(x - 200, y - 200) > 3)).toEqual([])
})

test('a field follows the tiles through edits and restores, and outlasts the cache', () => {
  const { world, layer } = level(['.....'])
  const field = flowField(world, layer, cell(4, 0))
  const look = () => [field.distanceAt(5, 5), field.directionAt(5, 5)]
  const before = world.snapshot()
  setTile(world, layer, cell(2, 0), '#')
  expect(look()).toEqual([Infinity, { x: 0, y: 0 }])
  world.restore(before)
  expect(look()).toEqual([40, { x: 1, y: 0 }])
  for (let cost = 1; cost < 20; cost++) flowField(world, layer, cell(0, 0), { costs: { '.': cost } }).distanceAt(45, 5)
  expect(look()).toEqual([40, { x: 1, y: 0 }])
})

test('what was asked before changes no answer', () => {
  const { world: dice } = scene([])
  const rows = Array.from({ length: 40 }, () => Array.from({ length: 40 }, () => (dice.random() < 0.15 ? '#' : '.')))
  const places = Array.from({ length: 1600 }, (_, at) => [10 * (at % 40) + 3, 10 * Math.floor(at / 40) + 3])
  const answers = (order) => {
    const { world, layer } = level(rows)
    return order.map(([x, y]) => flowField(world, layer, cell(21, 20)).directionAt(x, y))
  }
  const alone = places.filter((_, at) => at % 7 === 0)
  expect(alone.flatMap((place) => answers([place]))).toEqual(answers([...places, ...alone]).slice(places.length))
})

test('mistakes are errors', () => {
  const { world, layer } = level(['..'])
  const from = cell(0, 0)
  expect(() => findPath(world, 99, from, from)).toThrow('findPath takes an entity that has a TileLayer')
  expect(() => flowField(world, layer, 3)).toThrow("A tile's place is a whole column and row")
  expect(() => findPath(world, layer, from, from, { costs: { lava: 2 } })).toThrow(
    'There is no tile "lava". The tiles:',
  )
  expect(() => findPath(world, layer, from, from, { costs: { mud: 0 } })).toThrow('must be a number above zero')
  expect(() => flowField(world, layer, from).directionAt(from)).toThrow('takes a finite x and y')
  const huge = spawnTiles(world, { rows: [...Array(5000).fill(''), '.'.repeat(5000)], tiles: TILES })
  expect(() => flowField(world, huge, from)).toThrow('at most 4096x4096 cells')
})

test('after any edits, rewinds and blocked cells, a field is that of a layer that was made as it now is', () => {
  const [columns, rows] = [70, 40]
  const { world, layer } = level(Array(rows).fill('.'.repeat(columns)))
  const anyCell = () => cell(Math.floor(columns * world.random()), Math.floor(rows * world.random()))
  const cells = Array.from({ length: columns * rows }, (_, at) => cell(at % columns, Math.floor(at / columns)))
  const distances = ({ world, layer }, blocked) => {
    const field = flowField(world, layer, cell(35, 20), { blocked, costs: { mud: 3 } })
    return cells.map(({ column, row }) => field.distanceAt(10 * column + 5, 10 * row + 5)).join()
  }
  const start = world.snapshot()
  for (let round = 0; round < 30; round++) {
    if (round === 20) world.restore(start)
    for (let edit = 0; edit < round % 4; edit++) setTile(world, layer, anyCell(), ['#', '~', '#'][edit])
    const blocked = Array.from({ length: round % 3 }, anyCell)
    const text = cells.map((each) => tileAt(world, layer, each)?.key ?? '.').join('')
    const fresh = level(text.match(new RegExp(`.{${columns}}`, 'g')))
    expect(distances({ world, layer }, blocked) === distances(fresh, blocked), `round ${round}`).toBe(true)
  }
})
