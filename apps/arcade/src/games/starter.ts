import { component, defineGame, Fill, movement, Position, Rect, render, type System, Velocity } from '@carom/engine'

// Change this number, and the box speeds up from where it is.
const SPEED = 200

const Player = component('Player')

const schema = {
  actions: { left: ['ArrowLeft'], right: ['ArrowRight'], up: ['ArrowUp'], down: ['ArrowDown'] },
  axes: { x: { negative: 'left', positive: 'right' }, y: { negative: 'up', positive: 'down' } },
}

// A system runs 60 times a second.
const steer: System<typeof schema> = (world) => {
  world.set(world.one(Player), Velocity, { x: world.axis('x') * SPEED, y: world.axis('y') * SPEED })
}

export const starter = defineGame({
  name: 'starter',
  size: [480, 320],
  background: '#6465a6',
  ...schema,
  // This runs once, so press Restart after you change it.
  setup(world) {
    const box = [Position({ x: 240, y: 160 }), Rect({ width: 32, height: 32 }), Fill({ color: '#fdf500' })]
    world.spawn(Player, Velocity, ...box)
  },
  systems: [steer, movement(), render()],
})
