import { Fill } from '../../../components/looks.ts'
import { Position } from '../../../components/motion.ts'
import type { Dots } from '../../../drawing/drawing.ts'
import type { Picture } from '../../../drawing/picture.ts'
import { lengthened } from '../../../geometry/columns.ts'
import { Traces } from '../../../physics/state/traces.ts'
import { Circle } from '../../../shapes/circle.ts'
import { kernelOf } from '../../../world/kernel.ts'
import type { Transform } from '../transform.ts'
import type { Texels } from './texels.ts'

/** A function that is called often is compiled better than one long loop. */
const BATCH = 1024

/** Writes plain circles straight from their columns into marks, which is what lets 100,000 of them be drawn. */
export class DotWriter {
  /** Each entity's colour, packed, and as it was written: comparing a string is far quicker than looking it up. */
  private packedColors = new Int32Array(0)
  private readonly seenColors: string[] = []
  /** For each run of dots, all that its radii and colours came from: in the marks now, and in their last filling. */
  private sources: unknown[][] = []
  private lastSources: unknown[][] = []
  private readonly noTraces = new Traces()
  private readonly bent = new Int32Array(BATCH)

  constructor(
    private readonly marks: Texels,
    private readonly toPixels: Transform,
    private readonly pack: (color: string) => number,
  ) {}

  /** Call whenever the marks are about to be filled from the start. */
  restart(): void {
    this.lastSources = this.sources
    this.sources = []
  }

  write(dots: Dots, picture: Picture): void {
    const { marks, toPixels } = this
    const { entities, from, to } = dots
    const { storage } = kernelOf(picture.world)
    const fills = storage.table(Fill)
    marks.reserve(to - from)
    const revision = storage.table(Circle).revision + fills.revision + fills.members.version
    const source = [entities, from, to, marks.count, toPixels.a, revision]
    const last = this.lastSources.at(this.sources.length)
    if (!last?.every((value, index) => value === source[index])) this.writeLooks(dots, picture)
    this.sources.push(source)
    for (let first = from; first < to; first += BATCH) this.writePlaces(dots, first, picture)
  }

  private writeLooks({ entities, from, to }: Dots, { world }: Picture): void {
    const { members } = kernelOf(world).storage.table(Fill)
    const { color } = kernelOf(world).peek(Fill)
    const { radius } = kernelOf(world).peek(Circle)
    const { floats, words, count } = this.marks
    const fallback = Fill.defaults.color
    const scale = this.toPixels.a
    this.packedColors = lengthened(this.packedColors, entities[to - 1] + 1)
    const { seenColors, packedColors } = this
    while (seenColors.length < packedColors.length) seenColors.push('\0')
    for (let index = from, at = 4 * count; index < to; index++, at += 4) {
      const e = entities[index]
      const name = members.has(e) ? color[e] : fallback
      if (name !== seenColors[e]) {
        packedColors[e] = this.pack(name)
        seenColors[e] = name
      }
      floats[at + 2] = radius[e] * scale
      words[at + 3] = packedColors[e]
    }
  }

  private writePlaces({ entities, to }: Dots, first: number, picture: Picture): void {
    const { world, traces = this.noTraces, progress } = picture
    const { x, y } = kernelOf(world).peek(Position)
    const { startX, startY, endX, endY, firstBend } = traces
    const { a: scale, e: left, f: top } = this.toPixels
    const { bent, marks } = this
    const { floats } = marks
    const count = Math.min(to - first, BATCH)
    const shareLeft = 1 - progress
    let bentCount = 0
    // This is positionOf written out, but for those that turned: a call in this loop would slow it for all.
    for (let index = 0, at = 4 * marks.count; index < count; index++, at += 4) {
      const e = entities[first + index]
      let shownX = x[e]
      let shownY = y[e]
      if (e < endX.length && endX[e] === shownX && endY[e] === shownY) {
        shownX += (startX[e] - shownX) * shareLeft
        shownY += (startY[e] - shownY) * shareLeft
        if (firstBend[e] !== 0) bent[bentCount++] = index
      }
      floats[at] = left + shownX * scale
      floats[at + 1] = top + shownY * scale
    }
    for (let turned = 0; turned < bentCount; turned++) {
      const point = picture.positionOf(entities[first + bent[turned]])
      floats[4 * (marks.count + bent[turned])] = left + point.x * scale
      floats[4 * (marks.count + bent[turned]) + 1] = top + point.y * scale
    }
    marks.count += count
  }
}
