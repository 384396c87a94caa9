import { hideNotice, showNotice } from './notice.ts'

/** The part of Vite's `import.meta.hot` that is needed here. */
interface Hot {
  on(event: 'vite:beforeUpdate', listener: (payload: { updates: readonly Update[] }) => void): void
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
    const cause = event instanceof ErrorEvent ? (event.error?.message ?? event.message) : 'A file could not be loaded.'
    showNotice(`The game could not start. ${cause}`)
  }
  window.addEventListener('error', onError, { capture: true })
  hot.on('vite:beforeUpdate', ({ updates }) => {
    latestUpdates = updates.filter(({ type }) => type === 'js-update')
    if (startup === 'failed') location.reload()
  })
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
