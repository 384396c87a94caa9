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
  type Entity,
  Exited,
  Fill,
  type Input,
  movement,
  type PlayerInput,
  Position,
  Rect,
  randomBetween,
  render,
  Solid,
  type System,
  Velocity,
  type World,
  wallBounce,
} from '@carom/engine'

const [WIDTH, HEIGHT] = [640, 400]
const SPEED = { paddle: 420, computer: 250, serve: 280, most: 900 }
const WINNING_SCORE = 7
const white = Fill({ color: '#ffffff' })

const Paddle = component('Paddle', { side: 'left' as 'left' | 'right' })

const schema = {
  players: 2,
  /** `players` is how many share this keyboard. */
  state: { phase: 'menu' as 'menu' | 'playing' | 'result', players: 1, left: 0, right: 0 },
  actions: {
    solo: ['Space', 'Digit1', 'Pointer', 'PadA'],
    duel: ['Digit2', 'PadStart'],
    up: [
      ['KeyW', 'PadUp', 'PadStickUp'],
      ['ArrowUp', 'PadUp', 'PadStickUp'],
    ],
    down: [
      ['KeyS', 'PadDown', 'PadStickDown'],
      ['ArrowDown', 'PadDown', 'PadStickDown'],
    ],
  },
  axes: { move: { negative: 'up', positive: 'down' } },
}

const isOnline = (world: World): boolean => world.player(0).joined || world.player(1).joined

const startMatch: System<typeof schema> = (world) => {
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

/** The computer takes any paddle that nobody has, such as that of a player who has left. */
const steer: System<typeof schema> = (world) => {
  const [{ players }, online] = [world.state, isOnline(world)]
  const isSolo = players === 1 && !online
  for (const paddle of world.query(Paddle)) {
    const player = world.get(paddle, Paddle).side === 'left' ? 0 : 1
    if (!(online ? world.player(player).joined : player < players)) followBall(world, paddle)
    else {
      // Alone, either set of keys will do. At one keyboard, a nudged mouse should move nobody.
      const controls = isSolo ? world : world.player(player)
      const { moved, y } = controls.pointer
      world.set(paddle, Velocity, { y: controls.axis('move') * SPEED.paddle })
      if (moved && (isSolo || online)) world.set(paddle, Position, { y })
    }
  }
}

function followBall(world: World, paddle: Entity): void {
  const [ball] = world.query(Circle)
  const { x, y } = world.get(paddle, Position)
  const isComing = ball && world.get(ball, Velocity).x * (x - WIDTH / 2) > 0
  const wanted = 8 * ((isComing ? world.get(ball, Position).y : HEIGHT / 2) - y)
  world.set(paddle, Velocity, { y: Math.min(Math.max(wanted, -SPEED.computer), SPEED.computer) })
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

const drawCourt = drawSystem<typeof schema>('drawCourt', (world, list) => {
  const { phase, left, right } = world.state
  list.text(`${left}     ${right}`, WIDTH / 2, 44, 48, '#8b8cd9')
  if (phase === 'playing') return list.rect(WIDTH / 2, HEIGHT / 2, 2, HEIGHT, '#45468a')
  list.text(left === right ? 'Pong' : `${left > right ? 'Left' : 'Right'} wins`, WIDTH / 2, 170, 44, '#fdf500')
  const choices = isOnline(world) ? 'Space or tap: serve' : 'Space or tap: play the computer\n2: two players'
  if (phase === 'menu') list.text(choices, WIDTH / 2, 240, 20, '#ffffff')
})

/** Recordings from before version 3 have one player, with an action for each side: `leftUp`, `rightUp` and so on. */
function migrateInput({ held = [], pressed = [], axes = {}, pointer, size }: Input): Input {
  const partOf = (side: 'left' | 'right'): PlayerInput => {
    const shared = side === 'left' && { solo: 'solo', duel: 'duel' }
    const names: Record<string, string> = { [`${side}Up`]: 'up', [`${side}Down`]: 'down', ...shared }
    const renamed = (actions: readonly string[]): string[] => actions.flatMap((action) => names[action] ?? [])
    return { held: renamed(held), pressed: renamed(pressed), axes: { move: axes[side] } }
  }
  return { players: [{ ...partOf('left'), pointer }, partOf('right')], size }
}

export const pong = defineGame({
  name: 'pong',
  version: 3,
  migrateInput,
  size: [WIDTH, HEIGHT],
  background: '#251a55',
  ...schema,
  setup(world) {
    const body = [Velocity, Rect({ width: 10, height: 72 }), Solid, white]
    world.spawn(Paddle({ side: 'left' }), Position({ x: 24, y: HEIGHT / 2 }), ...body)
    world.spawn(Paddle({ side: 'right' }), Position({ x: WIDTH - 24, y: HEIGHT / 2 }), ...body)
  },
  systems: [
    during('menu', startMatch),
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
