import { Box } from '../geometry/box.ts'
import { ShapeTable } from '../shapes/shape-table.ts'
import { boundsOfPiece, decodePiece, middleOfPiece } from '../shapes/tile-piece.ts'
import type { Piece } from '../shapes/tile-shapes.ts'
import { type Palette, rolesOf, shapesOf } from './tile.ts'

type BoundedPiece = Piece & { readonly bounds: Box }

/**
 * The shapes of a palette's tiles in cells of one size, from the top left of a cell. Each is decoded when it is first
 * met.
 */
export class PalettePieces {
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
      const { x, y } = middleOfPiece(shape)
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

const decoded = new WeakMap<Palette, PalettePieces>()

export function piecesOf(palette: Palette, width: number, height: number): PalettePieces {
  const known = decoded.get(palette)
  const pieces = known?.width === width && known.height === height ? known : new PalettePieces(palette, width, height)
  decoded.set(palette, pieces)
  return pieces
}
