import { bricksOf, CELL, type Level, type Obstacle, type Placed, type PlacedBrick, WIDTH } from '../../levels/level.ts'
import { BOSS_RADIUS, type Legend } from '../../levels/marks.ts'
import { DARK, disc, filled, RED, svg, urlOf } from './svg.ts'

const HEIGHT = 448

/** The address of a small picture of a level as it begins. What is invisible stays so. */
export function thumbnailOf(level: Level, legend: Legend): string {
  const parts = [...(level.obstacles ?? []).map(obstacleOf), ...bricksOf(level).map((brick) => brickOf(brick, legend))]
  return urlOf(svg([0, 0, WIDTH, HEIGHT], 0.25, parts.join('')))
}

function brickOf(brick: PlacedBrick, legend: Legend): string {
  const { kind = 'hidden', color = '' } = legend.get(brick.mark) ?? {}
  const [width, height] = [CELL.width - 3, CELL.height - 3]
  if (kind === 'hidden') return ''
  if (kind === 'boss')
    return placed(brick, disc(0, 0, BOSS_RADIUS, color) + disc(0, 0, 36, '#fff') + disc(0, 8, 17, DARK))
  return placed(
    brick,
    `<rect x="${-width / 2}" y="${-height / 2}" width="${width}" height="${height}" rx="3" fill="${color}" stroke="#ffffff50" stroke-width="2"/>`,
  )
}

function obstacleOf(obstacle: Obstacle): string {
  if ('radius' in obstacle)
    return placed(obstacle, disc(0, 0, obstacle.radius, '#fff') + disc(0, 0, 0.75 * obstacle.radius, RED))
  return placed(obstacle, filled(`M${obstacle.points.map(({ x, y }) => `${x},${y}`).join(' ')}Z`, '#8b8cd9'))
}

function placed({ x, y, angle = 0 }: Placed, content: string): string {
  return `<g transform="translate(${x} ${y}) rotate(${(angle * 180) / Math.PI})">${content}</g>`
}
