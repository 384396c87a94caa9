// The list of the player's own levels.
import { tidied } from '../../levels/draft.ts'
import { type Level, nameOf } from '../../levels/level.ts'
import { readLevels, writeLevels } from '../../levels/level-set.ts'
import { BRICK_MARKS } from '../../levels/marks.ts'
import { button, create, element, setText } from '../dom.ts'
import { onChosen, read } from '../files.ts'
import { ask } from '../screens/ask.ts'
import { dropThumbnails, thumbnail } from '../screens/thumbnails.ts'
import { asMine, deleteLevel, keepLevels, type MyLevel, myLevels } from '../storage/my-levels.ts'
import { exportLevels } from './sharing.ts'

const MOST_IMPORTED = 500

interface ShelfListener {
  readonly edit: (mine: MyLevel) => void
  readonly play: (levels: readonly Level[]) => void
}

let listener: ShelfListener | undefined

export function showShelf(given: ShelfListener): void {
  listener = given
  fill()
  element<HTMLDialogElement>('shelf').showModal()
}

/** Adds the levels of an LBreakout2 file, but for any that are there already. */
export async function importFile(file: File): Promise<void> {
  try {
    const levels = readLevels((await read(file)).text).map(tidied)
    if (levels.length > MOST_IMPORTED) throw new Error(`It has over ${MOST_IMPORTED} levels, which is the limit.`)
    const known = new Set(myLevels().map(({ level }) => writeLevels([level])))
    const fresh = levels.filter((level) => !known.has(writeLevels([level])))
    fill(
      keepLevels(fresh.map(asMine))
        ? `Added ${fresh.length} of its ${levels.length}.`
        : 'This browser has no room for them.',
    )
  } catch (error) {
    fill(`Could not open ${file.name}. ${(error as Error).message}`)
  }
}

function fill(news = ''): void {
  const all = myLevels()
  const levels = all.map(({ level }) => level)
  dropThumbnails()
  element('mine').replaceChildren(...all.map(cardOf))
  setText('shelf-news', news || (all.length > 0 ? '' : 'The levels that you keep are listed here.'))
  Object.assign(element('play-all'), { disabled: all.length === 0, onclick: () => listener?.play(levels) })
  Object.assign(element('export-all'), { disabled: all.length === 0, onclick: () => exportLevels('My levels', levels) })
}

function cardOf(mine: MyLevel, at: number): HTMLElement {
  const name = nameOf(mine.level, at)
  const remove = async (): Promise<void> => {
    if (!(await ask(`Delete "${name}" for good?`, 'Delete'))) return
    deleteLevel(mine.id)
    fill()
    element('shelf').querySelector('button')?.focus()
  }
  const card = button(() => listener?.edit(mine), thumbnail(mine.level, BRICK_MARKS), create('b', {}, name))
  card.className = 'card'
  return create('div', {}, card, Object.assign(button(remove, 'Delete'), { ariaLabel: `Delete ${name}` }))
}

onChosen(element('import'), importFile)
