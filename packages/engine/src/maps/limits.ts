import { MOST_SIDE } from '../tiles/cells.ts'

export const MOST_FILE_BYTES = 100e6
const MOST_CELLS = 32e6
const MOST_TILES = 250_000

/** Adds up what a map says that it holds, so that one that is too large is refused before any of it is unpacked. */
export class Limits {
  private cells = 0
  private tiles = 0

  addCells(count: number): void {
    this.cells += count
    if (this.cells > MOST_CELLS) throw new Error(`Its layers have over ${MOST_CELLS / 1e6} million cells in all.`)
  }

  addTiles(count: number): void {
    this.tiles += count
    if (this.tiles > MOST_TILES) throw new Error(`It has over ${MOST_TILES} kinds of tile.`)
  }
}

export function checkSides(columns: number, rows: number): void {
  if (Math.max(columns, rows) > MOST_SIDE)
    throw new Error(`It is ${columns}x${rows} tiles, and the limit is ${MOST_SIDE} on a side.`)
}
