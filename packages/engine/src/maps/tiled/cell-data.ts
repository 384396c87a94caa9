import { inflated } from '../../timeline/inflate.ts'
import { shown } from '../../world/wording.ts'
import type { RawLayer } from './schema.ts'

declare function atob(text: string): string

const MOST_GID = 0xffff_ffff
/** The most that zstd asks for when it does not know how much it is packing. */
const USUAL_WINDOW = 8 << 20

/** The global ids in a layer's or a chunk's data, of which there must be so many. */
export async function gidsIn(
  data: string | unknown[],
  { encoding, compression }: RawLayer,
  count: number,
): Promise<number[]> {
  const gids =
    typeof data !== 'string'
      ? data
      : encoding === 'base64'
        ? await binary(data, compression, count)
        : commaSeparated(data)
  if (gids.length !== count) throw new Error(`It has ${gids.length} cells, but its size calls for ${count}.`)
  for (let at = 0; at < count; at++) {
    const gid = gids[at]
    if (!(typeof gid === 'number' && gid === Math.floor(gid) && gid >= 0 && gid <= MOST_GID))
      throw new Error(`Its cell ${at} is ${shown(gid)}, which is not a tile's id.`)
  }
  return gids as number[]
}

/** What is no number stays text, for the error to show. */
function commaSeparated(text: string): unknown[] {
  return (text.match(/[^\s,]+/g) ?? []).map((cell) => (Number.isNaN(+cell) ? cell : +cell))
}

async function binary(text: string, compression: RawLayer['compression'], count: number): Promise<number[]> {
  const chunks = await unpacked(text, compression, 4 * count).catch((cause: Error) => {
    throw new Error(`Its ${compression || 'base 64'} data is damaged.`, { cause })
  })
  if (!chunks) throw new Error(`It has more than the ${count} cells that its size calls for.`)
  const bytes = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0))
  let end = 0
  for (const chunk of chunks) {
    bytes.set(chunk, end)
    end += chunk.length
  }
  const view = new DataView(bytes.buffer)
  const gids: number[] = []
  for (let at = 0; at + 4 <= end; at += 4) gids.push(view.getUint32(at, true))
  return gids
}

/** Gives up as soon as there are more than `most` bytes. */
async function unpacked(
  text: string,
  compression: RawLayer['compression'],
  most: number,
): Promise<Uint8Array[] | undefined> {
  const characters = atob(text)
  const bytes = new Uint8Array(characters.length)
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at)
  if (compression === '') return [bytes]
  if (compression === 'zstd') return unzstd(bytes, most)
  return inflated(bytes, compression === 'gzip' ? 'gzip' : 'deflate', most)
}

async function unzstd(bytes: Uint8Array, most: number): Promise<Uint8Array[] | undefined> {
  if (zstdWindow(bytes.subarray(0, 13)) > Math.max(2 * most, USUAL_WINDOW)) return undefined
  const { Decompress } = await import('fzstd')
  const chunks: Uint8Array[] = []
  let total = 0
  try {
    new Decompress((chunk) => {
      total += chunk.length
      if (total > most) throw new RangeError()
      chunks.push(chunk)
    }).push(bytes, true)
  } catch (error) {
    if (total <= most) throw error
  }
  return total > most ? undefined : chunks
}

/** The memory that a frame's header asks for: a window, or if it is one segment, all of its contents. */
function zstdWindow([, , , , flags, ...rest]: Iterable<number>): number {
  if (!(flags & 0x20)) return 1024 * (1 << Math.min(rest[0] >> 3, 30))
  return rest.slice(0, 1 << (flags >> 6)).reduceRight((size, byte) => 256 * size + byte, 0)
}
