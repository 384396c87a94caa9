import { Circle, defineGame, movement, Position, render, Velocity, wallBounce } from '@carom/engine'
import { play } from '@carom/engine/browser'

play(
  defineGame({
    name: 'one-ball',
    size: [800, 600],
    setup: (world) => world.spawn(Position({ x: 400, y: 300 }), Velocity({ x: 300, y: 200 }), Circle),
    systems: [movement(), wallBounce(), render()],
  }),
)
