import { localStore } from '@carom/engine/browser'

/** How a run ended, and its recording. */
export interface Outcome {
  readonly setId: string
  readonly won: boolean
  readonly score: number
  readonly level: number
  /** Whether it was the best score on its set when it ended. */
  readonly isBest?: boolean
  readonly recording: string
}

// It has a store of its own, so that the write of a run that is too long to fit fails alone.
const store = localStore('breakout-run', { version: 1, defaults: { run: null as Outcome | null } })

/** False while the last run is only in memory. */
export let isLastRunKept = true

/** The player's last finished run, in any tab. */
export function lastRun(): Outcome | undefined {
  const { run } = store.get()
  return typeof run?.recording === 'string' ? run : undefined
}

/** With no run, it tries again to store the last. */
export function keepLastRun(run?: Outcome): void {
  isLastRunKept = store.set(run ? { run } : {})
}
