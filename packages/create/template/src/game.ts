import {
  Circle,
  component,
  confine,
  defineGame,
  drawSystem,
  Enter,
  Fill,
  HitArea,
  hitAreas,
  movement,
  Position,
  Rect,
  randomBetween,
  render,
  type System,
  Velocity,
} from '@carom/engine'

const SPEED = 240

const Player = component('Player')
const Coin = component('Coin')

const schema = {
  state: { score: 0 },
  actions: {
    left: ['ArrowLeft', 'KeyA'],
    right: ['ArrowRight', 'KeyD'],
    up: ['ArrowUp', 'KeyW'],
    down: ['ArrowDown', 'KeyS'],
  },
  axes: { across: { negative: 'left', positive: 'right' }, down: { negative: 'up', positive: 'down' } },
}

const steer: System<typeof schema> = (world) => {
  world.set(world.one(Player), Velocity, { x: world.axis('across') * SPEED, y: world.axis('down') * SPEED })
}

const collectCoins: System<typeof schema> = (world) => {
  const [width, height] = world.size
  for (const { area: coin } of world.events(Enter)) {
    world.state.score++
    world.set(coin, Position, { x: randomBetween(world, 20, width - 20), y: randomBetween(world, 50, height - 20) })
  }
}

const drawScore = drawSystem<typeof schema>('drawScore', ({ state }, list) => {
  list.text(state.score > 0 ? `Score ${state.score}` : 'Fetch the coin with the arrow keys', 240, 20, 18, '#ffffff')
})

export const game = defineGame({
  name: 'my-game',
  size: [480, 320],
  background: '#6465a6',
  ...schema,
  setup(world) {
    world.spawn(
      Player,
      Position({ x: 120, y: 160 }),
      Velocity,
      Rect({ width: 28, height: 28 }),
      Fill({ color: '#ff384e' }),
    )
    world.spawn(Coin, Position({ x: 360, y: 160 }), Circle({ radius: 10 }), HitArea, Fill({ color: '#fdf500' }))
  },
  systems: [steer, confine(Player), movement(), hitAreas(), collectCoins, render(), drawScore],
})
