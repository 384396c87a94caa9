import { Breakable, type DrawList, drawSystem, type Entity, Fill, not, type Point, Position } from '@carom/engine'
import { clamp } from '../../clamp.ts'
import { CELL, HEIGHT } from '../../levels/level.ts'
import { isFirstEdition } from '../../rules/editions.ts'
import { Ball, Boss, Brick, type Court, Hail, type schema } from '../../rules/schema.ts'
import { CRACK_PICTURES } from '../art/bricks.ts'
import { brickSprite } from '../art/sprites.ts'
import { DARK } from '../art/svg.ts'
import { prefersReducedMotion } from '../reduced-motion.ts'
import { angleOf, drawSprite, hitPulseOf, ORDER, SHADOW } from './pen.ts'

/** Each brick drops so far in so many seconds. The lowest land first, since the ball can reach those first. */
const ENTRANCE = { drop: 70, seconds: 0.3, spread: 0.7 }
/** How far a ball's light reaches in darkness. */
const LAMP_REACH = 130

/** A first-edition brick has its colour only in its `Fill`. */
export function colorOf(world: Court, brick: Entity): string {
  return world.read(Brick).color[brick] || world.read(Fill).color[brick]
}

export const drawBricks = drawSystem<typeof schema>('drawBricks', (world, list) => {
  const { kind, fullHits } = world.read(Brick)
  const isDark = world.state.powers.darkness > 0
  const lamps = isDark ? world.query(Ball, not(Hail)).map((ball) => world.get(ball, Position)) : []
  const drop = prefersReducedMotion() ? 0 : ENTRANCE.drop
  for (const brick of world.query(Brick, not(Boss))) {
    const hits = world.has(brick, Breakable) ? world.read(Breakable).hits[brick] : 0
    const damage = Math.max(1 - hits / fullHits[brick], 0) || 0
    if (kind[brick] === 'hidden' && damage === 0) continue

    const at = list.positionOf(brick)
    const toCome = 1 - arrivalOf(world, list, at)
    const [x, y] = [at.x, at.y - drop * toCome * toCome]
    const opacity = (1 - toCome) * (isDark ? lightAt(at, lamps) : 1)
    const rotation = angleOf(world, list, brick)
    const style = { rotation, opacity, order: ORDER.bricks }
    const shadow = { rotation, opacity: opacity * SHADOW.opacity, order: ORDER.shadows }
    list.rect(x + SHADOW.x, y + SHADOW.y, CELL.width, CELL.height, DARK, shadow)
    drawSprite(list, brickSprite(kind[brick], colorOf(world, brick), Math.ceil(hits)), x, y, style)
    if (damage > 0) drawSprite(list, `cracks ${Math.floor(damage * (CRACK_PICTURES.length - 0.01))}`, x, y, style)
    const pulse = hitPulseOf(world, list, brick)
    if (pulse > 0) list.rect(x, y, CELL.width - 2, CELL.height - 2, '#ffffff', { ...style, opacity: 0.7 * pulse })
  }
})

/** From 0 to 1, as the level makes its entrance. */
function arrivalOf(world: Court, list: DrawList, { x, y }: Point): number {
  if (isFirstEdition(world)) return 1
  const seconds = list.seconds - (world.tick - world.state.clock) * world.dt
  const delay = ENTRANCE.spread * Math.max(0.6 - y / HEIGHT, 0) + x / 4000
  return clamp((seconds - delay) / ENTRANCE.seconds, 0, 1)
}

function lightAt(place: Point, lamps: readonly Point[]): number {
  const distances = lamps.map(({ x, y }) => Math.hypot(x - place.x, y - place.y))
  return clamp(1.5 * (1 - Math.min(...distances) / LAMP_REACH), 0, 1)
}
