import type { Placement } from '../../../drawing/view.ts'
import { DataTexture } from './data-texture.ts'
import { FRAGMENT, IMAGE_UNITS, VERTEX } from './shaders.ts'

/** The tables of numbers that the shaders read. Each has the texture unit after the last. */
const TABLES = ['places', 'forms', 'details', 'sequence', 'colors', 'frames'] as const
const SPARE_UNIT = IMAGE_UNITS + TABLES.length

/** All that lives in a WebGL context, and is lost with it. */
export class Gpu {
  readonly largestTexture: number
  readonly tables: Readonly<Record<(typeof TABLES)[number], DataTexture>>
  private readonly program: WebGLProgram
  private readonly uniforms: Readonly<Record<string, WebGLUniformLocation | null>>
  private readonly textures = new Set<WebGLTexture>()
  private readonly blank: WebGLTexture
  /** What the last frame began with. */
  private settings: number[] = []
  /** The image on each unit. */
  private readonly bound: WebGLTexture[] = []

  constructor(private readonly gl: WebGL2RenderingContext) {
    const program = linked(gl)
    const uniform = (name: string) => gl.getUniformLocation(program, name)
    const table = (name: (typeof TABLES)[number], ...format: [number, number, number, number]): DataTexture => {
      const unit = IMAGE_UNITS + TABLES.indexOf(name)
      gl.uniform1i(uniform(name), unit)
      this.createTexture(unit, gl.NEAREST)
      return new DataTexture(gl, unit, ...format)
    }
    this.program = program
    this.largestTexture = gl.getParameter(gl.MAX_TEXTURE_SIZE)
    this.uniforms = Object.fromEntries(['canvasSize', 'isSorted', 'pages'].map((name) => [name, uniform(name)]))
    gl.useProgram(program)
    gl.uniform1iv(uniform('images'), [...Array(IMAGE_UNITS).keys()])
    gl.enable(gl.SCISSOR_TEST)
    gl.enable(gl.BLEND)
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
    this.tables = {
      places: table('places', 2, gl.RG32F, gl.RG, gl.FLOAT),
      forms: table('forms', 4, gl.RGBA32F, gl.RGBA, gl.FLOAT),
      details: table('details', 4, gl.RGBA32F, gl.RGBA, gl.FLOAT),
      sequence: table('sequence', 1, gl.R32I, gl.RED_INTEGER, gl.INT),
      colors: table('colors', 1, gl.R32I, gl.RED_INTEGER, gl.INT),
      frames: table('frames', 4, gl.RGBA32F, gl.RGBA, gl.FLOAT),
    }
    this.blank = this.blankImage(1, 1)
  }

  /** Clears the stage, and keeps all drawing to it. The browser has cleared the rest. */
  begin({ left, top, width, height }: Placement, background: number, isSorted: boolean): void {
    const { gl, uniforms } = this
    const { canvas, drawingBufferWidth, drawingBufferHeight } = gl
    const settings = [left, top, width, height, canvas.width, canvas.height, drawingBufferWidth, background, +isSorted]
    if (settings.some((value, at) => value !== this.settings[at])) {
      const [red, green, blue, alpha] = [0, 8, 16, 24].map((shift) => ((background >>> shift) & 255) / 255)
      // A browser may grant a smaller buffer than the canvas asks for, and stretch it.
      const [across, down] = [drawingBufferWidth / canvas.width, drawingBufferHeight / canvas.height]
      gl.viewport(0, 0, drawingBufferWidth, drawingBufferHeight)
      gl.uniform2f(uniforms.canvasSize, canvas.width, canvas.height)
      gl.uniform1i(uniforms.isSorted, +isSorted)
      gl.scissor(left * across, (canvas.height - top - height) * down, width * across, height * down)
      gl.clearColor(red, green, blue, alpha)
      this.settings = settings
    }
    gl.clear(gl.COLOR_BUFFER_BIT)
  }

  /** Draws a stretch of the sequence, which uses only these `pages` of the `images`. */
  draw(from: number, to: number, pages: readonly number[], images: readonly (WebGLTexture | undefined)[]): void {
    const { gl, bound } = this
    for (let unit = 0; unit < IMAGE_UNITS; unit++) {
      const image = images[pages[unit]] ?? this.blank
      if (bound[unit] === image) continue
      this.bind(unit, image)
      bound[unit] = image
      if (pages.length > 0) gl.uniform1iv(this.uniforms.pages, pages)
    }
    gl.drawArrays(gl.TRIANGLES, 6 * from, 6 * (to - from))
  }

  blankImage(width: number, height: number): WebGLTexture {
    const texture = this.createTexture(SPARE_UNIT, this.gl.LINEAR)
    this.gl.texStorage2D(this.gl.TEXTURE_2D, 1, this.gl.RGBA8, width, height)
    return texture
  }

  /** Copies a source into an image. */
  copy(source: ImageBitmap | HTMLCanvasElement, image: WebGLTexture, x: number, y: number): void {
    const { gl } = this
    this.bind(SPARE_UNIT, image)
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true)
    gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, source.width, source.height, gl.RGBA, gl.UNSIGNED_BYTE, source)
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false)
  }

  discard(image: WebGLTexture): void {
    this.textures.delete(image)
    this.gl.deleteTexture(image)
  }

  release(): void {
    for (const texture of this.textures) this.gl.deleteTexture(texture)
    this.gl.deleteProgram(this.program)
  }

  private createTexture(unit: number, filter: number): WebGLTexture {
    const { gl } = this
    const texture = gl.createTexture()
    this.textures.add(texture)
    this.bind(unit, texture)
    for (const name of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER]) gl.texParameteri(gl.TEXTURE_2D, name, filter)
    return texture
  }

  private bind(unit: number, texture: WebGLTexture): void {
    this.gl.activeTexture(this.gl.TEXTURE0 + unit)
    this.gl.bindTexture(this.gl.TEXTURE_2D, texture)
  }
}

function linked(gl: WebGL2RenderingContext): WebGLProgram {
  const program = gl.createProgram()
  const logs = [VERTEX, FRAGMENT].map((source) => {
    const shader = gl.createShader(source === VERTEX ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER)
    if (!shader) return ''
    gl.shaderSource(shader, source)
    gl.compileShader(shader)
    gl.attachShader(program, shader)
    const log = gl.getShaderInfoLog(shader)
    gl.deleteShader(shader)
    return log
  })
  gl.linkProgram(program)
  if (gl.getProgramParameter(program, gl.LINK_STATUS) || gl.isContextLost()) return program
  throw new Error(`WebGL could not build the painter's shaders. ${logs.join('')}${gl.getProgramInfoLog(program)}`)
}
