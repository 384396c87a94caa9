import { button, element, setText } from '../dom.ts'
import { lastRun } from '../storage/last-run.ts'
import { BUILT_IN, CAMPAIGN } from '../storage/library.ts'
import { bestScores, nextLevelOf } from '../storage/progress.ts'
import { savedGames } from '../storage/saved-games.ts'

export function fillTitle(continueRun: (runId: number | undefined) => void): void {
  const [best = ''] = BUILT_IN.flatMap((set) =>
    bestScores(set.id).map((score) => `Best score ${score}${set === CAMPAIGN ? '' : ` in ${set.name}`}`),
  )
  const [latest, ...earlier] = savedGames()
  const next = nextLevelOf(CAMPAIGN)
  setText('best', best)
  setText('play', next === 0 ? 'Play' : `Play level ${next + 1}`)
  element('continue').hidden = !latest
  element('continue').onclick = () => continueRun(latest?.runId)
  element('last').hidden = !lastRun()
  const labelOf = (score: number | undefined): string => `Resume an earlier game${score ? ` (${score})` : ''}`
  const others = earlier.filter(({ score }) => score !== 0)
  element('earlier').replaceChildren(
    ...others.map(({ runId, score }) => button(() => continueRun(runId), labelOf(score))),
  )
}
