// What can be on the court: the bot, a person's game, a trial from the editor, or a replay.
import type { Court } from '../../rules/schema.ts'
import type { Outcome } from '../storage/last-run.ts'
import type { LevelSet } from '../storage/library.ts'
import type { SaveSlot } from '../storage/saved-games.ts'

/** What the menus can do with any of them. */
export interface Run {
  readonly pause: () => void
  readonly resume: () => void
  readonly isTrial?: boolean
  /** A person's game has these. `keep` stores it, to be resumed. */
  readonly slot?: SaveSlot
  readonly keep?: () => Promise<void>
  readonly level?: () => number
}

export interface RunListener {
  readonly onPause: () => void
  readonly onEnd: (outcome: Outcome) => void
  /** The run cannot go on, or could not be recorded. */
  readonly onFault: (message: string) => void
}

export function isOver({ state }: Court): boolean {
  return state.phase === 'won' || state.phase === 'lost'
}

export function resultOf({ state }: Court, set: LevelSet): Omit<Outcome, 'recording'> {
  return { setId: set.id, won: state.phase === 'won', score: state.score, level: state.level }
}
