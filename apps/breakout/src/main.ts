// The screens, and the ways between them.
import { gamepadMenus } from '@carom/engine/browser'
import { element, setText, show, shownScreen } from './view/dom.ts'
import { download, onFile, textOf } from './view/files.ts'
import { listLevels } from './view/level-list.ts'
import { addLevelSet, BUILT_IN, type LevelSet, levelSets } from './view/library.ts'
import { bestScores, progress } from './view/progress.ts'
import { type Outcome, type Run, resumeRun, showBot, startRun, watchRun } from './view/runs.ts'
import { sounds } from './view/sounds.ts'

/** The outcome's buttons wait this many milliseconds, or a press that was meant for the game would throw the run away. */
const OUTCOME_WAIT = 1000

const listener = { onPause: pause, onEnd: showOutcome }
let run: Run | undefined

function showTitle(): void {
  if (run || !shownScreen()) showBot()
  run = undefined
  const [best] = bestScores(BUILT_IN.id)
  setText('best', best ? `Best score ${best}` : '')
  setText('problem', '')
  const { unfinished } = progress.get()
  element('continue').hidden = !(unfinished && levelSets().some(({ id }) => id === unfinished.setId))
  show('title')
}

function showLevels(set: LevelSet, warning?: string): void {
  listLevels(set, start, warning)
  show('levels')
  element('sets').querySelector('[aria-pressed=true]')?.scrollIntoView({ block: 'nearest' })
}

function showOutcome({ set, won, score, level, recording }: Outcome): void {
  setText('verdict', won ? 'You win!' : 'Game over')
  setText('result', `You scored ${score}.`)
  const scores = bestScores(set.id).map((best) => Object.assign(document.createElement('li'), { textContent: best }))
  element('scores').replaceChildren(...scores)
  element('again').onclick = () => start(set, won ? 0 : level)
  element('watch').onclick = async () => begin(await watchRun(set, await recording, listener))
  element('save').onclick = async () => download(`breakout-${score}.json`, await recording)
  const menu = element<HTMLFieldSetElement>('outcome-menu')
  menu.disabled = true
  show('over')
  setTimeout(() => {
    menu.disabled = false
    element('again').focus()
  }, OUTCOME_WAIT)
}

function begin(next: Run): void {
  run = next
  show()
}

function start(set: LevelSet, level: number): void {
  begin(startRun(set, level, listener))
}

async function pause(): Promise<void> {
  if (shownScreen()) return
  run?.pause()
  show('paused')
  const isKept = (await run?.keep?.()) ?? true
  setText('unkept', isKept ? '' : 'This browser has no room to keep the game, so it lasts until the page closes.')
}

/** It is stored again, since a game in another tab may have taken its place meanwhile. */
async function leave(): Promise<void> {
  run?.pause()
  await run?.keep?.()
  showTitle()
}

function resume(): void {
  show()
  run?.resume()
}

async function continueRun(): Promise<void> {
  const { unfinished } = progress.get()
  if (unfinished) begin(await resumeRun(setWithId(unfinished.setId), unfinished, listener))
}

/** A file is a saved run if it is JSON, and otherwise a level set. */
async function open(file: File): Promise<void> {
  const text = await textOf(file)
  if (/^\s*\{\s*"/.test(text)) {
    const [, setId = BUILT_IN.id] = /"game":\s*"breakout\/(\w+)"/.exec(text) ?? []
    return begin(await watchRun(setWithId(setId), text, listener))
  }
  const { set, isKept } = addLevelSet(file.name, text)
  showLevels(set, isKept ? '' : 'This browser has no room to keep the set, so it lasts until the page closes.')
}

function setWithId(id: string): LevelSet {
  const set = levelSets().find((set) => set.id === id)
  if (!set) throw new Error('It was played on a level set that is not here. Open that set first.')
  return set
}

/** Does something from the title screen, and says there if it fails. */
async function attempt(what: string, action: () => Promise<void>): Promise<void> {
  await leave()
  await action().catch((error: Error) => setText('problem', `Could not ${what}. ${error.message}`))
}

function setMuted(muted: boolean): void {
  sounds.muted = muted
  for (const toggle of document.querySelectorAll('.sound')) toggle.textContent = muted ? 'Sound: off' : 'Sound: on'
}

function toggleSound(): void {
  setMuted(!sounds.muted)
  progress.set({ muted: sounds.muted })
}

const CLICKS = {
  '#play': () => start(BUILT_IN, 0),
  '#continue': () => attempt('resume the game', continueRun),
  '#choose': () => showLevels(BUILT_IN),
  '#pause': pause,
  '#resume': resume,
  '.home': leave,
  '.sound': toggleSound,
}
for (const [selector, action] of Object.entries(CLICKS)) {
  for (const button of document.querySelectorAll(selector)) button.addEventListener('click', action)
}

const back = (): unknown => (shownScreen() === 'paused' ? resume() : shownScreen() ? leave() : pause())
for (const dialog of document.querySelectorAll('dialog')) {
  dialog.addEventListener('cancel', (event) => {
    event.preventDefault()
    back()
  })
}
window.addEventListener('keydown', (event) => {
  const { code, repeat, ctrlKey, metaKey, altKey, target } = event
  if (repeat || ctrlKey || metaKey || altKey) return
  const isOnControl = target instanceof Element && target.matches('button, input')
  if (code === 'Space' && shownScreen() === 'title' && !isOnControl)
    element(element('continue').hidden ? 'play' : 'continue').click()
  if (code !== 'Escape' && !(code === 'KeyP' && (shownScreen() ?? 'paused') === 'paused')) return
  event.preventDefault()
  back()
})
window.addEventListener('blur', pause)
document.addEventListener('visibilitychange', () => document.hidden && pause())
onFile(element('file'), (file) => attempt(`open ${file.name}`, () => open(file)))
gamepadMenus()
setMuted(progress.get().muted)
showTitle()
