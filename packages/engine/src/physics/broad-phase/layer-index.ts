import type { Box } from '../../geometry/box.ts'
import { lengthened } from '../../geometry/columns.ts'
import type { TileGrid } from '../../shapes/tile-shapes.ts'
import { Boxes } from './boxes.ts'
import { Grid } from './grid.ts'

/** So few layers are quicker to scan than to search for. */
const FEW_LAYERS = 16

/** Finds the layers of tiles near a box. A map's polygons are layers too, so there can be thousands. */
export class LayerIndex {
  grids: readonly TileGrid[] = []
  /** Indexes in `grids`, from the last search. */
  found: Int32Array = new Int32Array(0)
  private readonly boxes = new Boxes()
  /** A grid's ids start at 1, so this holds each index plus 1. */
  private readonly grid = new Grid((layerSize) => 2 * layerSize)

  update(grids: readonly TileGrid[], boundsOf: (grid: TileGrid) => Box): void {
    if (grids.length < this.grids.length) this.grid.clear()
    this.grids = grids
    this.boxes.reserve(grids.length)
    this.found = lengthened(this.found, grids.length)
    for (let index = 0; index < grids.length; index++) {
      if (grids.length > FEW_LAYERS) this.grid.place(index + 1, boundsOf(grids[index]))
      else this.boxes.set(index, boundsOf(grids[index]))
    }
  }

  /** Returns how many it has found, in no particular order. */
  search(box: Box): number {
    const { grids, boxes, grid, found } = this
    let count = 0
    if (grids.length > FEW_LAYERS)
      for (let at = grid.search(box) - 1; at >= 0; at--) found[count++] = grid.found[at] - 1
    else for (let index = 0; index < grids.length; index++) if (boxes.meets(index, box)) found[count++] = index
    return count
  }
}
