import { Circle, type DrawList, drawSystem, effects, Position, sin, type World } from '@carom/engine'
import {
  Announced,
  Ball,
  Drained,
  type Feat,
  Flipper,
  Kicker,
  Lamp,
  type Pinball,
  Plunger,
  Scored,
  Target,
} from './schema.ts'
import { BALL_RADIUS, COLORS, DOME, HEIGHT, MIDDLE, ORBIT_RADIUS, onDome, PLUNGER, WIDTH } from './table.ts'

const { cabinet, field, plastic, rail, pink, cyan, gold, green } = COLORS
const [WHITE, SUNSET] = ['#ffffff', '#8c2a78']
const HEAVY = { font: '"Arial Black", Impact, system-ui, sans-serif' }
/** Paint is under the ball's trail, and the display is over everything. */
const PAINT = { order: -1 }
const DISPLAY = { order: 2 }

const FEAT_COLORS: Record<Feat, string> = {
  sling: cyan,
  bumper: pink,
  inlane: green,
  outlane: pink,
  lane: green,
  target: gold,
  orbit: cyan,
  jackpot: gold,
}

/** Steps of an irrational size scatter them evenly. */
const STARS = Array.from({ length: 60 }, (_, at) => ({
  x: WIDTH * ((at * 0.7549) % 1),
  y: 64 + 350 * ((at * 0.5698) % 1),
}))
const ARROW = [
  { x: 0, y: -8 },
  { x: 8, y: 6 },
  { x: 0, y: 2 },
  { x: -8, y: 6 },
]
/** The orbit's arrows, in the order that a ball passes them. */
const ORBIT_ARROWS = [
  { x: 92, y: 428, rotation: -0.75 },
  { x: 70, y: 404, rotation: -0.75 },
  { x: 48, y: 378, rotation: -0.6 },
  { x: 32, y: 340, rotation: -0.15 },
  { x: 30, y: 300, rotation: 0 },
  ...[0, 0.22, 0.44, 0.66].map((rotation) => ({ ...onDome(ORBIT_RADIUS + 20, Math.PI + rotation), rotation })),
]
/** The cover that a drained ball rolls under, measured from the middle of the bottom edge. */
const APRON = [-187, -40, 40, 187]
  .map((x) => ({ x, y: Math.abs(x) > 40 ? -100 : -22 }))
  .concat({ x: 187, y: 4 }, { x: -187, y: 4 })

const withCommas = (score: number): string => score.toLocaleString('en')
const blinks = (list: DrawList): boolean => list.seconds % 0.5 < 0.3

function drawLamp(list: DrawList, x: number, y: number, label: string, color: string, isLit: boolean): void {
  if (isLit) list.circle(x, y, 16, color, { ...PAINT, opacity: 0.2, additive: true })
  list.circle(x, y, 11, color, { ...PAINT, opacity: isLit ? 1 : 0.12 })
  list.circle(x, y, 11, color, { ...PAINT, outline: 1, opacity: 0.5 })
  const size = label.length > 1 ? 10 : 13
  list.text(label, x, y + 1, size, isLit ? cabinet : color, { ...PAINT, ...HEAVY, opacity: isLit ? 1 : 0.7 })
}

function drawBackdrop(list: DrawList): void {
  list.circle(DOME.x, DOME.y, DOME.radius, field, PAINT)
  list.rect(DOME.x, (DOME.y + HEIGHT) / 2, 2 * DOME.radius, HEIGHT - DOME.y, field, PAINT)
  for (const radius of [60, 90, 120]) list.circle(MIDDLE, 232, radius, pink, { ...PAINT, opacity: 0.05 })
  // A setting sun, cut by stripes that widen downwards.
  list.circle(MIDDLE, 478, 62, SUNSET, PAINT)
  for (let stripe = 0; stripe < 5; stripe++) list.rect(MIDDLE, 484 + 12 * stripe, 128, 2 + 1.4 * stripe, field, PAINT)
  for (const [at, { x, y }] of STARS.entries()) {
    list.circle(x, y, 1 + (at % 3) / 3, WHITE, { ...PAINT, opacity: 0.3 + 0.2 * sin(2 * list.seconds + at) })
  }
}

