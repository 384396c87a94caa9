// What the page and the playground's frame say to each other.
import type { Snapshot } from '@carom/engine'
import * as v from 'valibot'
import type { Buttons } from '../view/page.ts'

/** Each file as CommonJS, with the game's other files that it imports. */
export type Modules = Record<string, { readonly code: string; readonly imports: readonly string[] }>

/** One version of a game's code. */
export interface Program {
  readonly id: number
  readonly modules: Modules
}

/** The function that a program calls in every loop, with the loop's file and line. */
export const LOOP_GUARD = '__checkLoop'

export interface Setup {
  readonly type: 'setup'
  /** What `fetch` gives, by path. */
  readonly assets: ReadonlyMap<string, Blob>
  readonly buttons?: Buttons
}

export type ToFrame =
  | Setup
  /** The first that works starts the game, from the snapshot if it has one. Later ones go on from where that is. */
  | { readonly type: 'play'; readonly program: Program; readonly snapshot?: Snapshot }
  | { readonly type: 'inspect'; readonly isWanted: boolean }
  | { readonly type: 'ping' }

const LONGEST_MESSAGE = 600
const message = v.pipe(
  v.string(),
  v.transform((text) => text.slice(0, LONGEST_MESSAGE)),
)

/** The game's code can send these too, so the page trusts nothing in them. */
export const FromFrame = v.variant('type', [
  v.object({ type: v.literal('pong') }),
  v.object({ type: v.literal('applied'), id: v.number(), needsRestart: v.boolean() }),
  v.object({ type: v.literal('otherGame'), id: v.number() }),
  v.object({ type: v.literal('inspecting'), isInspecting: v.boolean() }),
  v.object({
    type: v.literal('fault'),
    id: v.number(),
    message,
    file: v.optional(v.string()),
    line: v.optional(v.pipe(v.number(), v.integer())),
  }),
  v.object({ type: v.literal('hint'), message }),
])

export type FromFrame = v.InferOutput<typeof FromFrame>
