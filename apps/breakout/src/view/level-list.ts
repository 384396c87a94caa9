import { missingBonuses } from '../levels/level-set.ts'
import { ask } from './ask.ts'
import { button, element, setText } from './dom.ts'
import { lastRun } from './last-run.ts'
import { BUILT_IN, type LevelSet, levelSets, removeLevelSet } from './library.ts'
import { bestScores, clearedLevels, progress } from './progress.ts'
import { savedGames } from './saved-games.ts'

/** The built-in levels open one by one; a player's are all open. */
function isOpen(set: LevelSet, level: number, cleared: readonly number[]): boolean {
  return set !== BUILT_IN || level === 0 || cleared.includes(level - 1) || cleared.includes(level)
}

/** This level or, if it is locked, the nearest before it that is not. */
export function openLevelUpTo(set: LevelSet, level: number): number {
  const cleared = clearedLevels(set.id)
  return set.levels.findLastIndex((_, index) => index <= level && isOpen(set, index, cleared))
}

/** Fills the level screen with one set. */
export function listLevels(set: LevelSet, start: (set: LevelSet, level: number) => void, warning = ''): void {
  const cleared = clearedLevels(set.id)
  const switchTo = (other: LevelSet): void => {
    listLevels(other, start)
    element('sets').querySelector<HTMLElement>('[aria-pressed=true]')?.focus()
  }
  const tabs = levelSets().map((each) =>
    Object.assign(
      button(each.name, () => switchTo(each)),
      { ariaPressed: `${each.id === set.id}` },
    ),
  )
  element('sets').replaceChildren(...tabs)

  const [best] = bestScores(set.id)
  setText('standing', `${cleared.length} of ${set.levels.length} done${best ? ` · Best score ${best}` : ''}`)
  const next = Math.max(
    set.levels.findIndex((_, level) => !cleared.includes(level)),
    0,
  )
  const passed = progress().passed[set.id] ?? 0
  const items = document.createDocumentFragment()
  set.levels.forEach(({ name, author }, level) => {
    const choice = button(`${level + 1}. ${name}`, () => start(set, level))
    choice.disabled = !isOpen(set, level, cleared)
    choice.autofocus = level === next
    choice.classList.toggle('cleared', cleared.includes(level))
    const mark = cleared.includes(level) ? 'cleared' : level < passed && 'cleared or skipped'
    const notes = [set !== BUILT_IN && author, mark, choice.disabled && 'locked']
    choice.append(
      ' ',
      Object.assign(document.createElement('small'), { textContent: notes.filter(Boolean).join(' · ') }),
    )
    items.appendChild(document.createElement('li')).append(choice)
  })
  element('list').replaceChildren(items)

  const missing = missingBonuses(set.levels)
  setText('left-out', `${missing.length > 0 ? `Bonuses left out: ${missing.join(', ')}.` : ''} ${warning}`.trim())
  element('remove').hidden = set === BUILT_IN
  element('remove').onclick = async () => {
    if (!(await ask(questionOnRemoving(set), 'Remove'))) return
    removeLevelSet(set)
    switchTo(BUILT_IN)
  }
}

function questionOnRemoving({ id, name }: LevelSet): string {
  const hasGame = savedGames().some(({ setId }) => setId === id)
  return [
    `Remove the set "${name}" from this browser?`,
    hasGame ? 'You have a game in progress on it, which cannot be resumed until you open the same file again.' : '',
    lastRun()?.setId === id ? 'Your last run cannot be watched without it.' : '',
  ].join(' ')
}
