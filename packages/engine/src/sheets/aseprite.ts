import * as v from 'valibot'
import { count, parsed, positiveNumber } from '../world/parsing.ts'
import { type Animation, DIRECTIONS } from './animation.ts'
import { framesOfTags, sourceOrder } from './aseprite-tags.ts'
import type { Frame } from './frames.ts'
import type { Tags } from './tags.ts'

/** All that the JSON alone can tell. */
export function readExport(json: unknown): { frames: Frame[]; animations: Animation[]; imageName: string | undefined } {
  const { frames: given, meta } = parsed(exportSchema(), json)
  const listed = Array.isArray(given) ? given : Object.entries(given).map(([filename, cel]) => ({ ...cel, filename }))
  if (listed.length === 0) throw new Error('It has no frames.')
  // TexturePacker's names are those of its pictures, and say nothing of an order.
  const cels = /texturepacker/i.test(meta.app)
    ? listed
    : sourceOrder(listed.map(nameOf), meta.frameTags).map((index) => listed[index])
  const frames = cels.map(frameOf)
  const millisecondsOf = (frame: number): number => cels[frame].duration
  const animations = framesOfTags(cels.map(nameOf), meta.frameTags)
    .map((frames, at) => ({ ...meta.frameTags[at], frames, millisecondsOf }))
    .filter(({ frames }) => frames.length > 0)
  return { frames, animations, imageName: meta.image }
}

/** The tags of Aseprite's JSON export, for `animation`. */
export function asepriteTags(json: unknown): Tags {
  const tags = readExport(json).animations.map(({ name, frames, direction, repeat, millisecondsOf }) => [
    name,
    { from: 0, to: frames.length - 1, direction, repeat, durations: frames.map(millisecondsOf) },
  ])
  // Of two with one name, the first counts.
  return Object.fromEntries(tags.reverse())
}

type Cel = v.InferOutput<ReturnType<typeof celSchema>>

const nameOf = ({ filename }: Cel): string => filename

/** With Inner Padding, `frame` takes in the padding and `spriteSourceSize` does not. */
function frameOf({ frame, rotated, spriteSourceSize: trimmed, sourceSize }: Cel): Frame {
  const [paddingX, paddingY] = (['w', 'h'] as const).map(
    (side) => Math.max(frame[side] - (trimmed[side] ?? frame[side]), 0) / 2,
  )
  const [width, height] = [frame.w - 2 * paddingX, frame.h - 2 * paddingY]
  return {
    x: frame.x + (rotated ? paddingY : paddingX),
    y: frame.y + (rotated ? paddingX : paddingY),
    width,
    height,
    left: trimmed.x - (sourceSize?.w ?? width) / 2,
    top: trimmed.y - (sourceSize?.h ?? height) / 2,
    ...(rotated && { rotated }),
    ...(sourceSize &&
      sourceSize.w * sourceSize.h > width * height && { untrimmed: { width: sourceSize.w, height: sourceSize.h } }),
  }
}

function celSchema() {
  return v.object({
    filename: v.optional(v.string(), ''),
    frame: v.object({ x: count, y: count, w: count, h: count }),
    rotated: v.optional(v.boolean()),
    spriteSourceSize: v.optional(
      v.object({ x: v.number(), y: v.number(), w: v.optional(count), h: v.optional(count) }),
      { x: 0, y: 0 },
    ),
    sourceSize: v.optional(v.object({ w: count, h: count })),
    duration: v.optional(positiveNumber(), 100),
  })
}

function exportSchema() {
  const cel = celSchema()
  const tag = v.object({
    name: v.string(),
    from: count,
    to: count,
    direction: v.optional(v.picklist(DIRECTIONS)),
    // Aseprite writes this number as a string.
    repeat: v.optional(v.pipe(v.union([v.string(), v.number()]), v.transform(Number), count)),
  })
  return v.object({
    frames: v.lazy((frames) => (Array.isArray(frames) ? v.array(cel) : v.record(v.string(), cel))),
    meta: v.object({
      app: v.optional(v.string(), ''),
      image: v.optional(v.string()),
      frameTags: v.optional(v.array(tag), []),
    }),
  })
}
