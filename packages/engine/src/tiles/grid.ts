import { Box } from '../geometry/box.ts'
import { ShapeTable } from '../shapes/shape-table.ts'
import { boundsOfPiece, decodePiece, middleOf } from '../shapes/tile-piece.ts'
import type { Cell, FoundPieces, Piece, TileGrid } from '../shapes/tile-shapes.ts'
import type { Entity } from '../world/entity.ts'
import { CHUNK_BITS, IN_CHUNK } from './cells.ts'
import { contentsOf, type LayerStore, lastOf } from './fields.ts'
import { type Palette, rolesOf, shapesOf } from './tile.ts'

type BoundedPiece = Piece & { readonly bounds: Box }

/**
 * The shapes of a palette's tiles in cells of one size, from the top left of a cell. Each is decoded when it is first
 * met.
 */
class Pieces {
  /** Both by what a cell holds. */
  readonly roles: Uint8Array
  private readonly byCell: (readonly BoundedPiece[] | undefined)[]
  readonly allRoles: number
  readonly extent: Box
  private readonly shapes = new ShapeTable()
  private count = 0

  constructor(
    readonly palette: Palette,
    readonly width: number,
    readonly height: number,
  ) {
    this.roles = Uint8Array.from([0, ...palette.map(rolesOf)])
    this.allRoles = this.roles.reduce((all, roles) => all | roles)
    this.byCell = Array.from(this.roles, () => undefined)
    this.extent = this.extentOf(this.roles)
  }

  /** The box that holds the pieces of the tiles that are not 0 in a list. Some reach out of their cells. */
  extentOf(wanted: Uint8Array): Box {
    const extent = new Box().empty()
    this.palette.forEach((tile, index) => {
      if (wanted[index + 1] === 0 || this.roles[index + 1] === 0) return
      for (const shape of shapesOf(tile, this.width, this.height)) extent.include(this.fromCorner(boundsOfPiece(shape)))
    })
    return extent
  }

  of(cell: number): readonly BoundedPiece[] {
    return this.byCell[cell] ?? this.decode(cell)
  }

  private decode(cell: number): readonly BoundedPiece[] {
    const { shapes, width, height } = this
    const pieces = shapesOf(this.palette[cell - 1], width, height).map((shape, index) => {
      const row = this.count++
      const { x, y } = middleOf(shape)
      const bounds = this.fromCorner(boundsOfPiece(shape))
      decodePiece(shape, shapes, row)
      return { shapes, row, index, roles: this.roles[cell], x: x + width / 2, y: y + height / 2, bounds }
    })
    this.byCell[cell] = pieces
    return pieces
  }

  private fromCorner(box: Box): Box {
    box.left += this.width / 2
    box.right += this.width / 2
    box.top += this.height / 2
    box.bottom += this.height / 2
    return box
  }
}

const decoded = new WeakMap<Palette, Pieces>()

function piecesOf(palette: Palette, width: number, height: number): Pieces {
  const known = decoded.get(palette)
  const pieces = known?.width === width && known.height === height ? known : new Pieces(palette, width, height)
  decoded.set(palette, pieces)
  return pieces
}

/** It reads the cells as they are at each search, so it has no index to keep up. */
export class Grid implements TileGrid {
  readonly tileWidth: number
  readonly tileHeight: number
  readonly bounds = new Box()
  readonly roles: number
  private readonly pieces: Pieces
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
    // V8 would fetch an import anew at every turn of the loop.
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
