import { LINE_LENGTH } from './shaders.ts'

/** A table of numbers for the shaders, kept in lines of a texture that stays on one unit. */
export class DataTexture {
  private lines = 0

  /** Each texel has so many `channels`, in the format that the last three give. */
  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly unit: number,
    private readonly channels: number,
    private readonly storage: number,
    private readonly format: number,
    private readonly type: number,
  ) {
    this.reserve(1)
  }

  /** Makes room for so many texels. True if that has lost what it held. */
  reserve(count: number): boolean {
    const { gl } = this
    if (count <= this.lines * LINE_LENGTH) return false
    this.lines = Math.ceil((1.25 * count) / LINE_LENGTH)
    gl.activeTexture(gl.TEXTURE0 + this.unit)
    gl.texImage2D(gl.TEXTURE_2D, 0, this.storage, LINE_LENGTH, this.lines, 0, this.format, this.type, null)
    return true
  }

  /** Sends the texels up to `to`, from the start of the line that `from` is in. */
  upload(data: ArrayBufferView, to: number, from = 0): void {
    const { gl, format, type, channels } = this
    const first = this.reserve(to) ? 0 : Math.floor(from / LINE_LENGTH)
    const last = Math.floor(to / LINE_LENGTH)
    const send = (line: number, width: number, height: number): void =>
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, line, width, height, format, type, data, channels * LINE_LENGTH * line)
    gl.activeTexture(gl.TEXTURE0 + this.unit)
    if (last > first) send(first, LINE_LENGTH, last - first)
    if (to % LINE_LENGTH > 0) send(last, to % LINE_LENGTH, 1)
  }
}
