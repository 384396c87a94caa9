import { Circle, draw, Menu, Position, replay, saveRecording, Timeline, World } from '@carom/engine'
import { expect, test } from 'vitest'
import { Snake, snake } from './snake.ts'

const cellsOf = (world) => world.get(world.one(Snake), Snake).cells
const textsOf = (world) => draw(world).flatMap(({ text }) => text ?? [])

function run(world, ticks) {
  for (let tick = 0; tick < ticks; tick++) world.step()
}

function started(world = new World(snake, { seed: 3 })) {
  run(world, 60)
  for (const action of ['menuDown', 'menuChoose']) world.step({ pressed: [action] })
  return world
}

/** Goes up and down the columns and back along the top row, which never crosses its own body. */
function sweepBoard(world) {
  const [column, row] = Object.values(cellsOf(world)[0]).map((place) => Math.floor(place / 24))
  const isTurning = column % 2 === 0 ? row === 15 : row === 1 && column < 23
  const way = row === 0 && column > 0 ? 'left' : isTurning ? 'right' : column % 2 === 0 ? 'menuDown' : 'menuUp'
  world.step({ pressed: [way] })
}

test('the letters drop in, and then the menu opens', () => {
  const world = new World(snake)
  run(world, 20)
  const heights = () => draw(world).flatMap(({ size, y }) => (size === 80 ? y : []))
  expect([heights()[0] > 90, heights()[4], world.query(Menu)]).toEqual([true, -60, []])
  run(world, 40)
  expect([heights(), textsOf(world).slice(5)]).toEqual([Array(5).fill(100), ['Slow', 'Fast']])
})

test('it keeps two quick turns, and never turns back on itself', () => {
  const world = started()
  for (const action of ['left', 'menuUp', 'left']) world.step({ pressed: [action] })
  run(world, 33)
  expect(cellsOf(world)).toEqual([
    { x: 108, y: 180 },
    { x: 132, y: 180 },
    { x: 132, y: 204 },
  ])
})

test('a wall ends the game, and the menu goes back to the title', () => {
  const world = started()
  run(world, 200)
  expect([world.state.phase, textsOf(world)]).toEqual(['over', expect.arrayContaining(['Game over', 'Play again'])])
  world.step({ pressed: ['menuChoose'] })
  expect(cellsOf(started(world))).toHaveLength(3)
})

test('each apple makes it longer, until it bites itself, and the run replays', async () => {
  const world = new World(snake, { seed: 3 })
  const timeline = new Timeline(world)
  started(world)
  while (world.state.score < 6 && world.state.phase === 'playing') sweepBoard(world)
  expect(cellsOf(world)).toHaveLength(9)
  expect(cellsOf(world)).not.toContainEqual(world.get(world.one(Circle), Position))
  for (let tick = 0; tick < 40; tick++) world.step({ pressed: [['left', 'menuUp', 'right', 'menuDown'][tick % 4]] })
  expect(world.state.phase).toBe('over')
  expect((await replay(snake, await saveRecording(timeline))).hash()).toBe(world.hash())
})

test('filling the board ends the game', () => {
  const world = started()
  const board = Array.from({ length: 384 }, (_, at) => ({ x: 24 * (at % 24) + 12, y: 24 * Math.floor(at / 24) + 12 }))
  world.step()
  world.set(world.one(Snake), Snake, { cells: board.slice(1), ways: [{ x: -1, y: 0 }] })
  world.set(world.one(Circle), Position, board[0])
  run(world, 90)
  expect([world.state.phase, cellsOf(world).length]).toEqual(['over', 384])
})
