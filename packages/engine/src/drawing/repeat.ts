import { Box } from '../geometry/box.ts'
import { component } from '../world/component.ts'
import { type Rows, SPRITE, TILED } from './rows.ts'
import type { Appearance } from './style.ts'
import { TileBatch } from './tile-batch.ts'

/** Repeats an entity's `Sprite` without end, along the axes that are true. */
export const Repeat = component('Repeat', { x: true, y: true })

/** Adds the copies of a frame that are in view. */
export function addCopies(rows: Rows, look: Appearance, frame: number, alongX: boolean, alongY: boolean): void {
  const { left, top, width, height, untrimmed = { width, height } } = rows.media.frames[frame]
  // A test has no image to measure.
  if (!rows.transform.placement) {
    if (rows.add(look, 0, false)) rows.setForm(SPRITE, frame, TILED)
    return
  }
  const [mostX, mostY] = [alongX ? Infinity : 0, alongY ? Infinity : 0]
  const limits = Object.assign(new Box(), { left: -mostX, top: -mostY, right: mostX, bottom: mostY })
  const extent = Object.assign(new Box(), { left, top, right: left + width, bottom: top + height })
  const batch = new TileBatch(rows)
  if (!batch.begin(look, untrimmed.width, untrimmed.height, extent, limits)) return
  const { cells, strideX, strideY } = batch
  rows.style = rows.addStyle({ ...look, scaleX: look.scaleX * strideX, scaleY: look.scaleY * strideY })
  batch.line.fill(batch.addStamp(0, 0, SPRITE, frame, TILED))
  for (let row = cells.top; row <= cells.bottom; row += strideY) batch.addLine(cells.left, strideX, row)
  batch.finish()
}
