import { HitArea, Solid } from '../components/roles.ts'
import { HIT_AREA, SOLID } from '../shapes/tile-shapes.ts'
import type { Part, Values } from '../world/component.ts'
import { CellWriter, MOST_SIDE } from './cells.ts'
import { cellFor, legendOf, type TileKey } from './legend.ts'
import type { Palette } from './tile.ts'
import { TileLayer } from './tile-layer.ts'

/** Fills a new layer's cells. */
export class LayerBuilder {
  private readonly writer: CellWriter

  constructor(
    private readonly palette: Palette,
    private readonly columns: number,
    private readonly rows: number,
  ) {
    if (Math.max(columns, rows) > MOST_SIDE)
      throw new Error(`A layer has at most ${MOST_SIDE} tiles on a side, but this one is ${columns}x${rows}.`)
    this.writer = new CellWriter(
      [{ palette, chunks: [], used: new Uint8Array(palette.length + 1) }],
      legendOf(palette).checksum,
    )
  }

  /** Writes so many keys, from an index on, rightwards from a cell. */
  writeRow(column: number, row: number, keys: ArrayLike<TileKey | undefined>, from: number, count: number): void {
    const { palette, writer } = this
    const { cells } = legendOf(palette)
    for (let index = 0, cell = 0; index < count; index++) {
      const key = keys[from + index]
      if (index === 0 || key !== keys[from + index - 1])
        cell = cells.get(key) ?? cellFor(palette, key, column + index, row)
      if (cell !== 0) writer.write(column + index, row, cell)
    }
  }

  /** The layer comes first, and then its roles. */
  parts(fields: Partial<Values<typeof TileLayer.defaults>>): Part[] {
    const { columns, rows, writer } = this
    const { roles } = legendOf(this.palette)
    return [
      TileLayer({ ...fields, columns, rows, checksum: writer.checksum, '#contents': writer.contents }),
      ...(roles & SOLID ? [Solid] : []),
      ...(roles & HIT_AREA ? [HitArea] : []),
    ]
  }
}
