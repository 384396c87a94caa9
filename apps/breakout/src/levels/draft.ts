// What the editor does to a level, with no DOM.
import { COLUMNS, EMPTY_GRID, type Level } from './level.ts'
import { LONGEST_NAME } from './link.ts'
import { POWER_MARKS } from './marks.ts'

export const BLANK: Level = { name: '', author: '', bricks: EMPTY_GRID, bonuses: EMPTY_GRID }

/** A mark of `.` erases. */
export interface Brush {
  readonly layer: 'bricks' | 'bonuses'
  readonly mark: string
}

export function painted(level: Level, cells: readonly number[], { layer, mark }: Brush): Level {
  return tidied({
    ...level,
    [layer]: [...level[layer]].map((old, cell) => (cells.includes(cell) ? mark : old)).join(''),
  })
}

/** With no bonus that cannot drop, and no name that LBreakout2 would cut short. */
export function tidied({ name, author, bricks, bonuses }: Level): Level {
  const kept = Array.from(bricks, (brick, cell) =>
    brick !== '.' && POWER_MARKS.has(bonuses.charAt(cell)) ? bonuses.charAt(cell) : '.',
  )
  return { name: name.slice(0, LONGEST_NAME), author: author.slice(0, LONGEST_NAME), bricks, bonuses: kept.join('') }
}

export function mirrored(cell: number): number {
  return cell + COLUMNS - 1 - 2 * (cell % COLUMNS)
}

/** The cells on a straight line, both ends too. A fast pointer skips cells between its events. */
export function cellsBetween(from: number, to: number): number[] {
  const [column, row] = [from % COLUMNS, Math.floor(from / COLUMNS)]
  const [across, down] = [(to % COLUMNS) - column, Math.floor(to / COLUMNS) - row]
  const steps = Math.max(Math.abs(across), Math.abs(down))
  return Array.from({ length: steps + 1 }, (_, step) => {
    const share = step / (steps || 1)
    return Math.round(row + down * share) * COLUMNS + Math.round(column + across * share)
  })
}
