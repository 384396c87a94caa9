// The ways out of the editor for a level: a file, or a link.
import { download } from '@carom/engine/browser'
import type { Level } from '../../levels/level.ts'
import { writeLevels } from '../../levels/level-set.ts'
import { linkOf } from '../../levels/link.ts'
import { element, onClicks, setText } from '../dom.ts'

const field = element<HTMLInputElement>('link')

/** LBreakout2 takes a file's whole name as the set's, so it has no extension. */
export function exportLevels(name: string, levels: readonly Level[]): void {
  download(name.replace(/[^\p{L}\p{N}]+/gu, '_').replace(/^_|_$/g, '') || 'Untitled', writeLevels(levels))
}

export async function showLink(level: Level): Promise<void> {
  field.value = new URL(`#${await linkOf(level)}`, location.origin + location.pathname).href
  setText('copied', '')
  element<HTMLDialogElement>('sharing').showModal()
}

async function copy(): Promise<void> {
  field.select()
  try {
    await navigator.clipboard.writeText(field.value)
    setText('copied', 'Copied.')
  } catch {
    setText('copied', 'The browser would not copy it. It is selected, for you to copy.')
  }
}

onClicks({ '#copy': copy })
