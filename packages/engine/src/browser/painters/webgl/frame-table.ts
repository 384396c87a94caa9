import { lengthened } from '../../../geometry/columns.ts'
import { sourceOf } from '../../../sheets/frames.ts'
import type { Sheet } from '../../assets/sheet.ts'
import type { PageMedia } from '../../page-media.ts'
import { Atlas, type Spot } from './atlas.ts'
import type { Gpu } from './gpu.ts'
import { ROTATED, SMOOTH } from './shaders.ts'

/** Keeps the GPU's copy of the sheets that have been drawn, and of where their frames are. */
export class FrameTable {
  private texels = new Float32Array(0)
  private count = 0
  private readonly atlas: Atlas
  private readonly spots = new Map<ImageBitmap, Spot>()

  constructor(
    private readonly gpu: Gpu,
    private readonly media: PageMedia,
    pages: (WebGLTexture | undefined)[],
  ) {
    this.atlas = new Atlas(gpu, pages)
  }

  pageOf(frame: number): number {
    return this.texels[8 * frame + 6]
  }

  update(): void {
    const { frames, sheets } = this.media
    if (this.count === frames.length) return
    this.texels = lengthened(this.texels, 8 * frames.length)
    for (let index = this.count; index < frames.length; index++) {
      const frame = frames[index]
      const { x, y, width, height } = sourceOf(frame)
      const spot = this.spotOf(sheets[index])
      const middle = [frame.left + frame.width / 2, frame.top + frame.height / 2]
      const flags = (sheets[index].smooth ? SMOOTH : 0) + (frame.rotated ? ROTATED : 0)
      this.texels.set([spot.x + x, spot.y + y, width, height, ...middle, spot.page, flags], 8 * index)
    }
    this.gpu.tables.frames.upload(this.texels, 2 * frames.length, 2 * this.count)
    this.count = frames.length
  }

  private spotOf({ url, image }: Sheet): Spot {
    const { largestTexture } = this.gpu
    if (Math.max(image.width, image.height) > largestTexture)
      throw new Error(
        `${url} is ${image.width}x${image.height}, but WebGL here takes at most ${largestTexture} a side.`,
      )
    const spot = this.spots.get(image) ?? this.atlas.add(image)
    this.spots.set(image, spot)
    return spot
  }
}
