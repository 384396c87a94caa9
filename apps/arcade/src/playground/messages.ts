// What the page and the playground's frame say to each other.
import type { Snapshot } from '@carom/engine'
import * as v from 'valibot'
import type { Buttons } from '../view/page.ts'

/** Each file as CommonJS, with the game's other files that it imports. */
export type Program = Record<string, { readonly code: string; readonly imports: readonly string[] }>

/** The function that a program calls in every loop, with the loop's file and line. */
export const LOOP_GUARD = '__checkLoop'

export interface Start {
  readonly type: 'start'
  /** The oldest first. The last that works is played, and the others are there to fall back on. */
  readonly programs: readonly Program[]
  /** What `fetch` gives, by path. */
  readonly assets: ReadonlyMap<string, Blob>
  readonly buttons?: Buttons
  /** A world of the first program's, to go on from. Without it, the game starts afresh. */
  readonly snapshot?: Snapshot
}

export type ToFrame =
  | Start
  | { readonly type: 'edit'; readonly program: Program }
  | { readonly type: 'inspect'; readonly isWanted: boolean }
  | { readonly type: 'ping' }

/** The game's code can send these too, so the page trusts nothing in them. */
export const FromFrame = v.variant('type', [
  v.object({ type: v.literal('pong') }),
  v.object({ type: v.literal('applied'), needsRestart: v.boolean() }),
  v.object({ type: v.literal('inspecting'), isInspecting: v.boolean() }),
  v.object({
    type: v.literal('fault'),
    message: v.string(),
    file: v.optional(v.string()),
    line: v.optional(v.pipe(v.number(), v.integer())),
  }),
  v.object({ type: v.literal('hint'), message: v.string() }),
])

export type FromFrame = v.InferOutput<typeof FromFrame>
