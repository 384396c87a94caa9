// The level editor's screen. Each change is stored at once, as the draft.

import { BLANK, mirrored, painted, tidied } from '../../levels/draft.ts'
import { History, isSame } from '../../levels/history.ts'
import { EMPTY_GRID, hasBrickToBreak, type Level, nameOf } from '../../levels/level.ts'
import { LONGEST_NAME } from '../../levels/link.ts'
import { element, onClicks, setText, show } from '../dom.ts'
import { ask } from '../screens/ask.ts'
import { asMine, keepLevels, type MyLevel, myLevels, storeDraft, storedDraft } from '../storage/my-levels.ts'
import { onStrokes, showBoard } from './board.ts'
import { brush, describeBrush } from './palette.ts'
import { exportLevels, showLink } from './sharing.ts'
import { importFile, showShelf } from './shelf.ts'

const NO_ROOM = 'This browser has no room to keep the level. Export it to keep it as a file.'
const FIELDS = ['name', 'author'] as const

const history = new History(storedDraft())
let play: (levels: readonly Level[]) => void = () => {}

const fieldOf = (name: string): HTMLInputElement => element(`draft-${name}`)
const say = (news: string): void => setText('editor-status', news)

export function showEditor(onPlay: typeof play, news = 'Paint bricks, and then give some a bonus.'): void {
  play = onPlay
  catchUpWithDraft()
  say(news)
  show('editor')
}

export function editCopyOf(level: Level): Promise<void> {
  return open(asMine(tidied(level)))
}

export function importIntoEditor(file: File): Promise<void> {
  openShelf()
  return importFile(file)
}

/** The tabs share one draft. What another has done to it can be undone here. */
export function catchUpWithDraft(): void {
  history.change(storedDraft())
  refresh()
}

function change(level: Level, gesture?: unknown): void {
  const { id, level: old } = history.current
  // What is painted on an empty grid is another level.
  history.change(old.bricks === EMPTY_GRID ? asMine(level) : { id, level }, gesture)
  store()
}

function store(): void {
  if (!storeDraft(history.current)) say(NO_ROOM)
  refresh()
}

function refresh(): void {
  const { level } = history.current
  showBoard(level)
  for (const name of FIELDS) if (fieldOf(name).value !== level[name]) fieldOf(name).value = level[name]
  // A disabled button would drop the focus.
  element('undo').ariaDisabled = `${!history.canUndo}`
  element('redo').ariaDisabled = `${!history.canRedo}`
}

function travel(way: 'undo' | 'redo'): void {
  history[way]()
  store()
}

/** Asks before a draft that is kept nowhere else is replaced. */
async function open(next: MyLevel): Promise<void> {
  const { level } = history.current
  const isSafe = level.bricks === EMPTY_GRID || [next, ...myLevels()].some((mine) => isSame(mine.level, level))
  if (!isSafe && !(await ask(`The changes to "${nameOf(level)}" have not been kept. Replace them?`, 'Replace'))) return
  element<HTMLDialogElement>('shelf').close()
  history.change(next)
  say(next.level.bricks === EMPTY_GRID ? 'A new level.' : `Editing "${nameOf(next.level)}".`)
  store()
}

function openShelf(): void {
  showShelf({ edit: open, play })
}

/** Under another name, a level is kept beside the one that it came from. */
function keep(level: Level): void {
  const old = myLevels().find(({ id }) => id === history.current.id)?.level
  const replaces = old !== undefined && (old.name === level.name || (old.name === '' && old.bricks === level.bricks))
  if (old && !replaces) history.current = asMine(level)
  store()
  say(keepLevels([history.current]) ? `"${nameOf(level)}" is ${replaces ? 'updated' : 'kept'} in My levels.` : NO_ROOM)
}

function exportDraft(level: Level): void {
  exportLevels(nameOf(level), [level])
  say('Saved as an LBreakout2 file, in your downloads.')
}

/** Does something with the draft, if there is a level in it. */
function withLevel(action: (level: Level) => unknown): () => unknown {
  return () =>
    hasBrickToBreak(history.current.level)
      ? action(history.current.level)
      : say('Paint a brick that can be broken first.')
}

onStrokes((cells, stroke) => {
  const { level } = history.current
  const used = stroke.erases ? { ...brush(), mark: '.' } : brush()
  const all = element('mirror').ariaPressed === 'true' ? [...cells, ...cells.map(mirrored)] : cells
  if (used.layer === 'bonuses' && used.mark !== '.' && all.every((cell) => level.bricks[cell] === '.'))
    say('A bonus needs a brick to hold it.')
  const next = painted(level, all, used)
  if (isSame(next, level)) return
  describeBrush()
  change(next, stroke)
})

for (const name of FIELDS) {
  const field = Object.assign(fieldOf(name), { maxLength: LONGEST_NAME })
  // Escape would otherwise leave the editor.
  field.onkeydown = (event) => {
    if (event.key !== 'Escape') return
    event.preventDefault()
    element('board').focus()
  }
  field.oninput = () => change({ ...history.current.level, [name]: field.value }, field)
}

element('editor').addEventListener('keydown', (event) => {
  const way = { z: event.shiftKey ? 'redo' : 'undo', y: 'redo' }[event.key.toLowerCase()] as 'undo' | 'redo' | undefined
  if (!way || !(event.ctrlKey || event.metaKey)) return
  event.preventDefault()
  travel(way)
})

onClicks({
  '#undo': () => travel('undo'),
  '#redo': () => travel('redo'),
  '#mirror': () => Object.assign(element('mirror'), { ariaPressed: `${element('mirror').ariaPressed !== 'true'}` }),
  '#new': () => open(asMine({ ...BLANK, author: history.current.level.author })),
  '#my-levels': openShelf,
  '#try': withLevel((level) => play([level])),
  '#keep': withLevel(keep),
  '#export': withLevel(exportDraft),
  '#share': withLevel(showLink),
})
