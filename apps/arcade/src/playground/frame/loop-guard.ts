const MOST_MILLISECONDS = 2000
/** For this last part of that time, each loop's passes are counted. */
const COUNTING_MILLISECONDS = 200
/** Reading the clock takes longer than most loops' bodies. */
const PASSES_PER_LOOK = 16

interface Loop {
  readonly file: string
  readonly line: number
}

export class EndlessLoop extends Error {
  constructor(readonly loop: Loop) {
    super(`This loop ran for ${MOST_MILLISECONDS / 1000} seconds, and was stopped.`)
  }
}

/**
 * Makes the function that every loop calls. It throws when neither the event loop nor `progress` has moved on for too
 * long. A seek in the inspector is one long task, but moves the tick.
 */
export function loopGuard(progress: () => unknown): (file: string, line: number) => void {
  let sinceLook = 0
  let since: number | undefined
  let reached: unknown
  const counted = new Map<string, Loop & { passes: number }>()
  return (file, line) => {
    if (++sinceLook < PASSES_PER_LOOK) return
    const now = performance.now()
    if (since === undefined) setTimeout(() => (since = undefined))
    if (since === undefined || progress() !== reached) {
      since = now
      reached = progress()
      counted.clear()
    }
    if (now - since < MOST_MILLISECONDS - COUNTING_MILLISECONDS) {
      sinceLook = 0
      return
    }
    const key = `${file}:${line}`
    counted.set(key, { file, line, passes: (counted.get(key)?.passes ?? 0) + 1 })
    // Of nested loops that are all still going round, the outermost has the fewest passes, and is the endless one.
    if (now - since > MOST_MILLISECONDS)
      throw new EndlessLoop([...counted.values()].reduce((a, b) => (b.passes < a.passes ? b : a)))
  }
}
