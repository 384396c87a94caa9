import { ROW } from './shaders.ts'

/** Numbers on their way to the shaders, four to a texel. The two views share their memory. */
export class Texels {
  count = 0
  floats = new Float32Array(4 * ROW)
  words = new Uint32Array(this.floats.buffer)

  /** Makes room for so many more. */
  reserve(more: number): void {
    const rows = Math.ceil((this.count + more) / ROW)
    if (4 * ROW * rows <= this.words.length) return
    const words = new Uint32Array(4 * ROW * Math.ceil(1.25 * rows))
    words.set(this.words)
    this.words = words
    this.floats = new Float32Array(words.buffer)
  }

  push(first: number, second: number, third: number, fourth: number): void {
    const { floats } = this
    const at = 4 * this.count++
    floats[at] = first
    floats[at + 1] = second
    floats[at + 2] = third
    floats[at + 3] = fourth
  }
}
