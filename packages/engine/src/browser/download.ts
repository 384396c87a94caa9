import { checked, TEXT } from '../world/arguments.ts'

/** Safari reads the address some time after the click, and may first ask the user. */
const REVOKE_AFTER_MS = 60_000

/** Offers a text, such as a save or a recording, or a blob as a file to download. */
export function download(name: string, content: string | Blob): void {
  if (!(content instanceof Blob))
    checked('The text to download', content, { ...TEXT, wanted: 'a string, so await a save first' })
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER_MS)
}
