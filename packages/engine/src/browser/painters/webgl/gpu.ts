import type { Placement } from '../../viewport.ts'
import { FRAGMENT, IMAGE_UNITS, ROW, VERTEX } from './shaders.ts'
import type { Texels } from './texels.ts'

const MARKS_UNIT = IMAGE_UNITS
const DETAILS_UNIT = IMAGE_UNITS + 1
const SPARE_UNIT = IMAGE_UNITS + 2

/** All that lives in a WebGL context, and is lost with it. */
export class Gpu {
  readonly largestTexture: number
  private readonly program: WebGLProgram
  private readonly canvasSize: WebGLUniformLocation | null
  private readonly textures = new Set<WebGLTexture>()
  /** The height of the marks' and the details' textures, by unit. */
  private readonly rows: Record<number, number> = {}

  constructor(private readonly gl: WebGL2RenderingContext) {
    const program = linked(gl)
    const uniform = (name: string) => gl.getUniformLocation(program, name)
    this.program = program
    this.largestTexture = gl.getParameter(gl.MAX_TEXTURE_SIZE)
    this.canvasSize = uniform('canvasSize')
    gl.useProgram(program)
    gl.uniform1iv(uniform('images'), [...Array(IMAGE_UNITS).keys()])
    gl.uniform1i(uniform('marks'), MARKS_UNIT)
    gl.uniform1i(uniform('details'), DETAILS_UNIT)
    gl.enable(gl.SCISSOR_TEST)
    gl.enable(gl.BLEND)
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
    for (const unit of [MARKS_UNIT, DETAILS_UNIT]) this.createTexture(unit, false)
    const blank = this.blankImage(1)
    for (let unit = 0; unit < IMAGE_UNITS; unit++) this.bind(unit, blank)
  }

  /** Clears the stage, and keeps all drawing to it. The browser has cleared the rest. */
  begin({ left, top, width, height }: Placement, background: number): void {
    const { gl } = this
    const [red, green, blue, alpha] = [0, 8, 16, 24].map((shift) => ((background >>> shift) & 255) / 255)
    // A browser may grant a smaller buffer than the canvas asks for, and stretch it.
    const [across, down] = [gl.drawingBufferWidth / gl.canvas.width, gl.drawingBufferHeight / gl.canvas.height]
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight)
    gl.uniform2f(this.canvasSize, gl.canvas.width, gl.canvas.height)
    gl.scissor(left * across, (gl.canvas.height - top - height) * down, width * across, height * down)
    gl.clearColor(red, green, blue, alpha)
    gl.clear(gl.COLOR_BUFFER_BIT)
  }

  draw(marks: Texels, details: Texels, images: readonly WebGLTexture[]): void {
    this.upload(MARKS_UNIT, marks)
    this.upload(DETAILS_UNIT, details)
    for (const [unit, image] of images.entries()) this.bind(unit, image)
    this.gl.drawArrays(this.gl.TRIANGLES, 0, 6 * marks.count)
  }

  blankImage(width: number, height = width, smooth = true): WebGLTexture {
    const texture = this.createTexture(SPARE_UNIT, smooth)
    this.gl.texStorage2D(this.gl.TEXTURE_2D, 1, this.gl.RGBA8, width, height)
    return texture
  }

  /** Copies the top left of a source into an image. */
  copy(source: TexImageSource, width: number, height: number, image: WebGLTexture, x = 0, y = 0): void {
    const { gl } = this
    this.bind(SPARE_UNIT, image)
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true)
    gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, source)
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

  private upload(unit: number, { count, words }: Texels): void {
    const { gl } = this
    const room = words.length / (4 * ROW)
    gl.activeTexture(gl.TEXTURE0 + unit)
    if (this.rows[unit] !== room) {
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32UI, ROW, room, 0, gl.RGBA_INTEGER, gl.UNSIGNED_INT, null)
      this.rows[unit] = room
    }
    const [width, height] = [Math.min(count, ROW), Math.ceil(count / ROW)]
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, height, gl.RGBA_INTEGER, gl.UNSIGNED_INT, words)
  }

  private createTexture(unit: number, smooth: boolean): WebGLTexture {
    const { gl } = this
    const texture = gl.createTexture()
    this.textures.add(texture)
    this.bind(unit, texture)
    for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER]) {
      gl.texParameteri(gl.TEXTURE_2D, filter, smooth ? gl.LINEAR : gl.NEAREST)
    }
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
