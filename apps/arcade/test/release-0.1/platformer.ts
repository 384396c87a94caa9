import {
  animation,
  brickCollision,
  Camera,
  Circle,
  camera,
  component,
  defineGame,
  drawSystem,
  Enter,
  effects,
  Fill,
  gravity,
  HitArea,
  hitAreas,
  Layer,
  Look,
  Material,
  movement,
  OneWay,
  Position,
  Rect,
  render,
  Solid,
  Sprite,
  type System,
  Touching,
  Velocity,
  type World,
} from '@carom/engine'

/** # ground, = a ledge to jump through, L a lift, o a coin, @ the start. */
const MAP = `
#                                              #
#                                              #
#                                   o  o       #
#                            o     ######      #
#            o o                            o  #
#           =====                          === #
#                                              #
#        ====        o                         #
#     o                                 ====   #
#    ====         o                            #
# @              ###            L    o         #
###############  #######   ###    ##############
###############  #######   ###    ##############`
  .trim()
  .split('\n')

const TILE = 24
const WALK_SPEED = 150
const JUMP_SPEED = 400
const LIFT = { speed: 60, top: 3 * TILE, bottom: 11 * TILE }
const BOUNDS = { right: 48 * TILE, bottom: MAP.length * TILE }

/** How the page cuts up hero.png. */
export const HERO_SHEET = {
  cell: [12, 16],
  tags: { idle: { from: 0, to: 1, fps: 2 }, walk: { from: 2, to: 5 }, jump: { from: 6, to: 6 } },
} as const

const Hero = component('Hero', { startX: 0, startY: 0 })
const Lift = component('Lift')
const Coin = component('Coin')

const schema = {
  state: { coins: 0, ticksOver: 0 },
  actions: { left: ['ArrowLeft', 'KeyA'], right: ['ArrowRight', 'KeyD'], jump: ['Space', 'ArrowUp', 'KeyW'] },
  axes: { walk: { negative: 'left', positive: 'right' } },
}

function spawnTile(world: World, mark: string, x: number, y: number): void {
  const plank = (width: number) => [Position({ x, y: y - 8 }), Rect({ width, height: 8 }), Solid, OneWay]
  if (mark === '#')
    world.spawn(Position({ x, y }), Rect({ width: TILE, height: TILE }), Solid, Fill({ color: '#3c8d4f' }))
  if (mark === '=') world.spawn(...plank(TILE), Fill({ color: '#9a5b2e' }))
  if (mark === 'L') world.spawn(...plank(3 * TILE), Lift, Velocity({ y: LIFT.speed }), Fill({ color: '#55606e' }))
  if (mark === 'o') {
    world.spawn(
      Coin,
      Position({ x, y }),
      Circle({ radius: 6 }),
      HitArea,
      Layer({ hits: 'hero' }),
      Fill({ color: '#ffb800' }),
    )
  }
  if (mark !== '@') return
  const body = [Position({ x, y }), Velocity, Rect({ width: 14, height: 30 }), Material({ bounce: 0 }), Touching]
  const looks = [Sprite({ sheet: 'hero', tag: 'idle' }), Look({ scaleX: 2, scaleY: 2, order: 1 })]
  const hero = world.spawn(Hero({ startX: x, startY: y }), Layer({ is: 'hero' }), ...body, ...looks)
  world.spawn(Position, Camera({ follow: hero, lag: 0.15, ...BOUNDS }))
}

const setup: System = (world) => {
  for (const [row, marks] of MAP.entries()) {
    for (const [column, mark] of [...marks].entries()) spawnTile(world, mark, (column + 0.5) * TILE, (row + 0.5) * TILE)
  }
}

const runAndJump: System<typeof schema> = (world) => {
  const velocity = world.store(Velocity)
  const walk = world.axis('walk')
  for (const hero of world.query(Hero)) {
    const isGrounded = world.store(Touching).bottom[hero]
    velocity.x[hero] = walk * WALK_SPEED
    if (isGrounded && world.pressed('jump')) velocity.y[hero] = -JUMP_SPEED
    world.store(Sprite).tag[hero] = !isGrounded ? 'jump' : walk === 0 ? 'idle' : 'walk'
    if (walk !== 0) world.store(Look).scaleX[hero] = 2 * Math.sign(walk)
  }
}

/** It eases into each turn, so that it never drops away from under a rider. */
const driveLifts: System = (world) => {
  const { y } = world.store(Position)
  const velocity = world.store(Velocity)
  for (const lift of world.query(Lift)) {
    if (y[lift] < LIFT.top) velocity.y[lift] = Math.min(velocity.y[lift] + 3, LIFT.speed)
    if (y[lift] > LIFT.bottom) velocity.y[lift] = Math.max(velocity.y[lift] - 3, -LIFT.speed)
  }
}

const rescueFallers: System = (world) => {
  const { startX, startY } = world.store(Hero)
  for (const hero of world.query(Hero)) {
    if (world.store(Position).y[hero] < BOUNDS.bottom + 4 * TILE) continue
    world.add(hero, Position({ x: startX[hero], y: startY[hero] }), Velocity)
  }
}

const collectCoins: System<typeof schema> = (world) => {
  // The wait keeps a last jump from starting a new game.
  if (world.query(Coin).length === 0 && ++world.state.ticksOver > 90 && world.pressed('jump')) world.restart()
  for (const { area } of world.events(Enter)) {
    world.despawn(area)
    world.state.coins++
  }
}

const glitter = effects((world, fx) => {
  const { x, y } = world.store(Position)
  for (const { area } of world.events(Enter)) fx.burst({ x: x[area], y: y[area], color: '#ffb800' })
})

const drawCoins = drawSystem<typeof schema>('drawCoins', (world, list) => {
  const [{ coins }, left] = [world.state, world.query(Coin).length]
  const text = left > 0 ? `Coins ${coins} of ${coins + left}` : 'All the coins! Jump to play again'
  list.text(text, world.size[0] / 2, 18, 18, '#190f3a', { fixed: true })
})

export const platformer = defineGame({
  name: 'platformer',
  size: [480, BOUNDS.bottom],
  background: '#bfe6ff',
  ...schema,
  setup,
  systems: [
    runAndJump,
    driveLifts,
    gravity({ y: 1100 }),
    movement(),
    brickCollision(),
    hitAreas(),
    collectCoins,
    rescueFallers,
    animation(),
    camera(),
    render(),
    glitter,
    drawCoins,
  ],
})
