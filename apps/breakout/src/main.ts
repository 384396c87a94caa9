// The screens, and the ways between them.
import { gamepadMenus } from '@carom/engine/browser'
import { ask, isAsking } from './view/ask.ts'
import { button, element, setText, show, shownScreen } from './view/dom.ts'
import { onFile, read } from './view/files.ts'
import { isLastRunKept, keepLastRun, lastRun, type Outcome } from './view/last-run.ts'
import { listLevels, openLevelUpTo } from './view/level-list.ts'
import { addLevelSet, BUILT_IN, type LevelSet, setWithId } from './view/library.ts'
import { OUTCOME_WAIT, showOutcome } from './view/outcome.ts'
import { bestScores, changeProgress, isProgressKept, progress } from './view/progress.ts'
import { type Run, type RunListener, resumeRun, scoreOf, showBot, startRun, watchRun } from './view/runs.ts'
import { endGame, type Standing, savedGames, storedGames } from './view/saved-games.ts'
import { sounds } from './view/sounds.ts'

const STANDINGS: Record<Standing, string> = {
  latest: '',
  overtaken: 'This game has been played on in another tab. Resume goes on from there.',
  ended: 'This game has ended in another tab.',
}

const listener: RunListener = {
  onPause: pause,
  onEnd: (outcome) => showEnd(outcome, OUTCOME_WAIT),
  onFault: showTitle,
}
let run: Run | undefined

function showTitle(problem = ''): void {
  if (run || !shownScreen()) showBot()
  run = undefined
  storeWhatHadNoRoom()
  fillTitle()
  setText(
    'problem',
    problem || (isProgressKept ? '' : 'This browser has no room to keep new scores and games once the page closes.'),
  )
  show('title')
  if (problem) element('problem').scrollIntoView({ block: 'nearest' })
}

function storeWhatHadNoRoom(): void {
  if (!isProgressKept) changeProgress({})
  if (!isLastRunKept) keepLastRun()
}

function fillTitle(): void {
  const [best] = bestScores(BUILT_IN.id)
  const [latest, ...earlier] = savedGames()
  setText('best', best ? `Best score ${best}` : '')
  element('continue').hidden = !latest
  element('continue').onclick = () => continueRun(latest?.runId)
  element('last').hidden = !lastRun()
  const labelOf = (score: number | undefined): string => `Resume an earlier game${score ? ` (${score})` : ''}`
  const others = earlier.filter(({ score }) => score !== 0)
  element('earlier').replaceChildren(
    ...others.map(({ runId, score }) => button(labelOf(score), () => continueRun(runId))),
  )
}

function showLevels(set: LevelSet, warning?: string): void {
  listLevels(set, start, warning)
  show('levels')
  element('sets').querySelector('[aria-pressed=true]')?.scrollIntoView({ block: 'nearest' })
}

function showEnd(outcome: Outcome | undefined, wait: number): void {
  if (!outcome) return
  const { setId, won, level, recording } = outcome
  showOutcome(outcome, wait, {
    // The run may be someone else's, and have got further than this player has.
    again: () => orSay('play again', () => start(setWithId(setId), won ? 0 : openLevelUpTo(setWithId(setId), level))),
    watch: () => orSay('watch the run', async () => begin(await watchRun(setWithId(setId), recording, listener))),
  })
}

function begin(next: Run): void {
  run = next
  show()
}

async function start(set: LevelSet, level: number): Promise<void> {
  if (await mayReplaceSavedGame()) begin(startRun(set, level, listener))
}

/** Asks before a game with points is given up, and records them. */
async function mayReplaceSavedGame(): Promise<boolean> {
  const [saved] = savedGames()
  if (!saved || saved.score === 0) return true
  const score = await scoreOf(saved)
  const question = `Starting a new game ends your saved game, and records its score of ${score}.`
  if (score > 0 && !(await ask(question, 'Start a new game'))) return false
  // Another tab may have played on while the question stood.
  const [now] = savedGames()
  if (now?.runId !== saved.runId || now.revision !== saved.revision) return mayReplaceSavedGame()
  endGame(saved, score)
  return true
}

async function pause(): Promise<void> {
  if (shownScreen()) return
  run?.pause()
  show('paused')
  await run?.keep?.()
  fillPause()
}

