import type { Picture } from '../../../drawing/picture.ts'
import type { Placement } from '../../viewport.ts'
import { CanvasPainter } from '../canvas-painter.ts'
import type { Painter, PainterOptions } from '../painter.ts'
import { Batch } from './batch.ts'
import { Gpu } from './gpu.ts'

/** For `play`: paints the same picture with WebGL2, or with Canvas 2D where that is missing. */
export function webgl(options: PainterOptions): Painter {
  const gl = options.canvas.getContext('webgl2', { antialias: false, depth: false })
  return gl ? new WebglPainter(gl, options) : new CanvasPainter(options)
}

class WebglPainter implements Painter {
  readonly takesDots = true
  isBlank = true
  private batch: Batch | undefined

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly options: PainterOptions,
  ) {
    const { canvas, signal } = options
    const onLost = (event: Event): void => {
      // This is how a page asks for the context back.
      event.preventDefault()
      this.batch = undefined
      this.isBlank = true
    }
    canvas.addEventListener('webglcontextlost', onLost, { signal })
    signal.addEventListener('abort', () => {
      this.batch?.gpu.release()
      // A page has only about 16 contexts, and would lose another game's to make room.
      if (canvas.dataset.carom === 'own') gl.getExtension('WEBGL_lose_context')?.loseContext()
    })
  }

  paint(picture: Picture, placement: Placement): void {
    if (this.gl.isContextLost()) return
    this.batch ??= new Batch(new Gpu(this.gl), this.options)
    this.batch.paint(picture, placement)
    this.isBlank = false
  }

  forgetTexts(): void {
    this.batch?.forgetTexts()
  }
}
