import { CHAPTERS, chapterOf, LEVELS_PER_CHAPTER } from '../../levels/campaign/index.ts'
import { hasBrickToBreak, nameOf } from '../../levels/level.ts'
import { unknownBonuses } from '../../levels/level-set.ts'
import { CLASSIC_ID, legendOf } from '../../levels/marks.ts'
import { button, create, element, setText, show } from '../dom.ts'
import { lastRun } from '../storage/last-run.ts'
import { BUILT_IN, CAMPAIGN, type LevelSet, levelSets, removeLevelSet } from '../storage/library.ts'
import { bestScores, clearedLevels, isOpen, nextLevelOf, progress } from '../storage/progress.ts'
import { savedGames } from '../storage/saved-games.ts'
import { ask } from './ask.ts'
import { dropThumbnails, thumbnail } from './thumbnails.ts'

type Start = (set: LevelSet, level: number) => void

export function lastSetPlayed(): LevelSet {
  const id = progress().lastSet || (savedGames()[0]?.setId ?? lastRun()?.setId)
  return levelSets().find((set) => set.id === id) ?? CAMPAIGN
}

export function showLevels(set: LevelSet, start: Start, warning = ''): void {
  list(set, start, warning)
  show('levels')
  element('sets').querySelector('[aria-pressed=true]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
}

function list(set: LevelSet, start: Start, warning = ''): void {
  const switchTo = (other: LevelSet): void => {
    list(other, start)
    element('list').scrollTop = 0
    element('sets').querySelector<HTMLElement>('[aria-pressed=true]')?.focus()
  }
  const tabs = levelSets().map((each) =>
    Object.assign(
      button(() => switchTo(each), each.name),
      { ariaPressed: `${each.id === set.id}` },
    ),
  )
  element('sets').replaceChildren(...tabs)
  element('list').replaceChildren(cardsOf(set, start))

  const [best] = bestScores(set.id)
  const unknown = unknownBonuses(set.levels).map((mark) => `"${mark}"`)
  setText(
    'standing',
    `${clearedLevels(set.id).length} of ${set.levels.length} done${best ? ` · Best score ${best}` : ''}`,
  )
  setText(
    'left-out',
    `${unknown.length > 0 ? `Unknown bonuses are left out: ${unknown.join(', ')}.` : ''} ${warning}`.trim(),
  )
  element('remove').hidden = BUILT_IN.includes(set)
  element('remove').onclick = async () => {
    if (!(await ask(questionOnRemoving(set), 'Remove'))) return
    removeLevelSet(set)
    switchTo(CAMPAIGN)
  }
}

function cardsOf(set: LevelSet, start: Start): DocumentFragment {
  const { passed, records } = progress()
  const [cleared, next] = [clearedLevels(set.id), nextLevelOf(set)]
  const cards = document.createDocumentFragment()
  dropThumbnails()
  for (const [at, level] of set.levels.entries()) {
    const record = records[set.id]?.[at]
    const isLocked = !isOpen(set, at, cleared)
    const mark = isLocked ? 'locked' : record?.isFlawless ? 'flawless' : cleared.includes(at) ? 'cleared' : ''
    const notes = [
      !BUILT_IN.includes(set) && level.author,
      mark || (at < (passed[set.id] ?? 0) && 'cleared or skipped'),
      !hasBrickToBreak(level) && 'nothing to break',
    ]
    const card = button(
      () => start(set, at),
      thumbnail(level, legendOf(set.id === CLASSIC_ID), chapterOf(at)),
      create('b', {}, `${at + 1}. ${nameOf(level, at)}`),
      create('small', {}, notes.filter(Boolean).join(' · ')),
      record ? create('em', {}, `Best ${record.best}`) : '',
    )
    if (set === CAMPAIGN && at % LEVELS_PER_CHAPTER === 0)
      cards.append(create('h3', {}, CHAPTERS[chapterOf(at)]?.name ?? ''))
    cards.append(Object.assign(card, { className: `card ${mark}`, disabled: isLocked, autofocus: at === next }))
  }
  return cards
}

function questionOnRemoving({ id, name }: LevelSet): string {
  const hasGame = savedGames().some(({ setId }) => setId === id)
  return [
    `Remove the set "${name}" from this browser?`,
    hasGame ? 'You have a game in progress on it, which cannot be resumed until you open the same file again.' : '',
    lastRun()?.setId === id ? 'Your last run cannot be watched without it.' : '',
  ].join(' ')
}
