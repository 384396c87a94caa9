import { Breakable, type DrawList, drawSystem, type Entity, not } from '@carom/engine'
import { WIDTH } from '../../levels/level.ts'
import { BOSS_RADIUS } from '../../levels/marks.ts'
import { RAGES } from '../../rules/boss.ts'
import { Ball, Boss, Brick, type Court, Hail, Paddle, type schema } from '../../rules/schema.ts'
import { DARK, ICE, RED, YELLOW } from '../art/svg.ts'
import { prefersReducedMotion } from '../reduced-motion.ts'
import { drawGlow, drawSprite, hitPulseOf, ORDER } from './pen.ts'

const BAR = { y: 30, width: 300, height: 10 }
/** Its eye frosts over for so many ticks before it throws. */
const WARNING_TICKS = 45

export const drawBoss = drawSystem<typeof schema>('drawBoss', (world, list) => {
  for (const boss of world.query(Boss)) {
    const { x, y } = list.positionOf(boss)
    const { rage } = world.get(boss, Boss)
    const order = ORDER.bricks
    drawGlow(list, x, y, 3 * BOSS_RADIUS, RED, { opacity: 0.5 + 0.25 * rage, order: ORDER.shadows })
    drawSprite(list, `boss ${rage}`, x, y, {
      rotation: prefersReducedMotion() ? 0 : -0.6 * (1 + rage) * list.seconds,
      order,
    })
    drawEye(world, list, boss)
    list.circle(x, y, BOSS_RADIUS, '#ffffff', { opacity: 0.7 * hitPulseOf(world, list, boss), order })
    drawHealth(list, world.get(boss, Breakable).hits / world.get(boss, Brick).fullHits)
  }
})

/** It watches the ball, and the paddle as it takes aim. Its lids close in with its rage. */
function drawEye(world: Court, list: DrawList, boss: Entity): void {
  const { x, y } = list.positionOf(boss)
  const { rage, charge } = world.get(boss, Boss)
  const frost = Math.max(1 - ((RAGES[rage]?.ticks ?? 0) - charge) / WARNING_TICKS, 0)
  const [ball] = frost > 0 ? [] : world.query(Ball, not(Hail))
  const watched = list.positionOf(ball ?? world.one(Paddle))
  const angle = Math.atan2(watched.y - y, watched.x - x)
  const [irisX, irisY] = [x + 14 * Math.cos(angle), y + 14 * Math.sin(angle)]
  const style = { order: ORDER.bricks }
  list.circle(x, y, 36, '#ffffff', style)
  list.circle(irisX, irisY, 19, frost > 0 ? ICE : '#ffb13d', style)
  list.circle(irisX, irisY, 13, DARK, { ...style, scaleX: 0.55 })
  list.circle(irisX + 6, irisY - 7, 3.5, '#ffffff', style)
  const frown = 13 - 6 * rage
  const brow = [-34, -20, -22, -33, 0, -40, 22, -33, 34, -20, 0, -frown]
  list.polygon(
    x,
    y,
    brow.flatMap((across, at) => (at % 2 ? [] : { x: across, y: brow[at + 1] ?? 0 })),
    DARK,
    style,
  )
  drawGlow(list, irisX, irisY, 70 * frost, ICE, style)
}

function drawHealth(list: DrawList, share: number): void {
  const [left, style] = [(WIDTH - BAR.width) / 2, { order: ORDER.capsules }]
  list.line(left, BAR.y, left + BAR.width, BAR.y, BAR.height + 8, '#ffffff', style)
  list.line(left, BAR.y, left + BAR.width, BAR.y, BAR.height + 5, DARK, style)
  list.line(left, BAR.y, left + BAR.width * share, BAR.y, BAR.height, RED, style)
  for (let part = 1; part < RAGES.length; part++) {
    list.rect(left + (BAR.width * part) / RAGES.length, BAR.y, 2, BAR.height + 4, YELLOW, style)
  }
}
