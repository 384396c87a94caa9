const MOST_MILLISECONDS = 2000
/** Reading the clock takes longer than most loops' bodies. */
const PASSES_PER_LOOK = 16

export class EndlessLoop extends Error {
  constructor(
    readonly file: string,
    readonly line: number,
  ) {
    super(`This loop ran for ${MOST_MILLISECONDS / 1000} seconds, and was stopped.`)
  }
}

/**
 * Makes the function that every loop calls. It throws when neither the event loop nor `progress` has moved on for too
 * long. A seek in the inspector is one long task, but moves the tick.
 */
export function loopGuard(progress: () => unknown): (file: string, line: number) => void {
  let passes = 0
  let since: number | undefined
  let reached: unknown
  return (file, line) => {
    if (++passes < PASSES_PER_LOOK) return
    const now = performance.now()
    if (since === undefined) setTimeout(() => (since = undefined))
    if (since === undefined || progress() !== reached) [since, reached] = [now, progress()]
    // The count stays up, so a loop that catches this is stopped at its next pass.
    if (now - since > MOST_MILLISECONDS) throw new EndlessLoop(file, line)
    passes = 0
  }
}
