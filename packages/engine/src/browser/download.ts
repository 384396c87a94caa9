import { checked, TEXT } from '../world/arguments.ts'

/** Safari reads the address some time after the click, and may first ask the user. */
const REVOKE_AFTER_MS = 60_000

/** Offers a text, such as a save or a recording, as a file to download. */
export function download(name: string, text: string): void {
  checked('The text to download', text, { ...TEXT, wanted: 'a string, so await a save first' })
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER_MS)
}
