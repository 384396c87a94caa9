// Games in progress. Any tab may hold a copy of one, and only the tab that last played it may store it.
import { levelSets } from './library.ts'
import { changeProgress, progress, type SavedGame, scoresWith } from './progress.ts'

const MOST_GAMES = 10
const MOST_ENDED = 100

/** The games that can be resumed, the last played first. One whose set has been removed waits for that to come back. */
export function savedGames(): SavedGame[] {
  const setIds = levelSets().map(({ id }) => id)
  return storedGames().filter(({ setId }) => setIds.includes(setId))
}

export function storedGames(): SavedGame[] {
  return progress().games.filter((game) => typeof game?.save === 'string')
}

/** Ends a game for good, and records its score. It is one write, so the room that the save frees goes to the score. */
export function endGame({ runId, setId }: Pick<SavedGame, 'runId' | 'setId'>, score: number): void {
  const { ended } = progress()
  if (ended.includes(runId)) return
  changeProgress({
    games: storedGames().filter((game) => game.runId !== runId),
    ended: [...ended, runId].slice(-MOST_ENDED),
    scores: scoresWith(setId, score),
  })
}

/** What has become of a tab's copy of a game. */
export type Standing = 'latest' | 'overtaken' | 'ended'

/** One tab's hold on a game. */
export class SaveSlot {
  readonly runId: number
  private revision: number

  constructor(
    readonly setId: string,
    resumed: SavedGame | undefined,
  ) {
    this.runId = resumed?.runId ?? Date.now() + Math.random()
    this.revision = resumed?.revision ?? 0
  }

  get stored(): SavedGame | undefined {
    return storedGames().find(({ runId }) => runId === this.runId)
  }

  get standing(): Standing {
    if (progress().ended.includes(this.runId)) return 'ended'
    return (this.stored?.revision ?? 0) > this.revision ? 'overtaken' : 'latest'
  }

  /** A game with no points goes last in the list, and is dropped when another is stored. */
  keep(now: Pick<SavedGame, 'save' | 'meter' | 'score'>): void {
    const { runId, setId } = this
    const others = storedGames().filter((game) => game.runId !== runId && game.score !== 0)
    if (this.standing !== 'latest') return
    // A plain counter would run ahead of other tabs' in a tab whose saves fail for lack of room.
    this.revision = Math.max(Date.now(), this.revision + 1)
    const game = { ...now, runId, setId, revision: this.revision }
    const games = now.score === 0 ? [...others, game] : [game, ...others]
    changeProgress({ games })
    for (const oldest of games.slice(MOST_GAMES)) endGame(oldest, oldest.score ?? 0)
  }
}
