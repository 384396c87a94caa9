import { Circle, type DrawList, drawSystem, type Point, Polygon, type Style } from '@carom/engine'
import { Bumper, Wall } from '../../rules/schema.ts'
import { ROUND_SPRITE_RADIUS } from '../art/sprites.ts'
import { DARK, YELLOW } from '../art/svg.ts'
import { prefersReducedMotion } from '../reduced-motion.ts'
import { angleOf, drawGlow, drawSprite, hitPulseOf, ORDER, SHADOW } from './pen.ts'

export const drawObstacles = drawSystem('drawObstacles', (world, list) => {
  const shadow = { opacity: SHADOW.opacity, order: ORDER.shadows }
  for (const wall of world.query(Wall)) {
    const { x, y } = list.positionOf(wall)
    const { points } = world.get(wall, Polygon)
    const style = { rotation: angleOf(world, list, wall), order: ORDER.bricks }
    list.polygon(x + SHADOW.x, y + SHADOW.y, points, DARK, { ...style, ...shadow })
    list.polygon(x, y, points, '#7f82dc', style)
    drawFacets(list, x, y, points, style)
    list.polygon(x, y, points, '#e6e6ff', { ...style, outline: 2 + 3 * hitPulseOf(world, list, wall) })
  }
  for (const bumper of world.query(Bumper)) {
    const { x, y } = list.positionOf(bumper)
    const { radius } = world.get(bumper, Circle)
    const pulse = hitPulseOf(world, list, bumper)
    const scale = (radius / ROUND_SPRITE_RADIUS) * (prefersReducedMotion() ? 1 : 1 + 0.25 * pulse)
    list.circle(x - 4, y + 6, radius, DARK, shadow)
    drawGlow(list, x, y, 2.2 * radius, YELLOW, { opacity: 0.25 + 0.75 * pulse, order: ORDER.shadows })
    drawSprite(list, 'bumper', x, y, { scaleX: scale, scaleY: scale, order: ORDER.bricks })
  }
})

/** It is cut like a crystal: a facet runs from each side to the middle, and those that face the light are pale. */
function drawFacets(list: DrawList, x: number, y: number, points: readonly Point[], style: Partial<Style>): void {
  const mean = (axis: keyof Point): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length
  const middle = { x: mean('x'), y: mean('y') }
  for (const [at, from] of points.entries()) {
    const to = points[(at + 1) % points.length] ?? from
    const light = Math.cos(Math.atan2(from.y + to.y - 2 * middle.y, from.x + to.x - 2 * middle.x) + 1)
    list.polygon(x, y, [from, to, middle], light > 0 ? '#ffffff' : DARK, { ...style, opacity: 0.4 * Math.abs(light) })
  }
}