export const drawPlayfield = drawSystem<Pinball>('drawPlayfield', (world, list) => {
  const { isMultiball, multiplier, saveTicks } = world.state
  drawBackdrop(list)
  for (const e of world.query(Lamp)) {
    const { x, y, label, isLit } = world.get(e, Lamp)
    drawLamp(list, x, y, label || '×', world.has(e, Target) ? gold : green, isLit)
  }
  for (const step of [2, 3, 4, 5])
    drawLamp(list, MIDDLE + 28 * (step - 3.5), 562, `×${step}`, green, multiplier >= step)
  // It blinks as it runs out.
  const isSaving = saveTicks > 120 || (saveTicks > 0 && blinks(list))
  list.line(MIDDLE - 18, 596, MIDDLE + 18, 596, 18, cyan, { ...PAINT, opacity: isSaving ? 1 : 0.12 })
  list.text('SAVE', MIDDLE, 597, 11, isSaving ? cabinet : rail, { ...PAINT, ...HEAVY })

  const chased = Math.floor(list.seconds * (isMultiball ? 14 : 5))
  for (const [at, { x, y, rotation }] of ORBIT_ARROWS.entries()) {
    const opacity = (chased - at) % 3 === 0 ? 1 : 0.25
    list.polygon(x, y, ARROW, isMultiball ? gold : cyan, { ...PAINT, rotation, opacity })
  }
  const advice = isMultiball ? 'JACKPOT\nIN THE ORBIT' : 'SPELL CAROM\nFOR MULTIBALL'
  list.text(advice, MIDDLE, 460, 12, isMultiball ? gold : WHITE, { ...PAINT, ...HEAVY })
})

function drawSpring(world: World, list: DrawList): void {
  const { x, y } = list.positionOf(world.one(Plunger))
  const [top, bottom, turns] = [y + PLUNGER.height / 2, PLUNGER.y + 66, 9]
  const pitch = (bottom - top) / turns
  for (let turn = 0; turn < turns; turn++) {
    const reach = turn % 2 === 0 ? 6 : -6
    list.line(x - reach, top + turn * pitch, x + reach, top + (turn + 1) * pitch, 2, '#c9cbf5')
  }
  list.rect(x - 2, (bottom + HEIGHT) / 2, 20, HEIGHT - bottom, plastic)
}

/** What is drawn on top of the plain shapes. */
export const drawTrim = drawSystem<Pinball>('drawTrim', (world, list) => {
  for (const bumper of world.query(Kicker, Circle)) {
    const { x, y } = world.get(bumper, Position)
    list.circle(x, y, 28, pink, { ...PAINT, opacity: 0.2, additive: true })
    list.circle(x, y, 16, cabinet)
    list.circle(x, y, 12, cyan, { outline: 2 })
    list.circle(x, y, 6, WHITE)
  }
  for (const flipper of world.query(Flipper)) {
    const { x, y } = world.get(flipper, Position)
    list.circle(x, y, 3, cabinet)
  }
  for (const ball of world.query(Ball)) {
    const { x, y } = list.positionOf(ball)
    list.circle(x + 1, y + 1, BALL_RADIUS - 2, '#aab4d8')
    list.circle(x - 2, y - 2, 3, WHITE)
  }
  for (let mark = 0; mark < 10; mark++) {
    const opacity = world.state.pull > mark / 10 ? 1 : 0.15
    list.rect(PLUNGER.x, 520 - 11 * mark, 10, 5, mark < 5 ? green : gold, { ...PAINT, opacity })
  }
  drawSpring(world, list)
  list.polygon(MIDDLE, HEIGHT, APRON, plastic)
  list.polygon(MIDDLE, HEIGHT, APRON, rail, { outline: 4 })
  list.text('CAROM', 84, 694, 17, pink, HEAVY)
  list.text('SUNSET', 2 * MIDDLE - 84, 694, 17, pink, HEAVY)
})

