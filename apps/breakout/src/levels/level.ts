import type { Point } from '@carom/engine'
import { CAMPAIGN_MARKS } from './marks.ts'

export const WIDTH = 560
export const HEIGHT = 640
export const COLUMNS = 14
export const ROWS = 18
export const CELL = { width: WIDTH / COLUMNS, height: 22 }
export const GRID_TOP = 30
export const EMPTY_GRID = '.'.repeat(COLUMNS * ROWS)

/** Each grid is its rows one after another, with `.` for nothing. The optional fields are the campaign's. */
export interface Level {
  readonly name: string
  readonly author: string
  readonly bricks: string
  readonly bonuses: string
  /** A line that is shown as the level begins. */
  readonly idea?: string
  /** Bricks that move, or stand off the grid. */
  readonly loose?: readonly PlacedBrick[]
  readonly obstacles?: readonly Obstacle[]
}

export interface Motion {
  /** How far it swings each way, in a `period` of so many seconds. `phase` is the share of one that has gone at first. */
  readonly sway?: Partial<Point>
  readonly period?: number
  readonly phase?: number
  /** Radians a second, clockwise about the `pivot`, which by default is its own middle. */
  readonly spin?: number
  readonly pivot?: Point
  /** It goes round the pivot without turning, as a gondola does. */
  readonly isUpright?: boolean
}

export interface Placed extends Point {
  readonly angle?: number
  readonly motion?: Motion
}

export interface PlacedBrick extends Placed {
  readonly mark: string
  readonly bonus: string
}

/** A round bumper, or a wall of any outline. Nothing breaks either. */
export type Obstacle = Placed & ({ readonly radius: number } | { readonly points: readonly Point[] })

function middleOfCell(cell: number): Point {
  return { x: ((cell % COLUMNS) + 0.5) * CELL.width, y: GRID_TOP + (Math.floor(cell / COLUMNS) + 0.5) * CELL.height }
}

/** All of a level's bricks: those of the grid row by row, and then the loose ones. */
export function bricksOf({ bricks, bonuses, loose = [] }: Omit<Level, 'name' | 'author'>): PlacedBrick[] {
  const onGrid = [...bricks].flatMap((mark, cell) =>
    CAMPAIGN_MARKS.has(mark) ? { ...middleOfCell(cell), mark, bonus: bonuses[cell] ?? '.' } : [],
  )
  return [...onGrid, ...loose]
}

export function hasBrickToBreak(level: Level): boolean {
  return bricksOf(level).some(({ mark }) => CAMPAIGN_MARKS.get(mark)?.hits !== 0)
}

/** Many sets leave their levels nameless, or with the name that an editor gave them. */
export function nameOf({ name }: Pick<Level, 'name'>, index?: number): string {
  if (!/^\s*(untitled|no ?name)?\s*$/i.test(name)) return name
  return index === undefined ? 'Untitled' : `Level ${index + 1}`
}
