import { localStore } from '@carom/engine/browser'
import { type Files, isFiles } from './files.ts'

const DEFAULTS: { files: Files } = { files: {} }

/** Someone's edits to one game, kept in the browser. It has every file, so it outlasts a change to the original. */
export class Draft {
  private readonly store: ReturnType<typeof localStore<typeof DEFAULTS>>

  constructor(name: string) {
    this.store = localStore(`arcade-draft:${name}`, { version: 1, defaults: DEFAULTS })
  }

  read(): Files | undefined {
    const { files } = this.store.get()
    return isFiles(files) ? files : undefined
  }

  /** False if the browser would not keep it. */
  write(files: Files | undefined): boolean {
    return this.store.set({ files: files ?? {} })
  }

  /** Calls the listener whenever another tab may have changed it. A tab that was asleep hears no `storage` event. */
  watch(listener: () => void): void {
    for (const type of ['storage', 'focus', 'pageshow']) addEventListener(type, listener)
  }
}
