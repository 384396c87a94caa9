import { type DrawList, drawSystem, effects, Rotation } from '@carom/engine'
import { towards } from './orders.ts'
import {
  Fired,
  HEIGHT,
  isInPlay,
  PLAYERS,
  SHELL_RADIUS,
  Shell,
  Struck,
  type schema,
  Tank,
  WIDTH,
  WINNING_SCORE,
} from './schema.ts'

const TEAMS = [
  { name: 'Yellow', color: '#fdd835' },
  { name: 'Blue', color: '#4fb3ff' },
  { name: 'Red', color: '#ff6b5e' },
  { name: 'White', color: '#eef0e6' },
]
const DARK = '#14180f'

const colorOf = (player: number): string => TEAMS[player]?.color ?? DARK

export const drawTanks = drawSystem('drawTanks', (world, list) => {
  for (const shell of world.query(Shell)) {
    const { x, y } = list.positionOf(shell)
    list.circle(x, y, SHELL_RADIUS, colorOf(world.get(shell, Shell).player))
  }
  for (const tank of world.query(Tank)) {
    const [{ x, y }, { player, aim, safeUntil }] = [list.positionOf(tank), world.get(tank, Tank)]
    const { angle: rotation } = world.get(tank, Rotation)
    const [nose, muzzle] = [towards(rotation, 13), towards(rotation + aim, 22)]
    list.rect(x, y, 32, 26, '#8c9b75', { rotation })
    list.rect(x, y, 32, 18, DARK, { rotation })
    list.rect(x, y, 30, 16, colorOf(player), { rotation })
    list.rect(x + nose.x, y + nose.y, 3, 12, '#ffffff', { rotation })
    list.line(x, y, x + muzzle.x, y + muzzle.y, 6.5, DARK)
    list.circle(x, y, 7.5, DARK)
    list.line(x, y, x + muzzle.x, y + muzzle.y, 4, colorOf(player))
    list.circle(x, y, 6, colorOf(player))
    if (world.tick < safeUntil) list.circle(x, y, 27, colorOf(player), { outline: 2, opacity: 0.7 })
  }
})

export const drawScores = drawSystem<typeof schema>('drawScores', ({ state }, list) => {
  const playing = PLAYERS.filter((player) => isInPlay(state, player))
  for (const [place, player] of playing.entries()) {
    const { joined, score } = state.seats[player] ?? {}
    const name = joined || state.phase === 'title' ? TEAMS[player]?.name : 'Computer (fire to join)'
    list.text(`${name}  ${score}`, (WIDTH * (place + 0.5)) / playing.length, 19, 22, colorOf(player))
  }
  const { winner } = state
  if (state.phase === 'title')
    drawBanner(list, 'Tanks', '#ffffff', `Fire to start, or to join. First to ${WINNING_SCORE}.`)
  if (state.phase === 'result') drawBanner(list, `${TEAMS[winner]?.name} wins`, colorOf(winner), 'Fire to play again.')
})

function drawBanner(list: DrawList, title: string, color: string, text: string): void {
  list.rect(WIDTH / 2, HEIGHT / 2 + 18, WIDTH, 140, DARK, { opacity: 0.85 })
  list.text(title, WIDTH / 2, HEIGHT / 2 - 4, 52, color)
  list.text(text, WIDTH / 2, HEIGHT / 2 + 52, 24, '#ffffff')
}

export const showBlasts = effects((world, fx) => {
  for (const { x, y, angle } of world.events(Fired)) {
    const muzzle = towards(angle, 24)
    fx.burst({ x: x + muzzle.x, y: y + muzzle.y, direction: angle, spread: 0.9, count: 6, size: 4, seconds: 0.25 })
  }
  for (const { x, y, what, player } of world.events(Struck)) {
    if (what === 'wall') fx.burst({ x, y, color: colorOf(player), count: 5, size: 3, speed: 120, seconds: 0.3 })
    if (what === 'crate') fx.burst({ x, y, color: ['#9a6a38', '#d19c5c'], count: 14, shape: 'square' })
    if (what !== 'tank') continue
    fx.burst({ x, y, color: [colorOf(player), '#ff9d3c', '#ffffff'], count: 40, size: 9, speed: 260 })
    fx.shake(8)
  }
})
