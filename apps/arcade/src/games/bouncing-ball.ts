import {
  brickCollision,
  Circle,
  defineGame,
  drawSystem,
  Fill,
  movement,
  type Point,
  Position,
  Rect,
  render,
  Solid,
  type System,
  Velocity,
  wallBounce,
} from '@carom/engine'

const RADIUS = 60
const SPEED = 900
const BLOCK_HEIGHT = 80
const SLANT = { x: -80, y: 60 }

/** The block keeps to the lower middle of the window, and leaves the ball room to pass on a phone. */
const placeBlock: System = (world) => {
  const [width, height] = world.size
  const place = Position({ x: width / 2, y: height * 0.6 })
  world.add(world.one(Solid), place, Rect({ width: width / 5, height: BLOCK_HEIGHT }))
}

const drawShadows = drawSystem('drawShadows', (world, list) => {
  const block = world.one(Solid)
  const [{ x, y }, { width, height }] = [list.positionOf(block), world.get(block, Rect)]
  const corner = (right: number, down: number) => ({ x: (right * width) / 2, y: (down * height) / 2 })
  const cast = (point: Point) => ({ x: point.x + SLANT.x, y: point.y + SLANT.y })
  const [topLeft, bottomLeft, bottomRight] = [corner(-1, -1), corner(-1, 1), corner(1, 1)] as const
  list.polygon(x, y, [bottomLeft, bottomRight, cast(bottomRight), cast(bottomLeft)], '#190f3a')
  list.polygon(x, y, [topLeft, bottomLeft, cast(bottomLeft), cast(topLeft)], '#9d0919')
})

export const bouncingBall = defineGame({
  name: 'bouncing-ball',
  size: [800, 600],
  followWindow: true,
  background: '#6465a6',
  setup(world) {
    const block = world.spawn(Solid, Fill({ color: '#ff384e' }))
    placeBlock(world)
    const clearOfEnds = (length: number) => RADIUS + world.random() * (length - 2 * RADIUS)
    const blockTop = world.get(block, Position).y - BLOCK_HEIGHT / 2
    world.spawn(
      Position({ x: clearOfEnds(world.size[0]), y: clearOfEnds(blockTop) }),
      Velocity({ x: SPEED, y: SPEED }),
      Circle({ radius: RADIUS }),
      Fill({ color: '#fdf500' }),
    )
  },
  systems: [placeBlock, movement(), wallBounce(), brickCollision(), drawShadows, render()],
})
