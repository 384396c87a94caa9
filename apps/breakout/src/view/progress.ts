import { localStore } from '@carom/engine/browser'

const KEPT_SCORES = 5

/** A game in progress. */
export interface Unfinished {
  /** When it was begun, which tells it from a game in another tab. */
  readonly runId: number
  readonly setId: string
  readonly save: string
  readonly meter: number
}

export const progress = localStore('breakout', {
  version: 1,
  defaults: {
    muted: false,
    /** By the id of the level set. */
    scores: {} as Record<string, number[]>,
    levelsCleared: {} as Record<string, number>,
    unfinished: null as Unfinished | null,
  },
})

export function bestScores(setId: string): number[] {
  const scores = progress.get().scores[setId]
  return Array.isArray(scores) ? scores : []
}

export function noteScore(setId: string, score: number): void {
  const best = [...bestScores(setId), score].sort((a, b) => b - a).slice(0, KEPT_SCORES)
  if (score > 0) progress.set({ scores: { ...progress.get().scores, [setId]: best } })
}

export function levelsCleared(setId: string): number {
  return Number(progress.get().levelsCleared[setId]) || 0
}

export function noteCleared(setId: string, count: number): void {
  if (count > levelsCleared(setId)) progress.set({ levelsCleared: { ...progress.get().levelsCleared, [setId]: count } })
}

/** One with no points yet displaces no other, so a slip on Play loses nothing. False if the browser has no room. */
export function keepUnfinished(unfinished: Unfinished, score: number): boolean {
  const kept = progress.get().unfinished
  if (score === 0 && kept && kept.runId !== unfinished.runId) return true
  return progress.set({ unfinished })
}

export function forgetUnfinished(runId: number): void {
  if (progress.get().unfinished?.runId === runId) progress.set({ unfinished: null })
}
