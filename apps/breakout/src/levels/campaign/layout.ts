// What the campaign's levels are drawn with. In a picture, a row's bonuses follow its bricks, after a space.
import { cos, type Point, sin } from '@carom/engine'
import {
  bricksOf,
  COLUMNS,
  EMPTY_GRID,
  type Level,
  type Motion,
  type Obstacle,
  type Placed,
  type PlacedBrick,
} from '../level.ts'

type Design = Omit<Level, 'author' | 'bricks' | 'bonuses'> & Partial<Level>

export interface Chapter {
  readonly name: string
  readonly designs: readonly Design[]
}

const BAR_THICKNESS = 12

/** A picture whose first row is the grid's row `top`. */
export function grid(top: number, picture: string): Pick<Level, 'bricks' | 'bonuses'> {
  const rows = picture.trim().split(/\s*\n\s*/)
  const side = (which: number): string => {
    const marks = rows.map((row) => (row.split(' ')[which] ?? '').padEnd(COLUMNS, '.'))
    return [EMPTY_GRID.slice(0, top * COLUMNS), ...marks].join('').padEnd(EMPTY_GRID.length, '.')
  }
  return { bricks: side(0), bonuses: side(1) }
}

/** A picture whose bricks all move together. */
export function moving(top: number, motion: Motion, picture: string): PlacedBrick[] {
  return bricksOf(grid(top, picture)).map((brick) => ({ ...brick, motion }))
}

/** Bricks evenly round a circle, clockwise from the right. Like a picture's row, they are followed by their bonuses. */
export function ring(pivot: Point, radius: number, motion: Motion, row: string): PlacedBrick[] {
  const [marks = '', bonuses = ''] = row.split(' ')
  const places = around(pivot, radius, marks.length, motion)
  return places
    .map((place, at) => ({ ...place, mark: marks[at] ?? '.', bonus: bonuses[at] ?? '.' }))
    .filter(({ mark }) => mark !== '.')
}

/** Places evenly round a circle, each lying along it unless the motion keeps them upright. */
export function around(pivot: Point, radius: number, count: number, motion: Motion): Placed[] {
  return Array.from({ length: count }, (_, at) => {
    const turn = (2 * Math.PI * at) / count
    const angle = motion.isUpright ? 0 : turn + Math.PI / 2
    return { x: pivot.x + radius * cos(turn), y: pivot.y + radius * sin(turn), angle, motion: { ...motion, pivot } }
  })
}

export function bumper(x: number, y: number, radius: number, motion?: Motion): Obstacle {
  return { x, y, radius, motion }
}

/** A wall through the corners that are given, as x, y, x, y... */
export function wall(...corners: number[]): Obstacle {
  const points = corners.flatMap((x, at) => (at % 2 === 0 ? { x, y: corners[at + 1] ?? 0 } : []))
  return { x: 0, y: 0, points }
}

/** A thin wall with pointed ends, which reaches `from` and `to` so far along its angle. */
export function bar(at: Point, from: number, to: number, angle: number, motion?: Motion): Obstacle {
  const half = BAR_THICKNESS / 2
  const side = (y: number): Point[] => [from + half, to - half].map((x) => ({ x, y }))
  const points = [{ x: from, y: 0 }, ...side(-half), { x: to, y: 0 }, ...side(half).reverse()]
  return { ...at, angle, motion, points }
}
