import { localStore } from '@carom/engine/browser'
import { CLASSIC_ID } from '../../levels/marks.ts'
import { BUILT_IN, type LevelSet } from './library.ts'

const KEPT_SCORES = 5

/** A game in progress. */
export interface SavedGame {
  /** When it was begun, which tells it from every other game. */
  readonly runId: number
  /** Rises with each save, which tells a tab that another has played on. */
  readonly revision: number
  readonly setId: string
  readonly save: string
  readonly meter: number
  /** Version 1 has it only inside the save. */
  readonly score?: number
}

/** The most points that a level has given, and whether it has been cleared with no ball lost. */
interface LevelRecord {
  readonly best: number
  readonly isFlawless: boolean
}

const DEFAULTS = {
  muted: false,
  musicVolume: 0.8,
  effectsVolume: 1,
  /** The id of the set that was last played. */
  lastSet: '',
  /** The best scores, and the levels that have been cleared, by the id of the level set. */
  scores: {} as Record<string, number[]>,
  cleared: {} as Record<string, number[]>,
  /** By set, and then by level. */
  records: {} as Record<string, Record<number, LevelRecord>>,
  /** How many of a set's first levels version 1 counted without knowing whether they were cleared or skipped. */
  passed: {} as Record<string, number>,
  /** The last played first. There are several only when they were begun in different tabs. */
  games: [] as SavedGame[],
  /** The `runId` of each game that has lately ended, so that a tab which still has one does not bring it back. */
  ended: [] as number[],
}

type Progress = typeof DEFAULTS

const store = localStore('breakout', { version: 2, defaults: DEFAULTS, migrate: fromVersion1 })

/** False while there are changes that the browser has had no room for. */
export let isProgressKept = true

export const progress = store.get

export function changeProgress(changes: Partial<Progress>): void {
  isProgressKept = store.set(changes)
}

/** Version 1 had one game in progress, and only the furthest level cleared. In a player's set, any can be skipped. */
function fromVersion1({ levelsCleared, unfinished, ...rest }: Record<string, unknown>): Partial<Progress> {
  const counts = Object.entries(levelsCleared ?? {}).map(([id, count]) => [id, Number(count) || 0] as const)
  const levelsOf = (id: string, count: number): number[] =>
    Array.from({ length: count }, (_, level) => level).slice(id === CLASSIC_ID ? 0 : -1)
  return {
    ...rest,
    cleared: Object.fromEntries(counts.map(([id, count]) => [id, levelsOf(id, count)])),
    passed: Object.fromEntries(counts),
    games: unfinished ? [{ runId: 0, ...unfinished, revision: 0 } as SavedGame] : [],
  }
}

const listIn = (list: unknown): number[] => (Array.isArray(list) ? list : [])

export function bestScores(setId: string): number[] {
  return listIn(progress().scores[setId])
}

/** Every set's best scores, with one more. */
export function scoresWith(setId: string, score: number): Progress['scores'] {
  const best = [...bestScores(setId), score].sort((a, b) => b - a).slice(0, KEPT_SCORES)
  return { ...progress().scores, ...(score > 0 && { [setId]: best }) }
}

export function clearedLevels(setId: string): number[] {
  return listIn(progress().cleared[setId])
}

export function noteCleared(setId: string, level: number): void {
  const levels = clearedLevels(setId)
  if (!levels.includes(level)) changeProgress({ cleared: { ...progress().cleared, [setId]: [...levels, level] } })
}

export function noteRecord(setId: string, level: number, points: number, isFlawless: boolean): void {
  const { records } = progress()
  const old = records[setId]?.[level]
  const record = { best: Math.max(points, old?.best ?? 0), isFlawless: isFlawless || old?.isFlawless === true }
  changeProgress({ records: { ...records, [setId]: { ...records[setId], [level]: record } } })
}

/** The built-in levels open one by one; a player's are all open. */
export function isOpen(set: LevelSet, level: number, cleared: readonly number[]): boolean {
  return !BUILT_IN.includes(set) || level === 0 || cleared.includes(level - 1) || cleared.includes(level)
}

/** This level or, if it is locked, the nearest before it that is not. */
export function openLevelUpTo(set: LevelSet, level: number): number {
  const cleared = clearedLevels(set.id)
  return set.levels.findLastIndex((_, index) => index <= level && isOpen(set, index, cleared))
}

/** The first that has yet to be cleared or, with none, the first of all. */
export function nextLevelOf({ id, levels }: LevelSet): number {
  const cleared = clearedLevels(id)
  return Math.max(
    levels.findIndex((_, level) => !cleared.includes(level)),
    0,
  )
}
