import { checked } from '../world/arguments.ts'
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

const POLL_MS = 500

let startup: 'pending' | 'failed' | 'done' = 'pending'
let latestUpdates: readonly Update[] = []

/**
 * Under Vite, says on the page why its code could not be loaded, and starts the page again at the next edit. A module
 * whose import is broken never runs, so call it from a script of its own, before the page's.
 */
export function showLoadErrors(hot: Hot): void {
  checked('What showLoadErrors was given', hot, {
    wanted: 'import.meta.hot',
    accepts: () => typeof hot?.on === 'function',
  })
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

/** Vite announces no edit to a file that has never compiled, so the page looks for one itself. */
function watchFailedFiles(): void {
  for (const entry of performance.getEntriesByType('resource') as PerformanceResourceTiming[]) {
    const { origin, pathname } = new URL(entry.name)
    // Safari gives no status, so there each of the project's own files is watched.
    const mayHaveFailed = (entry.responseStatus ?? 500) >= 500 && /^\/(?!@|node_modules).*\.[jt]sx?$/.test(pathname)
    if (origin === location.origin && mayHaveFailed) void reloadOnEdit(pathname)
  }
}

async function reloadOnEdit(path: string): Promise<void> {
  // A POST gets the file as it is. A GET would compile it, and report its error again each time.
  const read = async (): Promise<string> => (await fetch(path, { method: 'POST' })).text()
  const broken = await read()
  while ((await read().catch(() => broken)) === broken) await new Promise((resolve) => setTimeout(resolve, POLL_MS))
  location.reload()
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
  return latestUpdates.length > 0 ? 'The file loads, but no longer exports the game.' : 'The console says why.'
}
