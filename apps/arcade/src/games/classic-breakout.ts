import {
  Breakable,
  Broken,
  brickCollision,
  Circle,
  component,
  confine,
  defineGame,
  drawSystem,
  Exited,
  Fill,
  movement,
  Position,
  Rect,
  render,
  Solid,
  type System,
  Velocity,
  wallBounce,
} from '@carom/engine'

const BLUE = '#0095dd'
const BRICK = { columns: 5, rows: 3, width: 75, height: 20, gap: 10, offset: 30 }

const Paddle = component('Paddle', { speed: 420 })
const blue = Fill({ color: BLUE })

const schema = {
  state: { score: 0, lives: 3, ending: '' },
  actions: { left: ['ArrowLeft', 'KeyA'], right: ['ArrowRight', 'KeyD'], again: ['Space', 'Pointer'] },
  axes: { steer: { negative: 'left', positive: 'right' } },
}

const serve: System = (world) => {
  world.despawnAll(Velocity)
  world.spawn(Position({ x: 240, y: 315 }), Velocity, Rect({ width: 75, height: 10 }), Solid, Paddle, blue)
  world.spawn(Position({ x: 240, y: 290 }), Velocity({ x: 200, y: -200 }), Circle({ radius: 10 }), blue)
}

const setup: System = (world) => {
  const { columns, rows, width, height, gap, offset } = BRICK
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const x = offset + column * (width + gap) + width / 2
      const y = offset + row * (height + gap) + height / 2
      world.spawn(Position({ x, y }), Rect({ width, height }), Breakable, blue)
    }
  }
  serve(world)
}

const steer: System<typeof schema> = (world) => {
  const paddle = world.one(Paddle)
  if (world.pointer.moved) world.set(paddle, Position, { x: world.pointer.x })
  world.set(paddle, Velocity, { x: world.axis('steer') * world.get(paddle, Paddle).speed })
}

const keepScore: System<typeof schema> = (world) => {
  const { state } = world
  state.score += world.events(Broken).length
  state.lives -= world.events(Exited).length
  if (world.query(Breakable).length === 0) state.ending = 'You win!'
  else if (state.lives === 0) state.ending = 'Game over'
  else if (world.events(Exited).length > 0) serve(world)

  if (!state.ending) return
  world.despawnAll(Circle)
  if (world.pressed('again')) world.restart()
}

const drawScore = drawSystem<typeof schema>('drawScore', ({ state }, list) => {
  list.text(`Score: ${state.score}`, 48, 15, 16, BLUE)
  list.text(`Lives: ${state.lives}`, 436, 15, 16, BLUE)
  if (!state.ending) return
  list.text(state.ending, 240, 170, 36, BLUE)
  list.text('Press Space or click to play again', 240, 210, 16, BLUE)
})

export const classicBreakout = defineGame({
  name: 'classic-breakout',
  size: [480, 320],
  background: '#eee',
  ...schema,
  setup,
  systems: [
    steer,
    confine(Paddle),
    movement(),
    wallBounce({ open: ['bottom'] }),
    brickCollision(),
    keepScore,
    render(),
    drawScore,
  ],
})
