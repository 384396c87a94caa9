import {
  after,
  Circle,
  component,
  defineGame,
  drawSystem,
  during,
  Fill,
  loop,
  menu,
  menuActions,
  onEnter,
  onLeave,
  type Point,
  Position,
  pick,
  render,
  type System,
  sequence,
  sequences,
  Text,
  tween,
  tweens,
  type World,
  wait,
} from '@carom/engine'

const [COLUMNS, ROWS, CELL, GREEN] = [24, 16, 24, '#7fd98a']
const WAYS = { menuUp: { x: 0, y: -1 }, menuDown: { x: 0, y: 1 }, left: { x: -1, y: 0 }, right: { x: 1, y: 0 } }
const middleOf = (column: number, row: number) => ({ x: (column + 0.5) * CELL, y: (row + 0.5) * CELL })
const BOARD = Array.from({ length: COLUMNS * ROWS }, (_, at) => middleOf(at % COLUMNS, Math.floor(at / COLUMNS)))
const isIn = (cells: Point[], cell: Point) => cells.some(({ x, y }) => x === cell.x && y === cell.y)

/** `cells` start at the head. `ways` has the way that it goes, and then the turns that are waiting. */
export const Snake = component('Snake', { cells: [5, 4, 3].map((column) => middleOf(column, 8)), ways: [WAYS.right] })

const schema = {
  state: { phase: 'title' as 'title' | 'playing' | 'over', score: 0, pace: 0 },
  actions: { ...menuActions, left: ['ArrowLeft', 'KeyA', 'PadLeft'], right: ['ArrowRight', 'KeyD', 'PadRight'] },
}
type Rule = System<typeof schema>

const dropLetters: Rule = (world) => {
  for (const [at, value] of [...'SNAKE'].entries()) {
    const letter = world.spawn(Position({ x: 168 + 60 * at, y: -60 }), Text({ value, size: 80, color: GREEN }))
    tween(world, letter, Position, { y: 100 }, { seconds: 0.5, delay: at / 10, ease: 'back' })
  }
}

const growApple: Rule = (world) => {
  const { cells } = world.get(world.one(Snake), Snake)
  const free = BOARD.filter((cell) => !isIn(cells, cell))
  if (free.length === 0) return Object.assign(world.state, { phase: 'over' })
  const apple = world.spawn(Position(pick(world, free)), Circle({ radius: 0 }), Fill({ color: '#ff384e' }))
  tween(world, apple, Circle, { radius: 0.4 * CELL }, { seconds: 0.6, ease: 'spring' })
}

const steer: Rule = (world) => {
  const { ways } = world.get(world.one(Snake), Snake)
  for (const [action, way] of Object.entries(WAYS) as [keyof typeof WAYS, Point][])
    if (world.pressed(action) && ways.length < 3 && !ways.at(-1)?.x !== !way.x) ways.push(way)
  world.set(world.one(Snake), Snake, { ways })
}

const crawl: Rule = (world) => {
  const { cells, ways } = world.get(world.one(Snake), Snake)
  if (ways.length > 1) ways.shift()
  const [neck, way] = [cells[0], ways[0]] as [Point, Point]
  const head = { x: neck.x + CELL * way.x, y: neck.y + CELL * way.y }
  const eats = isIn([head], world.get(world.one(Circle), Position))
  const body = eats ? cells : cells.slice(0, -1)
  if (!isIn(BOARD, head) || isIn(body, head)) return Object.assign(world.state, { phase: 'over' })
  world.set(world.one(Snake), Snake, { cells: [head, ...body], ways })
  if (!eats) return
  world.state.score++
  world.despawnAll(Circle)
  growApple(world)
}

const pause = wait<typeof schema>(({ state }) => state.pace)
const Crawl = sequence<typeof schema>('Crawl', growApple, wait(0.5), loop(Infinity, crawl, pause))

const drawSnake = drawSystem<typeof schema>('drawSnake', (world, list) => {
  const { cells } = world.get(world.one(Snake), Snake)
  for (const [at, { x, y }] of cells.entries()) list.rect(x, y, CELL - 2, CELL - 2, at === 0 ? '#fdf500' : GREEN)
  list.text(`${world.state.score}`, (COLUMNS * CELL) / 2, 24, 26, '#ffffff')
})

const speeds = Object.entries({ Slow: 0.15, Fast: 0.08 }).map(([label, pace]) => ({
  label,
  choose: (world: World) => Object.assign(world.state, { phase: 'playing', pace }),
}))
const again = { label: 'Play again', choose: (world: World) => world.restart() }

export const snake = defineGame({
  name: 'snake',
  size: [COLUMNS * CELL, ROWS * CELL],
  background: '#1d2f3a',
  ...schema,
  systems: [
    onEnter('title', dropLetters),
    onLeave('title', (world) => world.despawnAll(Text)),
    onEnter('playing', (world) => world.spawn(Snake, Crawl)),
    during('title', after(0.7, menu('Snake', { title: '', y: 255, backdrop: 'transparent', items: speeds }))),
    during('playing', steer, sequences(Crawl)),
    during('over', after(0.5, menu('Game over', { text: ({ state }) => `Apples: ${state.score}`, items: [again] }))),
    tweens(),
    render(),
    during(['playing', 'over'], drawSnake),
  ],
})
