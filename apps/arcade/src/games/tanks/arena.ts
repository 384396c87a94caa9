import { Fill, Layer, Outline, Position, Rect, Rotation, Solid, type World } from '@carom/engine'
import { Crate, HEIGHT, WIDTH } from './schema.ts'

const BAR = 36
const MIDDLE = { x: WIDTH / 2, y: (HEIGHT + BAR) / 2 }

/** Where each player's tank comes in, facing inwards, so that nobody starts in another's line of fire. */
export const CORNERS = [
  { x: 50, y: BAR + 50, angle: 0.2 * Math.PI },
  { x: WIDTH - 50, y: HEIGHT - 50, angle: 1.2 * Math.PI },
  { x: WIDTH - 50, y: BAR + 50, angle: 0.8 * Math.PI },
  { x: 50, y: HEIGHT - 50, angle: 1.8 * Math.PI },
]

/** One quarter, measured from the middle. The others are its mirror images, so no corner is better. */
const WALLS = [
  { x: 235, y: 135, width: 16, height: 96 },
  { x: 100, y: 160, width: 110, height: 16 },
]
const CRATES = [
  { x: 140, y: 14 },
  { x: 168, y: 14 },
  { x: 14, y: 160 },
]

export function buildArena(world: World): void {
  const solid = [Solid, Layer({ is: 'wall' })]
  const wall = [...solid, Fill({ color: '#5d6a4c' }), Outline({ color: '#8c9b75', width: 2 })]
  const crate = [...solid, Crate, Fill({ color: '#9a6a38' }), Outline({ color: '#d19c5c', width: 2 })]
  world.spawn(
    Position({ x: MIDDLE.x, y: BAR / 2 }),
    Rect({ width: WIDTH, height: BAR }),
    ...solid,
    Fill({ color: '#14180f' }),
  )
  world.spawn(Position(MIDDLE), Rect({ width: 76, height: 76 }), Rotation({ angle: Math.PI / 4 }), ...wall)
  for (const across of [-1, 1]) {
    for (const down of [-1, 1]) {
      const at = (x: number, y: number) => Position({ x: MIDDLE.x + across * x, y: MIDDLE.y + down * y })
      for (const { x, y, ...size } of WALLS) world.spawn(at(x, y), Rect(size), ...wall)
      for (const { x, y } of CRATES) world.spawn(at(x, y), Rect({ width: 26, height: 26 }), ...crate)
    }
  }
}
