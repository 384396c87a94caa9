import { ensureString } from 'ensure-string'

/** A run may be as large as the engine will save. */
const MOST_BYTES = { set: 5e6, run: 32e6 }

export function onChosen(input: HTMLInputElement, open: (file: File) => void): void {
  input.addEventListener('change', () => {
    const [file] = input.files ?? []
    // Or choosing the same file again, once it is mended, would do nothing.
    input.value = ''
    if (file) open(file)
  })
}

export function onDropped(open: (file: File) => void): void {
  window.addEventListener('dragover', (event) => event.preventDefault())
  window.addEventListener('drop', (event) => {
    event.preventDefault()
    const [file] = event.dataTransfer?.files ?? []
    if (file) open(file)
  })
}

/** A file is a saved run if it starts as JSON does, and otherwise a level set. */
export async function read(file: File): Promise<{ text: string; isRun: boolean }> {
  const isRun = /^\s*\{\s*"/.test(await textOf(file.slice(0, 64)))
  const most = isRun ? MOST_BYTES.run : MOST_BYTES.set
  if (file.size > most) throw new Error(`It is over ${most / 1e6} MB, which is the limit.`)
  return { text: await textOf(file), isRun }
}

/** LBreakout2 writes Latin-1, and today's editors UTF-8. */
async function textOf(file: Blob): Promise<string> {
  return ensureString(await file.arrayBuffer())
}
