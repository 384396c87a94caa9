import { download } from '@carom/engine/browser'
import { create, element, setText, show } from '../dom.ts'
import { isLastRunKept, lastRun, type Outcome } from '../storage/last-run.ts'
import { CAMPAIGN } from '../storage/library.ts'
import { bestScores, isProgressKept } from '../storage/progress.ts'

/** The buttons wait this many milliseconds after a run, or a press that was meant for the game would work one. */
export const OUTCOME_WAIT = 1000
const CONFETTI = 48

let waiting: number | undefined

export function showOutcome(outcome: Outcome, wait: number, next: Record<'again' | 'watch', () => void>): void {
  const { setId, won, score, level, isBest, recording } = outcome
  document.body.dataset.outcome = won ? 'won' : 'lost'
  setText('verdict', won ? 'You win!' : 'Game over')
  setText(
    'story',
    won
      ? setId === CAMPAIGN.id
        ? 'The Warden has fallen.'
        : 'That was the last level.'
      : `You reached level ${level + 1}.`,
  )
  setText('final', `${score}`)
  setText('unsaved', warningOn(outcome))
  element('new-best').hidden = !isBest
  const scores = bestScores(setId)
  element('scores').replaceChildren(
    ...scores.map((best, at) => create('li', { className: at === scores.indexOf(score) ? 'mine' : '' }, `${best}`)),
  )
  element('confetti').replaceChildren(...Array.from({ length: won ? CONFETTI : 0 }, scrapOfConfetti))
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

function scrapOfConfetti(): HTMLElement {
  const scrap = create('i', {})
  scrap.style.cssText = `--x: ${Math.random()}; --time: ${Math.random()}; --pace: ${Math.random()}`
  return scrap
}

function warningOn({ recording }: Outcome): string {
  const runIsUnkept = !isLastRunKept && lastRun()?.recording === recording
  const unkept = [!isProgressKept && 'new scores', runIsUnkept && 'this run'].filter(Boolean).join(' or ')
  return (
    unkept && `This browser has no room to keep ${unkept} once the page closes. Save this run to keep it as a file.`
  )
}
