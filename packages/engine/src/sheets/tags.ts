import * as v from 'valibot'
import { count, parsed, positiveNumber } from '../world/parsing.ts'
import { type Animation, DIRECTIONS, framesOf, type Tag } from './animation.ts'

/**
 * Animations by name. Each runs at `fps`, 10 by default, unless it has the `durations` of its frames in milliseconds.
 */
export type Tags = Readonly<Record<string, Tag & { readonly fps?: number; readonly durations?: readonly number[] }>>

/** Far more than fit on an image. */
const MOST_FRAMES = 1_000_000

/** Checks tags against a sheet of so many frames. */
export function animationsOf(tags: Tags, frameCount = MOST_FRAMES): Animation[] {
  return Object.entries(parsed(tagsSchema(), { tags }).tags).map(([name, tag]) => {
    const { from, fps, durations } = tag
    const frames = framesOf(name, tag, frameCount)
    if (durations && durations.length !== frames.length)
      throw new Error(`Its tag "${name}" has ${frames.length} frames, but ${durations.length} durations.`)
    return { ...tag, name, frames, millisecondsOf: (frame) => durations?.[frame - from] ?? 1000 / fps }
  })
}

function tagsSchema() {
  const positive = positiveNumber()
  const tag = v.strictObject({
    from: count,
    to: count,
    direction: v.optional(v.picklist(DIRECTIONS)),
    repeat: v.optional(count),
    fps: v.optional(positive, 10),
    durations: v.optional(v.array(positive)),
  })
  return v.object({ tags: v.record(v.string(), tag) })
}
