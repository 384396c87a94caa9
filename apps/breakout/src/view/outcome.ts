import { download } from '@carom/engine/browser'
import { element, setText, show } from './dom.ts'
import { isLastRunKept, lastRun, type Outcome } from './last-run.ts'
import { bestScores, isProgressKept } from './progress.ts'

/** The buttons wait this many milliseconds after a run, or a press that was meant for the game would work one. */
export const OUTCOME_WAIT = 1000

let waiting: number | undefined

export function showOutcome(outcome: Outcome, wait: number, next: Record<'again' | 'watch', () => void>): void {
  const { setId, won, score, recording } = outcome
  setText('verdict', won ? 'You win!' : 'Game over')
  setText('result', `You scored ${score}.`)
  setText('unsaved', warningOn(outcome))
  const scores = bestScores(setId).map((best) => Object.assign(document.createElement('li'), { textContent: best }))
  element('scores').replaceChildren(...scores)
  element('again').onclick = next.again
  element('watch').onclick = next.watch
  element('save').onclick = () => download(`breakout-${score}.json`, recording)

  const menu = element<HTMLFieldSetElement>('outcome-menu')
  menu.disabled = wait > 0
  show('over')
  clearTimeout(waiting)
  waiting = setTimeout(() => {
    menu.disabled = false
    element('again').focus()
  }, wait)
}

function warningOn({ recording }: Outcome): string {
  const runIsUnkept = !isLastRunKept && lastRun()?.recording === recording
  const unkept = [!isProgressKept && 'new scores', runIsUnkept && 'this run'].filter(Boolean).join(' or ')
  return (
    unkept && `This browser has no room to keep ${unkept} once the page closes. Save this run to keep it as a file.`
  )
}
