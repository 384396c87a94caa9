import { Box } from '../geometry/box.ts'
import type { Cell, FoundPieces, TileGrid } from '../shapes/tile-shapes.ts'
import type { Entity } from '../world/entity.ts'
import { CHUNK_BITS, IN_CHUNK } from './cells.ts'
import { contentsOf, type LayerStore, lastOf } from './fields.ts'
import { type PalettePieces, piecesOf } from './palette-pieces.ts'

/** Finds one layer's collision pieces. It reads the cells at each search, so there is no index to keep up. */
export class LayerGrid implements TileGrid {
  readonly tileWidth: number
  readonly tileHeight: number
  readonly bounds = new Box()
  readonly roles: number
  private readonly pieces: PalettePieces
  private readonly perWidth: number
  private readonly perHeight: number
  private readonly lastColumn: number
  private readonly lastRow: number
  /** Of the kinds of tile that it holds: the list, the box that holds their pieces, and the set of their roles. */
  private used: Uint8Array | undefined
  private extent = new Box()
  private roleSet = 0

  constructor(
    private readonly store: LayerStore,
    readonly entity: Entity,
  ) {
    this.tileWidth = store.tileWidth[entity]
    this.tileHeight = store.tileHeight[entity]
    this.perWidth = 1 / this.tileWidth
    this.perHeight = 1 / this.tileHeight
    this.lastColumn = lastOf(store.columns[entity])
    this.lastRow = lastOf(store.rows[entity])
    this.pieces = piecesOf(contentsOf(store, entity)[0].palette, this.tileWidth, this.tileHeight)
    this.roles = this.tileWidth * this.tileHeight > 0 ? this.pieces.allRoles : 0
    Object.assign(this.bounds, this.pieces.extent)
    this.bounds.right += this.lastColumn * this.tileWidth
    this.bounds.bottom += this.lastRow * this.tileHeight
  }

  get isCurrent(): boolean {
    const { store, entity } = this
    return (
      this.pieces.palette === contentsOf(store, entity)[0].palette &&
      this.tileWidth === store.tileWidth[entity] &&
      this.tileHeight === store.tileHeight[entity] &&
      this.lastColumn === lastOf(store.columns[entity]) &&
      this.lastRow === lastOf(store.rows[entity])
    )
  }

  search(box: Box, roleSet: number, found: FoundPieces): void {
    const { chunks, used } = contentsOf(this.store, this.entity)[0]
    if (used !== this.used) this.noteUsed(used)
    if ((roleSet & this.roleSet) === 0 || !this.bounds.meets(box)) return
    const { perWidth, perHeight, extent } = this
    const { roles } = this.pieces
    // Local copies: V8 would reload an imported constant in every iteration.
    const bits = CHUNK_BITS
    const mask = IN_CHUNK
    const left = Math.max(Math.ceil((box.left - extent.right) * perWidth), 0) | 0
    const top = Math.max(Math.ceil((box.top - extent.bottom) * perHeight), 0) | 0
    const right = Math.min(Math.floor((box.right - extent.left) * perWidth), this.lastColumn) | 0
    const bottom = Math.min(Math.floor((box.bottom - extent.top) * perHeight), this.lastRow) | 0
    for (let row = top; row <= bottom && row >> bits < chunks.length; row++) {
      const line = chunks[row >> bits]
      const start = (row & mask) << bits
      for (let from = left; line && from <= right && from >> bits < line.length; from = (from | mask) + 1) {
        const chunk = line[from >> bits]
        for (let column = from, last = Math.min(from | mask, right); chunk && column <= last; column++) {
          const cell = chunk[start | (column & mask)]
          if (cell !== 0 && (roleSet >> roles[cell]) & 1) this.addPieces(cell, column, row, box, found)
        }
      }
    }
  }

  /** The box that any tile in a cell keeps within. */
  boundsAt({ column, row }: Cell): Box {
    return new Box().copy(this.pieces.extent).sweep(column * this.tileWidth, row * this.tileHeight, 0, 0)
  }

  private noteUsed(used: Uint8Array): void {
    this.used = used
    this.extent = this.pieces.extentOf(used)
    this.roleSet = this.pieces.roles.reduce((set, roles, cell) => set | ((used[cell] ?? 0) << roles), 0)
  }

  private addPieces(cell: number, column: number, row: number, box: Box, found: FoundPieces): void {
    const pieces = this.pieces.of(cell)
    const x = column * this.tileWidth
    const y = row * this.tileHeight
    for (let index = 0; index < pieces.length; index++) {
      const { left, top, right, bottom } = pieces[index].bounds
      if (x + right >= box.left && x + left <= box.right && y + bottom >= box.top && y + top <= box.bottom)
        found.add(this, column, row, pieces[index])
    }
  }
}
