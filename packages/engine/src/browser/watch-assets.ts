import type { Bundle } from './assets/sheet.ts'
import { hideNotice, showNotice } from './notice.ts'
import type { Session } from './session.ts'

const MILLISECONDS_BETWEEN_LOOKS = 500

/** Applies edits to a game's maps. Vite says nothing of the files in public/, so this asks the server about them. */
export function watchAssets(session: Session): void {
  for (const asset of Object.values(session.assets)) if ('reread' in asset) void watch(session, asset)
}

async function watch(session: Session, bundle: Bundle): Promise<void> {
  const versions = new Map<string, string>()
  let hasFailed = false
  while (!session.signal.aborted) {
    const urls = document.hidden ? [] : [...bundle.urls]
    const found = await Promise.all(urls.map(versionOf))
    const hasChanged = urls.some((url, at) => found[at] && (versions.get(url) ?? found[at]) !== found[at])
    for (const [at, version] of found.entries()) if (version) versions.set(urls[at], version)
    try {
      const apply = hasChanged ? await bundle.reread() : undefined
      if (apply && !session.signal.aborted) {
        apply(session.world)
        session.noteAssets()
        session.clearFailure()
        if (hasFailed) hideNotice()
        hasFailed = false
      }
    } catch (error) {
      hasFailed = true
      showNotice(`The edit was not applied. ${(error as Error).message}`)
    }
    await new Promise((resolve) => setTimeout(resolve, MILLISECONDS_BETWEEN_LOOKS))
  }
}

/** There is none while the server is away. */
async function versionOf(url: string): Promise<string | undefined> {
  const response = await fetch(url, { method: 'HEAD', cache: 'no-store' }).catch(() => undefined)
  return (
    response &&
    [response.status, ...['etag', 'last-modified', 'content-length'].map((name) => response.headers.get(name))].join()
  )
}
