import { EMPTY_GRID, type Level } from '../level.ts'
import { clockwork } from './clockwork.ts'
import { fairground } from './fairground.ts'
import { harbour } from './harbour.ts'
import { meadow } from './meadow.ts'
import { orbit } from './orbit.ts'
import { peaks } from './peaks.ts'

export const CHAPTERS = [meadow, harbour, fairground, clockwork, peaks, orbit]
export const LEVELS_PER_CHAPTER = 4

export const CAMPAIGN_LEVELS: readonly Level[] = CHAPTERS.flatMap(({ designs }) =>
  designs.map((design) => ({ author: 'Carom', bricks: EMPTY_GRID, bonuses: EMPTY_GRID, ...design })),
)

/** A longer set goes round the chapters again, for their backdrops and music. */
export function chapterOf(level: number): number {
  return Math.floor(level / LEVELS_PER_CHAPTER) % CHAPTERS.length
}
