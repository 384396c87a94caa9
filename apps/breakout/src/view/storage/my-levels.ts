// The levels that the player has made, and the one that is in the editor.
import { localStore } from '@carom/engine/browser'
import { BLANK } from '../../levels/draft.ts'
import { EMPTY_GRID, type Level } from '../../levels/level.ts'

/** A draft has the `id` of the kept level that it is a version of, or that it will be kept as. */
export interface MyLevel {
  readonly id: number
  readonly level: Level
}

// The draft has a store of its own, so that it is kept even when the list has no room to grow.
const drafts = localStore('breakout-draft', { version: 1, defaults: { draft: null as MyLevel | null } })
const store = localStore('breakout-levels', { version: 1, defaults: { levels: [] as MyLevel[] } })

export function asMine(level: Level): MyLevel {
  return { id: Math.random(), level }
}

export function storedDraft(): MyLevel {
  const { draft } = drafts.get()
  return draft && isValid(draft) ? draft : { id: 0, level: BLANK }
}

export function myLevels(): MyLevel[] {
  return store.get().levels.filter(isValid)
}

/** False if the browser has no room. */
export function storeDraft(draft: MyLevel): boolean {
  return drafts.set({ draft })
}

/** Each takes the place of the level with its id, or else goes at the end. With no room for all, none is kept. */
export function keepLevels(kept: readonly MyLevel[]): boolean {
  const { levels } = store.get()
  const all = new Map([...levels, ...kept].map((mine) => [mine?.id, mine]))
  const isKept = store.set({ levels: [...all.values()] })
  if (!isKept) store.set({ levels })
  return isKept
}

export function deleteLevel(id: number): void {
  store.set({ levels: store.get().levels.filter((mine) => mine?.id !== id) })
}

function isValid(mine: MyLevel): boolean {
  const { name, author, bricks, bonuses } = mine?.level ?? {}
  const isText = [name, author, bricks, bonuses].every((field) => typeof field === 'string')
  return isText && bricks.length === EMPTY_GRID.length && bonuses.length === EMPTY_GRID.length
}
