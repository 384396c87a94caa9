import { type Level, nameOf } from '../../levels/level.ts'
import { BRICK_MARKS } from '../../levels/marks.ts'
import { element, setText, show, shownScreen } from '../dom.ts'
import { thumbnail } from './thumbnails.ts'

/** Offers the level of a link. Nothing is stored until the player chooses. */
export function showShared(level: Level, next: Record<'play' | 'edit', () => void>): void {
  setText('shared-name', nameOf(level))
  setText('shared-author', level.author && `By ${level.author}`)
  element('shared-picture').replaceChildren(thumbnail(level, BRICK_MARKS))
  element('shared-play').onclick = next.play
  element('shared-edit').onclick = next.edit
  show('shared')
}

// Once it has been answered, a reload should not offer it again.
element('shared').addEventListener(
  'close',
  () => shownScreen() === 'shared' || history.replaceState(null, '', location.pathname + location.search),
)
