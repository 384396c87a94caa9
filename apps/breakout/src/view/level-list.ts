import { missingBonuses } from '../levels/level-set.ts'
import { element, setText } from './dom.ts'
import { BUILT_IN, type LevelSet, levelSets, removeLevelSet } from './library.ts'
import { levelsCleared } from './progress.ts'

/** Fills the level screen with one set. The built-in levels open one by one; a player's are all open. */
export function listLevels(set: LevelSet, start: (set: LevelSet, level: number) => void, warning = ''): void {
  const cleared = levelsCleared(set.id)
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

  const items = document.createDocumentFragment()
  set.levels.forEach(({ name, author }, index) => {
    const choice = button(`${index + 1}. ${name}`, () => start(set, index))
    choice.disabled = set === BUILT_IN && index > cleared
    choice.autofocus = index === cleared % set.levels.length
    const note = set === BUILT_IN ? (index < cleared ? 'cleared' : choice.disabled ? 'locked' : '') : author
    choice.append(' ', Object.assign(document.createElement('small'), { textContent: note }))
    items.appendChild(document.createElement('li')).append(choice)
  })
  element('list').replaceChildren(items)

  const missing = missingBonuses(set.levels)
  setText('left-out', `${missing.length > 0 ? `Bonuses left out: ${missing.join(', ')}.` : ''} ${warning}`.trim())
  element('remove').hidden = set === BUILT_IN
  element('remove').onclick = () => {
    if (!confirm(`Remove the set "${set.name}" from this browser?`)) return
    removeLevelSet(set)
    switchTo(BUILT_IN)
  }
}

function button(label: string, onclick: () => void): HTMLButtonElement {
  return Object.assign(document.createElement('button'), { type: 'button', textContent: label, onclick })
}
