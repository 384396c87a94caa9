import {
  ballCollision,
  brickCollision,
  Circle,
  cast,
  component,
  Drag,
  defineGame,
  drag,
  drawSystem,
  Enter,
  type Entity,
  Fill,
  HitArea,
  hitAreas,
  Material,
  movement,
  type Point,
  Position,
  render,
  Segment,
  Solid,
  type System,
  Velocity,
  type World,
  wallBounce,
} from '@carom/engine'

const [WIDTH, HEIGHT] = [760, 420]
const [LEFT, TOP, RIGHT, BOTTOM] = [24, 24, WIDTH - 24, HEIGHT - 24]
const RADIUS = 11
const CUE_SPOT = { x: 200, y: HEIGHT / 2 }
const COLORS = ['#ffd23d', '#3d7bff', '#ff384e', '#a05cff', '#ff8a3d', '#190f3a', '#7de3ff']
/** The shot's speed for each pixel from the cue ball to the aim. */
const POWER = 4

const Cue = component('Cue')

const schema = {
  state: { shots: 0, aim: { x: 500, y: HEIGHT / 2 } },
  actions: {
    shoot: ['Pointer', 'Space'],
    left: ['ArrowLeft'],
    right: ['ArrowRight'],
    up: ['ArrowUp'],
    down: ['ArrowDown'],
  },
  axes: { across: { negative: 'left', positive: 'right' }, down: { negative: 'up', positive: 'down' } },
}

function spawnBall(world: World, place: Point, color = '#ffffff'): Entity {
  const cloth = Drag({ rate: 0.5, brake: 40 })
  return world.spawn(Position(place), Velocity, Circle({ radius: RADIUS }), Fill({ color }), cloth)
}

const setup: System = (world) => {
  const cushion = (x1: number, y1: number, x2: number, y2: number) =>
    world.spawn(
      Position,
      Segment({ x1, y1, x2, y2, radius: 10 }),
      Solid,
      Material({ bounce: 0.8 }),
      Fill({ color: '#0a5c38' }),
    )
  for (const y of [TOP, BOTTOM]) {
    for (const x of [LEFT, WIDTH / 2, RIGHT])
      world.spawn(Position({ x, y }), Circle({ radius: 12 }), HitArea, Fill({ color: '#000000' }))
    cushion(LEFT + 36, y, WIDTH / 2 - 30, y)
    cushion(WIDTH / 2 + 30, y, RIGHT - 36, y)
  }
  for (const x of [LEFT, RIGHT]) cushion(x, TOP + 36, x, BOTTOM - 36)
  for (let row = 0; row < 5; row++) {
    for (let seat = 0; seat <= row; seat++) {
      const place = { x: 530 + row * RADIUS * Math.sqrt(3), y: HEIGHT / 2 + (2 * seat - row) * RADIUS }
      spawnBall(world, place, COLORS[(3 * row + seat) % COLORS.length])
    }
  }
  world.add(spawnBall(world, CUE_SPOT), Cue)
}

function isStill(world: World): boolean {
  const { x, y } = world.read(Velocity)
  return world.query(Velocity).every((ball) => x[ball] === 0 && y[ball] === 0)
}

const ballsLeft = (world: World): number => world.query(Velocity).length - world.query(Cue).length

/** It shoots on release, so that a finger can aim first. */
const takeShot: System<typeof schema> = (world) => {
  const { state, pointer } = world
  if (pointer.moved) state.aim = { x: pointer.x, y: pointer.y }
  state.aim.x += 2 * world.axis('across')
  state.aim.y += 2 * world.axis('down')
  if (!isStill(world)) return
  const [cue] = world.query(Cue)
  if (!cue) return world.add(spawnBall(world, CUE_SPOT), Cue)

  if (!world.released('shoot')) return
  if (ballsLeft(world) === 0) return world.restart()
  const { x, y } = world.get(cue, Position)
  world.set(cue, Velocity, { x: POWER * (state.aim.x - x), y: POWER * (state.aim.y - y) })
  state.shots++
}

const pot: System = (world) => {
  for (const { other } of world.events(Enter)) world.despawn(other)
}

const drawTable = drawSystem('drawTable', (world, list) => {
  list.rect(WIDTH / 2, HEIGHT / 2, RIGHT - LEFT, BOTTOM - TOP, '#12804f')
  for (const { x, y } of world.query(HitArea).map((pocket) => list.positionOf(pocket))) list.circle(x, y, 22, '#000000')
})

const drawAim = drawSystem<typeof schema>('drawAim', (world, list) => {
  const { aim, shots } = world.state
  const left = ballsLeft(world)
  list.text(left > 0 ? `Shots ${shots}    Left ${left}` : `Cleared in ${shots} shots!`, 200, BOTTOM + 2, 18, '#ffffff')
  for (const cue of isStill(world) ? world.query(Cue) : []) {
    const { x, y } = list.positionOf(cue)
    const move = { x: aim.x - x, y: aim.y - y }
    const reach = cast(world, cue, move)?.fraction ?? 1
    list.line(x, y, aim.x, aim.y, 2, '#ffffff', { opacity: 0.4 })
    list.circle(x + reach * move.x, y + reach * move.y, RADIUS, '#ffffff', { outline: 1.5 })
  }
})

export const billiards = defineGame({
  name: 'billiards',
  version: 2,
  size: [WIDTH, HEIGHT],
  background: '#5a3218',
  ...schema,
  setup,
  systems: [
    takeShot,
    drag(),
    movement(),
    wallBounce(),
    brickCollision(),
    ballCollision(),
    hitAreas(),
    pot,
    drawTable,
    render(),
    drawAim,
  ],
})
