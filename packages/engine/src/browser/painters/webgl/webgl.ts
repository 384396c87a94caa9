import type { Picture } from '../../../drawing/picture.ts'
import type { Placement } from '../../../drawing/view.ts'
import type { PageMedia } from '../../page-media.ts'
import { CanvasPainter } from '../canvas-painter.ts'
import type { Painter, PainterOptions } from '../painter.ts'
import { Gpu } from './gpu.ts'
import { Renderer } from './renderer.ts'

/** For `play`: paints the same picture with WebGL2, or with Canvas 2D where that is missing. */
export function webgl(options: PainterOptions): Painter {
  const gl = options.canvas.getContext('webgl2', { antialias: false, depth: false })
  return gl ? new WebglPainter(gl, options) : new CanvasPainter(options)
}

class WebglPainter implements Painter {
  readonly Floats = Float32Array
  isBlank = true
  private renderer: Renderer | undefined

  constructor(
    private readonly gl: WebGL2RenderingContext,
    { canvas, signal }: PainterOptions,
  ) {
    const onLost = (event: Event): void => {
      // This is how a page asks for the context back.
      event.preventDefault()
      this.renderer = undefined
      this.isBlank = true
    }
    canvas.addEventListener('webglcontextlost', onLost, { signal })
    signal.addEventListener('abort', () => {
      this.renderer?.gpu.release()
      // A page has only about 16 contexts, and would lose another game's to make room.
      if (canvas.dataset.carom === 'own') gl.getExtension('WEBGL_lose_context')?.loseContext()
    })
  }

  paint(picture: Picture, media: PageMedia, placement: Placement): void {
    if (this.gl.isContextLost()) return
    if (this.renderer?.media !== media) {
      this.renderer?.gpu.release()
      this.renderer = new Renderer(new Gpu(this.gl), media)
    }
    this.renderer.paint(picture, placement)
    this.isBlank = false
  }
}
