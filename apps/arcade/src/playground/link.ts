// A game's files as the part of a link after the `#`: JSON, deflated, in URL-safe base 64.
import { type Files, isFiles, LONGEST_CODE, lengthOf } from './files.ts'

const VERSION = 1
/** In characters. The largest game in the arcade takes about a third of it. */
export const LONGEST_LINK = 40_000

export function isCodeLink(hash: string): boolean {
  return /[#&](v|code)=/.test(hash)
}

export async function linkOf(files: Files): Promise<string> {
  checkLength(files)
  const bytes = new Uint8Array(await piped(JSON.stringify(files), new CompressionStream('deflate')).arrayBuffer())
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
  return checkedLink(`v=${VERSION}&code=${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`)
}

/** The `id` tells one link's code from another's. A fault is an error that says what is wrong. */
export async function readLink(link: string): Promise<{ files: Files; id: string }> {
  const fields = new URLSearchParams(checkedLink(link))
  const version = Number(fields.get('v'))
  if (version > VERSION) throw new Error('It was made by a newer version of the arcade.')
  // A chat may leave the end of its sentence on a link.
  const [packed] = fields.get('code')?.match(/^[\w-]+/) ?? []
  if (version !== VERSION || !packed) throw new Error('It holds no code.')

  const files = await unpacked(packed).catch(() => {
    throw new Error('It is cut off or damaged. Ask for the whole link again.')
  })
  if (!isFiles(files)) throw new Error('It does not hold the files of a game.')
  checkLength(files)
  // Deflate ends with a checksum of all that it holds.
  return { files, id: `${packed.length}-${packed.slice(-16)}` }
}

function checkedLink(link: string): string {
  if (link.length <= LONGEST_LINK) return link
  throw new Error(`It is ${link.length} characters long, and a link may have ${LONGEST_LINK}.`)
}

function checkLength(files: Files): void {
  if (lengthOf(files) > LONGEST_CODE) throw new Error(`Its code is over the limit of ${LONGEST_CODE} characters.`)
}

async function unpacked(packed: string): Promise<unknown> {
  const bytes = Uint8Array.from(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0))
  return piped(bytes, new DecompressionStream('deflate')).json()
}

function piped(data: BlobPart, through: GenericTransformStream): Response {
  return new Response(new Blob([data]).stream().pipeThrough(through))
}
