// The screens, and the ways between them.
import '@fontsource/lilita-one'
import { gamepadMenus } from '@carom/engine/browser'
import { type Level, nameOf } from './levels/level.ts'
import { readLevels } from './levels/level-set.ts'
import { isLevelLink, readLink } from './levels/link.ts'
import { CLASSIC_ID } from './levels/marks.ts'
import { playEnding } from './view/audio/sounds.ts'
import { onPauseButton } from './view/court-buttons.ts'
import { element, onClicks, setText, show, shownScreen } from './view/dom.ts'
import { catchUpWithDraft, editCopyOf, importIntoEditor, showEditor } from './view/editor/editor.ts'
import { onChosen, onDropped, read } from './view/files.ts'
import { workMenus } from './view/menus.ts'
import { showBot } from './view/runs/attract.ts'
import { resumeRun, scoreOf, startRun, startTrial } from './view/runs/play.ts'
import { watchRun } from './view/runs/replay.ts'
import type { Run, RunListener } from './view/runs/run.ts'
import { ask } from './view/screens/ask.ts'
import { lastSetPlayed, showLevels } from './view/screens/levels.ts'
import { showSettings } from './view/screens/options.ts'
import { OUTCOME_WAIT, showOutcome } from './view/screens/outcome.ts'
import { showShared } from './view/screens/shared-level.ts'
import { fillTitle } from './view/screens/title.ts'
import { isLastRunKept, keepLastRun, lastRun, type Outcome } from './view/storage/last-run.ts'
import { addLevelSet, CAMPAIGN, type LevelSet, setWithId } from './view/storage/library.ts'
import { changeProgress, isProgressKept, nextLevelOf, openLevelUpTo } from './view/storage/progress.ts'
import { endGame, type Standing, savedGames, storedGames } from './view/storage/saved-games.ts'

const STANDINGS: Record<Standing, string> = {
  latest: '',
  overtaken: 'This game has been played on in another tab. Resume goes on from there.',
  ended: 'This game has ended in another tab.',
}

const NO_ROOM_FOR_SET = 'This browser has no room to keep the set, so it and its game last until the page closes.'

const listener: RunListener = {
  onPause: pause,
  onEnd(outcome) {
    playEnding(outcome.won)
    showEnd(outcome, OUTCOME_WAIT)
  },
  onFault: showTitle,
}
let run: Run | undefined

function endRun(): void {
  if (run || !shownScreen()) showBot()
  run = undefined
}

function showTitle(problem = ''): void {
  endRun()
  storeWhatHadNoRoom()
  fillTitle(continueRun)
  setText(
    'problem',
    problem || (isProgressKept ? '' : 'This browser has no room to keep new scores and games once the page closes.'),
  )
  show('title')
}

function storeWhatHadNoRoom(): void {
  if (!isProgressKept) changeProgress({})
  if (!isLastRunKept) keepLastRun()
}

function edit(news?: string): void {
  endRun()
  showEditor(tryOut, news)
}

function tryOut(levels: readonly Level[]): void {
  begin(
    startTrial(levels, pause, ({ state }) =>
      edit(`${state.phase === 'won' ? 'Cleared' : 'Out of balls'}, with ${state.score} points.`),
    ),
  )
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
  setText('leave', next.isTrial ? 'Back to the editor' : 'Title screen')
  for (const id of ['restart', 'other-level']) element(id).hidden = !next.slot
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

function openFile(file: File): Promise<void> {
  return orSay(`open ${file.name}`, async () => {
    await leave()
    const { text, isRun } = await read(file)
    if (isRun) {
      const [, setId = CLASSIC_ID] = /"game":\s*"breakout\/(\w+)"/.exec(text) ?? []
      return begin(await watchRun(setWithId(setId), text, listener))
    }
    const { set, isKept } = addLevelSet(file.name, readLevels(text))
    showLevels(set, start, isKept ? '' : NO_ROOM_FOR_SET)
  })
}

function openLink(): Promise<void> {
  return orSay('open the link', async () => {
    const level = await readLink(location.hash.slice(1))
    await leave()
    showShared(level, {
      play() {
        const { set, isKept } = addLevelSet(nameOf(level), [level])
        return isKept ? start(set, 0) : showLevels(set, start, NO_ROOM_FOR_SET)
      },
      edit() {
        edit()
        void editCopyOf(level)
      },
    })
  })
}

/** Does something, or says on the title screen why it could not. */
async function orSay(what: string, action: () => Promise<void>): Promise<void> {
  try {
    await action()
  } catch (error) {
    showTitle(`Could not ${what}. ${(error as Error).message}`)
  }
}

/** Two tabs must not play on from one game, or one's progress would be lost. */
function catchUpWithOtherTabs(): void {
  showSettings()
  if (shownScreen() === 'title') fillTitle(continueRun)
  else if (shownScreen() === 'editor') catchUpWithDraft()
  else if (shownScreen() === 'paused') fillPause()
  else if (run?.slot && run.slot.standing !== 'latest') void pause()
}

onClicks({
  '#play': () => start(CAMPAIGN, nextLevelOf(CAMPAIGN)),
  '#choose': () => showLevels(lastSetPlayed(), start),
  '#edit': edit,
  '#last': () => showEnd(lastRun(), 0),
  '#resume': resume,
  '#restart': () => orSay('restart', () => start(setWithId(run?.slot?.setId ?? ''), run?.level?.() ?? 0)),
  '#other-level': () => leave().then(() => showLevels(lastSetPlayed(), start)),
  '#leave': () => (run?.isTrial ? edit() : leave()),
  '.home': leave,
})
onPauseButton(pause)
workMenus(() => (shownScreen() === 'paused' ? resume() : shownScreen() ? leave() : pause()))
gamepadMenus()
onChosen(element('file'), openFile)
onDropped((file) => (shownScreen() === 'editor' ? importIntoEditor(file) : openFile(file)))
for (const type of ['blur', 'pagehide']) window.addEventListener(type, pause)
document.addEventListener('visibilitychange', () => document.hidden && pause())
window.addEventListener('pagehide', storeWhatHadNoRoom)
window.addEventListener('storage', catchUpWithOtherTabs)
window.addEventListener('hashchange', () => isLevelLink(location.hash) && openLink())
showSettings()
if (isLevelLink(location.hash)) void openLink()
else showTitle()
