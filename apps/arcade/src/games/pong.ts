import {
  after,
  brickCollision,
  Circle,
  type ContactHandler,
  component,
  confine,
  defineGame,
  drawSystem,
  during,
  Exited,
  Fill,
  movement,
  Position,
  Rect,
  randomBetween,
  render,
  Solid,
  type System,
  Velocity,
  wallBounce,
} from '@carom/engine'

const [WIDTH, HEIGHT] = [640, 400]
const SPEED = { paddle: 420, computer: 250, serve: 280, most: 900 }
const WINNING_SCORE = 7
const white = Fill({ color: '#ffffff' })

const Paddle = component('Paddle', { side: 'left' as 'left' | 'right' })

const schema = {
  state: { phase: 'menu' as 'menu' | 'playing' | 'result', players: 1, left: 0, right: 0 },
  actions: {
    solo: ['Space', 'Digit1', 'Pointer'],
    duel: ['Digit2'],
    leftUp: ['KeyW'],
    leftDown: ['KeyS'],
    rightUp: ['ArrowUp'],
    rightDown: ['ArrowDown'],
  },
  axes: { left: { negative: 'leftUp', positive: 'leftDown' }, right: { negative: 'rightUp', positive: 'rightDown' } },
}

const choosePlayers: System<typeof schema> = (world) => {
  if (!world.pressed('solo') && !world.pressed('duel')) return
  Object.assign(world.state, { phase: 'playing', players: world.pressed('duel') ? 2 : 1, left: 0, right: 0 })
}

const offerMatch: System<typeof schema> = (world) => Object.assign(world.state, { phase: 'menu' })

const serve: System<typeof schema> = (world) => {
  if (world.query(Circle).length > 0) return
  const way = (world.state.left + world.state.right) % 2 === 0 ? -1 : 1
  const velocity = Velocity({ x: way * SPEED.serve, y: randomBetween(world, -0.5, 0.5) * SPEED.serve })
  world.spawn(Position({ x: WIDTH / 2, y: HEIGHT / 2 }), velocity, Circle({ radius: 7 }), white)
}

const steer: System<typeof schema> = (world) => {
  const [ball] = world.query(Circle)
  for (const paddle of world.query(Paddle)) {
    const { side } = world.get(paddle, Paddle)
    if (world.state.players === 2) world.set(paddle, Velocity, { y: world.axis(side) * SPEED.paddle })
    else if (side === 'left') {
      world.set(paddle, Velocity, { y: (world.axis('left') || world.axis('right')) * SPEED.paddle })
      if (world.pointer.moved) world.set(paddle, Position, { y: world.pointer.y })
    } else {
      const goal = ball && world.get(ball, Velocity).x > 0 ? world.get(ball, Position).y : HEIGHT / 2
      const wanted = 8 * (goal - world.get(paddle, Position).y)
      world.set(paddle, Velocity, { y: Math.min(Math.max(wanted, -SPEED.computer), SPEED.computer) })
    }
  }
}

/** Each return is faster, and steeper towards the paddle's ends. */
const returnBall: ContactHandler = (world, contact) => {
  if (!contact.other || contact.normalX === 0) return
  const speed = Math.min(1.08 * Math.abs(world.get(contact.entity, Velocity).x), SPEED.most)
  contact.velocityX = Math.sign(contact.normalX) * speed
  contact.velocityY = ((contact.y - world.get(contact.other, Position).y) / 36) * speed
}

const keepScore: System<typeof schema> = (world) => {
  for (const { entity, side } of world.events(Exited)) {
    world.despawn(entity)
    if (++world.state[side === 'left' ? 'right' : 'left'] === WINNING_SCORE) world.state.phase = 'result'
  }
}

const drawCourt = drawSystem<typeof schema>('drawCourt', ({ state: { phase, left, right } }, list) => {
  list.text(`${left}     ${right}`, WIDTH / 2, 44, 48, '#8b8cd9')
  if (phase === 'playing') return list.rect(WIDTH / 2, HEIGHT / 2, 2, HEIGHT, '#45468a')
  list.text(left === right ? 'Pong' : `${left > right ? 'Left' : 'Right'} wins`, WIDTH / 2, 170, 44, '#fdf500')
  if (phase === 'menu') list.text('Space or tap: play the computer\n2: two players', WIDTH / 2, 240, 20, '#ffffff')
})

export const pong = defineGame({
  name: 'pong',
  version: 2,
  size: [WIDTH, HEIGHT],
  background: '#251a55',
  ...schema,
  setup(world) {
    const body = [Velocity, Rect({ width: 10, height: 72 }), Solid, white]
    world.spawn(Paddle({ side: 'left' }), Position({ x: 24, y: HEIGHT / 2 }), ...body)
    world.spawn(Paddle({ side: 'right' }), Position({ x: WIDTH - 24, y: HEIGHT / 2 }), ...body)
  },
  systems: [
    during('menu', choosePlayers),
    during('playing', serve),
    // A result stands for a while, so that a last tap to steer does not start another match.
    during('result', after(1.5, offerMatch)),
    steer,
    confine(Paddle),
    movement({ onContact: returnBall }),
    wallBounce({ open: ['left', 'right'] }),
    brickCollision(),
    keepScore,
    drawCourt,
    render(),
  ],
})
