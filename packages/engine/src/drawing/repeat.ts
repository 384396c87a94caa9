import { Box } from '../geometry/box.ts'
import { component } from '../world/component.ts'
import { Lattice } from './lattice.ts'
import { type Rows, SPRITE, TILED } from './rows.ts'
import type { Appearance } from './style.ts'

/** Repeats an entity's `Sprite` without end, along the axes that are true. */
export const Repeat = component('Repeat', { x: true, y: true })

/** Adds the copies of a frame that are in view. */
export function addCopies(rows: Rows, look: Appearance, frame: number, alongX: boolean, alongY: boolean): void {
  const { left, top, width, height } = rows.media.frames[frame]
  // A test has no image to measure.
  if (!rows.transform.placement) {
    if (rows.add(look, 0, false)) rows.setForm(SPRITE, frame, TILED)
    return
  }
  const [mostX, mostY] = [alongX ? Infinity : 0, alongY ? Infinity : 0]
  const limits = Object.assign(new Box(), { left: -mostX, top: -mostY, right: mostX, bottom: mostY })
  const extent = Object.assign(new Box(), { left, top, right: left + width, bottom: top + height })
  const lattice = new Lattice(rows)
  if (!lattice.begin(look, width, height, extent, limits)) return
  const { cells, strideX, strideY } = lattice
  rows.style = rows.addStyle({ ...look, scaleX: look.scaleX * strideX, scaleY: look.scaleY * strideY })
  lattice.line.fill(lattice.addStamp(-left * (strideX - 1), -top * (strideY - 1), SPRITE, frame, TILED))
  for (let row = cells.top; row <= cells.bottom; row += strideY) lattice.addLine(cells.left, strideX, row)
  lattice.finish()
}
