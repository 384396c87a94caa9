import { ensureString } from 'ensure-string'

const MOST_FILE_BYTES = 5e6

/** Calls `open` for a file that is chosen in an input or dropped anywhere on the page. */
export function onFile(input: HTMLInputElement, open: (file: File) => void): void {
  input.addEventListener('change', () => {
    const [file] = input.files ?? []
    // Or choosing the same file again, once it is mended, would do nothing.
    input.value = ''
    if (file) open(file)
  })
  window.addEventListener('dragover', (event) => event.preventDefault())
  window.addEventListener('drop', (event) => {
    event.preventDefault()
    const [file] = event.dataTransfer?.files ?? []
    if (file) open(file)
  })
}

/** LBreakout2 writes Latin-1, and today's editors UTF-8. */
export async function textOf(file: File): Promise<string> {
  if (file.size > MOST_FILE_BYTES) throw new Error(`It is over ${MOST_FILE_BYTES / 1e6} MB, which is the limit.`)
  return ensureString(await file.arrayBuffer())
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  URL.revokeObjectURL(href)
}