function drawPanel(list: DrawList, title: string, lines: string): void {
  list.rect(MIDDLE, 450, 290, 116, cabinet, DISPLAY)
  list.rect(MIDDLE, 450, 290, 116, pink, { ...DISPLAY, outline: 2 })
  list.text(title, MIDDLE, 424, 28, gold, { ...DISPLAY, ...HEAVY })
  list.text(lines, MIDDLE, 472, 16, WHITE, DISPLAY)
}

export const drawDisplay = drawSystem<Pinball>('drawDisplay', (world, list) => {
  const { phase, score, best, ballsLeft } = world.state
  list.text(withCommas(score), WIDTH / 2, 31, 34, gold, { ...DISPLAY, ...HEAVY })
  list.text('BALLS', 14, 19, 12, rail, { ...DISPLAY, align: 'left' })
  for (let ball = 0; ball < 3; ball++) list.circle(20 + 17 * ball, 38, 6, ball < ballsLeft ? cyan : plastic, DISPLAY)
  list.text('BEST', WIDTH - 14, 19, 12, rail, { ...DISPLAY, align: 'right' })
  list.text(withCommas(best), WIDTH - 14, 39, 15, cyan, { ...DISPLAY, align: 'right' })

  if (phase === 'over') {
    drawPanel(list, 'GAME OVER', `${score === best ? 'Your best yet:' : 'You scored'} ${withCommas(score)}\n`)
    return
  }
  const isWaiting = world.query(Ball).some((ball) => {
    const { x, y } = world.get(ball, Position)
    return x > PLUNGER.x - BALL_RADIUS && y > PLUNGER.y - 16
  })
  if (isWaiting && world.state.pull === 0 && world.query(Ball).length === 1) {
    drawPanel(list, `BALL ${4 - ballsLeft}`, 'Hold Space or the table,\nand let go to launch')
  }
})

export const drawPrompt = drawSystem('drawPrompt', (_, list) => {
  list.text('\nSpace or tap to play again', MIDDLE, 472, 16, WHITE, DISPLAY)
})

export const showEffects = effects<Pinball>((world, fx) => {
  const announce = (text: string): void => {
    const draw = (list: DrawList, amount: number): void => {
      const style = { ...DISPLAY, opacity: Math.min(4 * (1 - amount), 1) }
      list.rect(MIDDLE, 420, 368, 50, cabinet, { ...style, opacity: 0.7 * style.opacity })
      list.text(text, MIDDLE, 421, 34, gold, { ...style, ...HEAVY })
    }
    fx.animate(draw, { seconds: 1.3, ease: 'linear' })
  }

  for (const ball of world.query(Ball)) fx.trail(ball, world.state.isMultiball ? gold : rail, { seconds: 0.12 })
  for (const { feat, points, part, x, y } of world.events(Scored)) {
    const color = FEAT_COLORS[feat]
    fx.burst({ x, y, color, count: feat === 'jackpot' ? 60 : 8, seconds: 0.4 })
    fx.tween(part, { scaleX: 1.25, scaleY: 1.25, color: WHITE })
    const popUp = (list: DrawList, amount: number): void => {
      const style = { ...DISPLAY, ...HEAVY, opacity: Math.min(3 * (1 - amount), 1) }
      list.text(withCommas(points), Math.max(x, 40), y - 14 - 26 * amount, points < 1000 ? 13 : 19, WHITE, style)
    }
    if (feat !== 'sling') fx.animate(popUp, { seconds: 0.7, ease: 'linear' })
    if (feat === 'bumper') fx.shake(1.5, { seconds: 0.12 })
    if (feat === 'jackpot') announce('JACKPOT')
  }
  for (const { text } of world.events(Announced)) {
    announce(text)
    fx.flash(pink)
  }
  for (const { x } of world.events(Drained)) {
    fx.burst({ x, y: HEIGHT - 10, color: pink, count: 24, direction: -Math.PI / 2, spread: 1.5 })
    fx.shake(4)
  }
})
