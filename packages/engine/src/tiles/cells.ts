import type { Palette } from './tile.ts'

/** A chunk is a square of cells, 2 to this power on a side. */
export const CHUNK_BITS = 5
const SIDE = 1 << CHUNK_BITS
export const IN_CHUNK = SIDE - 1

/** A layer has at most this many columns, and as many rows. */
export const MOST_SIDE = 16_000

type Chunks = (Uint32Array | null)[]

/**
 * All of a layer's tiles, in the array that is its component's field. Snapshots share that rather than copy it, and
 * freeze it to say so. The next change then copies the chunk that it is in, and the two lists that lead there.
 */
export type Contents = readonly [
  {
    readonly palette: Palette
    readonly chunks: (Chunks | null)[]
    /** By what a cell holds: 1 if one ever has. It spares searches the reach of the rest, and changes no result. */
    used: Uint8Array
  },
]

/** A checksum is two sums below this, side by side in one number. */
const LANE = 0x400_0000

/** The lists and chunks that no snapshot has, for each `Contents` that none has. */
const unshared = new WeakMap<Contents, Set<object>>()

export function contentAt([{ chunks }]: Contents, column: number, row: number): number {
  const chunk = chunks[row >> CHUNK_BITS]?.[column >> CHUNK_BITS]
  return chunk ? chunk[((row & IN_CHUNK) << CHUNK_BITS) | (column & IN_CHUNK)] : 0
}

/** Reads so many cells of a row, from a column and in steps. */
export function readRow(
  contents: Contents,
  row: number,
  first: number,
  step: number,
  count: number,
  cells: Int32Array,
): void {
  const line = contents[0].chunks[row >> CHUNK_BITS] ?? []
  const start = (row & IN_CHUNK) << CHUNK_BITS
  for (let index = 0, column = first; index < count; index++, column += step) {
    const chunk = column >> CHUNK_BITS < line.length ? line[column >> CHUNK_BITS] : null
    cells[index] = chunk ? chunk[start | (column & IN_CHUNK)] : 0
  }
}

/**
 * Writes cells, and keeps their checksum: a sum with a term for each, so it is alike for alike cells however they came.
 */
export class CellWriter {
  readonly contents: Contents
  private readonly own: Set<object>
  private low: number
  private high: number
  private chunk: Uint32Array = new Uint32Array(0)
  private chunkColumn = -1
  private chunkRow = -1
  private hasCopiedUsed = false

  constructor(contents: Contents, checksum: number) {
    const own = Object.isFrozen(contents) ? undefined : unshared.get(contents)
    this.contents = own ? contents : [{ ...contents[0], chunks: [...contents[0].chunks] }]
    this.own = own ?? new Set()
    if (!own) unshared.set(this.contents, this.own)
    this.low = checksum % LANE
    this.high = Math.floor(checksum / LANE)
  }

  get checksum(): number {
    return (this.high & (LANE - 1)) * LANE + (this.low & (LANE - 1))
  }

  write(column: number, row: number, cell: number): void {
    if (column >> CHUNK_BITS !== this.chunkColumn || row >> CHUNK_BITS !== this.chunkRow)
      this.enter(column >> CHUNK_BITS, row >> CHUNK_BITS)
    const at = ((row & IN_CHUNK) << CHUNK_BITS) | (column & IN_CHUNK)
    const place = (row << 16) | column
    if (this.chunk[at] !== 0) this.count(place, this.chunk[at], -1)
    if (cell !== 0) this.count(place, cell, 1)
    this.chunk[at] = cell
    if (cell !== 0 && this.contents[0].used[cell] === 0) this.use(cell)
  }

  /** A new list tells the caches that it has changed. */
  private use(cell: number): void {
    const [layer] = this.contents
    if (!this.hasCopiedUsed) layer.used = layer.used.slice()
    this.hasCopiedUsed = true
    layer.used[cell] = 1
  }

  private count(place: number, cell: number, sign: number): void {
    this.low = (this.low + sign * mixed(mixed(place) + cell)) | 0
    this.high = (this.high + sign * mixed(mixed(~cell) ^ place)) | 0
  }

  private enter(column: number, row: number): void {
    const { own } = this
    const { chunks } = this.contents[0]
    let line = chunks[row]
    if (!line || !own.has(line)) line = [...(line ?? [])]
    let chunk = line[column]
    if (!chunk || !own.has(chunk)) chunk = chunk?.slice() ?? new Uint32Array(SIDE * SIDE)
    own.add(line).add(chunk)
    put(chunks, row, line)
    put(line, column, chunk)
    this.chunk = chunk
    this.chunkColumn = column
    this.chunkRow = row
  }
}

/** It leaves no holes, which would be slow to read. */
function put<Item>(list: (Item | null)[], index: number, item: Item): void {
  while (list.length < index) list.push(null)
  list[index] = item
}

/** Every bit of the result depends on every bit of the word. */
function mixed(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b)
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35)
  return twice ^ (twice >>> 16)
}
