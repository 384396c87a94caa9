import {
  brickCollision,
  Circle,
  cos,
  defineGame,
  Fill,
  movement,
  Position,
  Rect,
  randomBetween,
  render,
  Solid,
  type System,
  sin,
  Velocity,
  wallBounce,
} from '@carom/engine'

export const MOST_BALLS = 100_000
const [WIDTH, HEIGHT] = [1600, 1200]
const SPEED = 200
/** A ball's colour goes by the way that it sets off, so the order can be seen to fade. */
const COLORS = ['#ff384e', '#ffb13d', '#fdf500', '#4fe0a5', '#45c4ff', '#c69bff']

const schema = {
  // The page's slider comes in as input, like a stick, so a run with it replays exactly.
  axes: { crowd: {} },
}

/** Balls are added at the middle, or taken away, until there are as many as the slider asks for. */
const fitCrowd: System<typeof schema> = (world) => {
  const wanted = Math.round(world.axis('crowd') * MOST_BALLS)
  const balls = world.query(Velocity)
  for (const ball of balls.slice(wanted)) world.despawn(ball)
  for (let count = balls.length; count < wanted; count++) {
    const turn = world.random()
    const [way, speed] = [2 * Math.PI * turn, SPEED * randomBetween(world, 0.5, 1.5)]
    world.spawn(
      Position({ x: WIDTH / 2, y: HEIGHT / 2 }),
      Velocity({ x: speed * cos(way), y: speed * sin(way) }),
      Circle({ radius: 2 }),
      Fill({ color: COLORS[Math.floor(turn * COLORS.length)] }),
    )
  }
}

export const swarm = defineGame({
  name: 'swarm',
  size: [WIDTH, HEIGHT],
  background: '#0b0720',
  ...schema,
  setup(world) {
    for (let x = 200; x < WIDTH; x += 400) {
      for (let y = 150; y < HEIGHT; y += 300) {
        const shape = (x + y) % 200 === 150 ? Circle({ radius: 60 }) : Rect({ width: 140, height: 50 })
        world.spawn(Position({ x, y }), shape, Solid, Fill({ color: '#45468a' }))
      }
    }
  },
  systems: [fitCrowd, movement(), wallBounce(), brickCollision(), render()],
})
