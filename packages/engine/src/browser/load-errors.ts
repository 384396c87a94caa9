import { hideNotice, showNotice } from './notice.ts'

/** The part of Vite's `import.meta.hot` that is needed here. */
interface Hot {
  on(event: 'vite:beforeUpdate' | 'vite:afterUpdate', listener: (payload: { updates: readonly Update[] }) => void): void
}

interface Update {
  readonly type: string
  readonly acceptedPath: string
  readonly timestamp: number
}

let startup: 'pending' | 'failed' | 'done' = 'pending'
let latestUpdates: readonly Update[] = []

/**
 * Under Vite, says on the page why its code could not be loaded, and starts the page again at the next edit. A module
 * whose import is broken never runs, so call it from a script of its own, before the page's.
 */
export function showLoadErrors(hot: Hot): void {
  const onError = (event: Event): void => {
    if (startup === 'done' || !(event instanceof ErrorEvent || event.target instanceof HTMLScriptElement)) return
    startup = 'failed'
    if (!(event instanceof ErrorEvent)) watchFailedFiles()
    const cause = event instanceof ErrorEvent ? (event.error?.message ?? event.message) : 'A file could not be loaded.'
    showNotice(`The game could not start. ${cause}`)
  }
  window.addEventListener('error', onError, { capture: true })

  // Code that accepts an edit may throw before it gets as far as `hotReload`, and the update then never ends.
  let isUpdating = false
  window.addEventListener('unhandledrejection', ({ reason }) => {
    if (isUpdating) showNotice(`The edit was not applied. ${reason?.message ?? reason}`)
    isUpdating = false
  })
  hot.on('vite:afterUpdate', () => (isUpdating = false))
  hot.on('vite:beforeUpdate', ({ updates }) => {
    isUpdating = true
    latestUpdates = updates.filter(({ type }) => type === 'js-update')
    if (startup === 'failed') location.reload()
  })
}

/** Vite announces no edit to a file that has never compiled, but does reload the page for one that it has served raw. */
function watchFailedFiles(): void {
  for (const entry of performance.getEntriesByType('resource') as PerformanceResourceTiming[]) {
    const { origin, pathname } = new URL(entry.name)
    // Safari gives no status, so there every source file is taken.
    const mayHaveFailed = (entry.responseStatus ?? 500) >= 500 && /\.[jt]sx?$/.test(pathname)
    if (origin === location.origin && mayHaveFailed) void fetch(`${pathname}?raw`)
  }
}

export function noteStarted(): void {
  if (startup === 'failed') hideNotice()
  startup = 'done'
}

/** Vite keeps to itself why an edit did not load. Importing the same module again fails with the same error. */
export async function causeOfFailedUpdate(): Promise<string> {
  try {
    for (const { acceptedPath, timestamp } of latestUpdates)
      await import(/* @vite-ignore */ `${acceptedPath}?t=${timestamp}`)
  } catch (error) {
    return (error as Error).message
  }
  return 'The console says why.'
}