function fillPause(): void {
  const standing = run?.slot?.standing ?? 'latest'
  const isKept = isProgressKept || !run?.slot
  setText(
    'unkept',
    STANDINGS[standing] ||
      (isKept ? '' : 'This browser has no room to keep the game, so it lasts until the page closes.'),
  )
}

async function leave(): Promise<void> {
  run?.pause()
  await run?.keep?.()
  showTitle()
}

function resume(): unknown {
  const standing = run?.slot?.standing
  if (standing === 'overtaken' || standing === 'ended') return continueRun(run?.slot?.runId)
  show()
  return run?.resume()
}

/** The game is looked up afresh, since another tab may have played it on, or to its end. */
function continueRun(runId: number | undefined): Promise<void> {
  return orSay('resume the game', async () => {
    const saved = storedGames().find((game) => game.runId === runId)
    if (saved) begin(await resumeRun(saved, listener))
    else showTitle(STANDINGS.ended)
  })
}

async function open(file: File): Promise<void> {
  await leave()
  const { text, isRun } = await read(file)
  if (isRun) {
    const [, setId = BUILT_IN.id] = /"game":\s*"breakout\/(\w+)"/.exec(text) ?? []
    return begin(await watchRun(setWithId(setId), text, listener))
  }
  const { set, isKept } = addLevelSet(file.name, text)
  showLevels(set, isKept ? '' : 'This browser has no room to keep the set, so it lasts until the page closes.')
}

/** Does something, or says on the title screen why it could not. */
async function orSay(what: string, action: () => Promise<void>): Promise<void> {
  try {
    await action()
  } catch (error) {
    showTitle(`Could not ${what}. ${(error as Error).message}`)
  }
}

function setMuted(muted: boolean): void {
  sounds.muted = muted
  for (const toggle of document.querySelectorAll('.sound')) toggle.textContent = muted ? 'Sound: off' : 'Sound: on'
}

function toggleSound(): void {
  setMuted(!sounds.muted)
  changeProgress({ muted: sounds.muted })
}

/** Two tabs must not play on from one game, or one's progress would be lost. */
function catchUpWithOtherTabs(): void {
  if (shownScreen() === 'title') fillTitle()
  else if (shownScreen() === 'paused') fillPause()
  else if (run?.slot && run.slot.standing !== 'latest') void pause()
}

const CLICKS = {
  '#play': () => start(BUILT_IN, 0),
  '#choose': () => showLevels(BUILT_IN),
  '#last': () => showEnd(lastRun(), 0),
  '#pause': pause,
  '#resume': resume,
  '.home': leave,
  '.sound': toggleSound,
}
for (const [selector, action] of Object.entries(CLICKS)) {
  for (const button of document.querySelectorAll(selector)) button.addEventListener('click', action)
}

const back = (): unknown => (shownScreen() === 'paused' ? resume() : shownScreen() ? leave() : pause())
for (const dialog of document.querySelectorAll('.screen')) {
  dialog.addEventListener('cancel', (event) => {
    event.preventDefault()
    back()
  })
}
window.addEventListener('keydown', (event) => {
  const { code, repeat, ctrlKey, metaKey, altKey, target } = event
  if (repeat || ctrlKey || metaKey || altKey) return
  if (isAsking()) {
    if (code !== 'Escape') return
    // Left to the browser, one Escape can close the screen beneath as well.
    event.preventDefault()
    return element('no').click()
  }
  const isOnControl = target instanceof Element && target.matches('button, input')
  if (code === 'Space' && shownScreen() === 'title' && !isOnControl)
    element(element('continue').hidden ? 'play' : 'continue').click()
  if (code !== 'Escape' && !(code === 'KeyP' && (shownScreen() ?? 'paused') === 'paused')) return
  event.preventDefault()
  back()
})
for (const type of ['blur', 'pagehide']) window.addEventListener(type, pause)
document.addEventListener('visibilitychange', () => document.hidden && pause())
window.addEventListener('pagehide', storeWhatHadNoRoom)
window.addEventListener('storage', catchUpWithOtherTabs)
onFile(element('file'), (file) => orSay(`open ${file.name}`, () => open(file)))
gamepadMenus()
setMuted(progress().muted)
showTitle()
