// A level as the part of a link after the `#`: its LBreakout2 text, deflated, in URL-safe base 64.
import { hasBrickToBreak, type Level } from './level.ts'
import { readLevels, unknownBonuses, writeLevels } from './level-set.ts'

const VERSION = 1
/** In characters. Any level that the editor can make fits, and a link this short cannot inflate to a harmful size. */
export const LONGEST_LINK = 2000
/** LBreakout2 keeps this many characters of a name or an author. */
export const LONGEST_NAME = 31

export async function linkOf(level: Level): Promise<string> {
  const bytes = new Uint8Array(await piped(writeLevels([level]), new CompressionStream('deflate')).arrayBuffer())
  const base64 = btoa(String.fromCharCode(...bytes))
  return `v=${VERSION}&level=${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`
}

export function isLevelLink(hash: string): boolean {
  return /[#&](v|level)=/.test(hash)
}

/** A fault is an error that says what is wrong. */
export async function readLink(link: string): Promise<Level> {
  if (link.length > LONGEST_LINK) throw new Error(`It is too long: the limit is ${LONGEST_LINK} characters.`)
  const fields = new URLSearchParams(link)
  const version = Number(fields.get('v'))
  if (version > VERSION) throw new Error('It was made by a newer version of the game.')
  // A chat app may take trailing punctuation for part of the link.
  const [packed] = fields.get('level')?.match(/^[\w-]+/) ?? []
  if (version !== VERSION || !packed) throw new Error('It holds no level.')

  const text = await unpacked(packed).catch(() => {
    throw new Error('It is cut off or damaged. Ask for the whole link again.')
  })
  const [level, ...others] = readLevels(text)
  if (!level || others.length > 0) throw new Error('It holds more than one level.')
  if (Math.max(level.name.length, level.author.length) > LONGEST_NAME)
    throw new Error(`Its name or its author is over ${LONGEST_NAME} characters long.`)
  const [unknown] = unknownBonuses([level])
  if (unknown) throw new Error(`"${unknown}" is not a kind of bonus.`)
  if (!hasBrickToBreak(level)) throw new Error('Its level has no brick to break.')
  return level
}

async function unpacked(packed: string): Promise<string> {
  const bytes = Uint8Array.from(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0))
  return piped(bytes, new DecompressionStream('deflate')).text()
}

function piped(data: BlobPart, through: GenericTransformStream): Response {
  return new Response(new Blob([data]).stream().pipeThrough(through))
}
