import type { Picture } from '../../../drawing/picture.ts'
import { BLOCK_BITS, KINDS, type Rows, SPRITE, TEXT } from '../../../drawing/rows.ts'
import type { Placement } from '../../../drawing/view.ts'
import { lengthened } from '../../../geometry/columns.ts'
import type { PageMedia } from '../../page-media.ts'
import { colorPacker } from './color-packer.ts'
import { FrameTable } from './frame-table.ts'
import type { Gpu } from './gpu.ts'
import { IMAGE_UNITS } from './shaders.ts'
import { TextLayout } from './text-layout.ts'

/** Sends a draw list's columns to the GPU, and draws them in as few calls as it can. */
export class Renderer {
  private readonly pages: (WebGLTexture | undefined)[] = []
  private readonly frames: FrameTable
  private readonly texts: TextLayout
  private readonly pack = colorPacker()
  private colors = new Int32Array(0)
  private colorCount = 0
  /** The list whose forms, colours and texts the GPU has. */
  private rows: Rows | undefined

  constructor(
    readonly gpu: Gpu,
    readonly media: PageMedia,
  ) {
    this.frames = new FrameTable(gpu, media, this.pages)
    this.texts = new TextLayout(gpu, this.pages)
  }

  paint({ rows, background }: Picture, placement: Placement): void {
    const { gpu, pages } = this
    const { places, details, sequence } = gpu.tables
    if (rows !== this.rows) {
      this.rows = rows
      this.colorCount = 0
      this.texts.clear()
      rows.changedBlocks.fill(1)
    }
    this.frames.update()
    this.texts.update(rows)
    this.sendColors(rows)
    this.sendForms(rows)
    places.upload(rows.places, rows.count)
    details.upload(rows.details, rows.detailCount)
    if (!rows.order.isSorted) sequence.upload(rows.order.sequence, rows.count)

    gpu.begin(placement, this.colors[background], rows.order.isSorted)
    if (pages.length <= IMAGE_UNITS) gpu.draw(0, rows.count, [...pages.keys()], pages)
    else this.drawInParts(rows)
  }

  private sendColors({ colors }: Rows): void {
    if (this.colorCount === colors.length) return
    this.colors = lengthened(this.colors, colors.length)
    for (let id = this.colorCount; id < colors.length; id++) this.colors[id] = this.pack(colors[id])
    this.gpu.tables.colors.upload(this.colors, colors.length, this.colorCount)
    this.colorCount = colors.length
  }

  private sendForms({ forms, changedBlocks, count }: Rows): void {
    const table = this.gpu.tables.forms
    if (table.reserve(count)) changedBlocks.fill(1)
    for (let first = changedBlocks.indexOf(1); first >= 0 && first << BLOCK_BITS < count; ) {
      let end = first
      while (changedBlocks[end] === 1) changedBlocks[end++] = 0
      table.upload(forms, Math.min(end << BLOCK_BITS, count), first << BLOCK_BITS)
      first = changedBlocks.indexOf(1, end)
    }
  }

  /** For a game with more pages than a draw call can sample. */
  private drawInParts(rows: Rows): void {
    const { gpu, pages } = this
    const { forms, order, count } = rows
    let used: number[] = []
    let from = 0
    for (let index = 0; index < count; index++) {
      const row = order.isSorted ? index : order.sequence[index]
      const kind = forms[4 * row] % KINDS
      if (kind !== TEXT && (kind !== SPRITE || used.includes(this.frames.pageOf(forms[4 * row + 1])))) continue
      const own = kind === TEXT ? [...this.texts.pagesOf(rows, row)] : [this.frames.pageOf(forms[4 * row + 1])]
      const all = [...new Set([...used, ...own])]
      if (all.length > IMAGE_UNITS) {
        gpu.draw(from, index, used, pages)
        from = index
      }
      used = all.length > IMAGE_UNITS ? [...new Set(own)] : all
    }
    gpu.draw(from, count, used, pages)
  }
}
