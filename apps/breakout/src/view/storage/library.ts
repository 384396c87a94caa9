import { localStore } from '@carom/engine/browser'
import classic from '../../levels/built-in.txt?raw'
import { CAMPAIGN_LEVELS } from '../../levels/campaign/index.ts'
import type { Level } from '../../levels/level.ts'
import { readLevels } from '../../levels/level-set.ts'
import { CLASSIC_ID } from '../../levels/marks.ts'

export interface LevelSet {
  readonly id: string
  readonly name: string
  readonly levels: readonly Level[]
}

export const CAMPAIGN: LevelSet = { id: 'campaign', name: 'Campaign', levels: CAMPAIGN_LEVELS }
export const BUILT_IN: readonly LevelSet[] = [
  CAMPAIGN,
  { id: CLASSIC_ID, name: 'Classic', levels: readLevels(classic) },
]

// Sets have a store of their own, so that one too large to keep does not stop scores from being kept.
const store = localStore('breakout-sets', { version: 1, defaults: { sets: [] as LevelSet[] } })
const unkept: LevelSet[] = []

export function levelSets(): LevelSet[] {
  const all = [...BUILT_IN, ...store.get().sets.filter(isSet), ...unkept]
  return all.filter(({ id }, at) => all.findIndex((set) => set.id === id) === at)
}

export function setWithId(id: string): LevelSet {
  const set = levelSets().find((set) => set.id === id)
  if (!set) throw new Error('It was played on a level set that is not here. Open that set first.')
  return set
}

/** Adds a set, unless it is there already. `isKept` is false if the browser has no room to keep it. */
export function addLevelSet(name: string, levels: readonly Level[]): { set: LevelSet; isKept: boolean } {
  const id = idOf(levels)
  const known = levelSets().find((set) => set.id === id)
  if (known) return { set: known, isKept: !unkept.includes(known) }

  const set = { id, name: unusedName(name), levels }
  const { sets } = store.get()
  const isKept = store.set({ sets: [...sets, set] })
  if (!isKept) {
    store.set({ sets })
    unkept.push(set)
  }
  return { set, isKept }
}

export function removeLevelSet({ id }: LevelSet): void {
  store.set({ sets: store.get().sets.filter((set) => set?.id !== id) })
  unkept.splice(0, unkept.length, ...unkept.filter((set) => set.id !== id))
}

/** A file that is edited and opened again is another set, with scores of its own. */
function unusedName(wanted: string): string {
  const taken = new Set(levelSets().map(({ name }) => name))
  let name = wanted
  for (let copy = 2; taken.has(name); copy++) name = `${wanted} (${copy})`
  return name
}

function isSet(set: LevelSet): boolean {
  return (
    Array.isArray(set?.levels) &&
    set.levels.length > 0 &&
    set.levels.every((level) => typeof level?.bricks === 'string' && typeof level.bonuses === 'string')
  )
}

/** The same levels get the same id, however their file was saved or named. */
function idOf(levels: readonly Level[]): string {
  let hash = 0
  for (const character of JSON.stringify(levels)) hash = (hash * 31 + character.charCodeAt(0)) % 1_000_000_000_039
  return hash.toString(36)
}
