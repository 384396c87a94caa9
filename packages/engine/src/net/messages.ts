// Messages are JSON. Inputs go many times a second, so theirs is an array; the others are objects.

import * as v from 'valibot'
import { boundedCount, finiteNumber } from '../world/parsing.ts'
import { type Epoch, MOST_ID } from './epoch.ts'
import type { Identity } from './identity.ts'

export const MOST_CHARACTERS = 12_000
/** No honest peer's input is this many ticks ahead of what another has confirmed. */
export const MOST_TICKS_AHEAD = 240

/** A player's input, by the places of its actions and axes in the game's. What is empty is left off the end. */
export type WireInput = readonly [
  held?: readonly number[],
  axes?: readonly (readonly [axis: number, value: number])[],
  pressed?: readonly number[],
  pointer?: readonly number[],
]

export type WireRun = readonly [ticks: number, ...input: WireInput]

/** The sender's latest input, from a `first` tick, and how far it has each player's. */
export type Inputs = readonly [
  epoch: number,
  tick: number,
  acks: readonly number[],
  first: number,
  runs: readonly WireRun[],
]

/** Sent a few times a second. Each tells all there is to know, so losing one costs only time. */
export interface Status {
  readonly kind: 'status'
  readonly game: Identity
  readonly id: number
  /** Counts the sender's statuses. */
  readonly serial: number
  /** In milliseconds, by the sender's clock. */
  readonly time: number
  /** For each player that the sender hears: their id, and their last `time` plus how long ago that arrived. */
  readonly hears: readonly (readonly [id: number, echo: number] | null)[]
  readonly epoch: Epoch | null
  /** The confirmed ticks of its match, each counted once for each player who was in it. */
  readonly played: number
  /** The start of an epoch that it is receiving, and how many chunks of that it has in a row. */
  readonly receiving: readonly [epoch: number, chunks: number] | null
  /** Of confirmed ticks: one or, once it has seen a difference, all its recent ones. */
  readonly hashes: readonly [first: number, hashes: readonly (string | null)[]]
  readonly isHalted: boolean
}

/** A part of what an epoch starts from. */
export interface Chunk {
  readonly kind: 'chunk'
  readonly epoch: Epoch
  readonly index: number
  readonly count: number
  readonly text: string
}

interface Goodbye {
  readonly kind: 'goodbye'
  readonly id: number
}

export type Message = Inputs | Status | Chunk | Goodbye

/** A status of which only the game and the id have been read, since it may be of another protocol. */
export function helloSchema() {
  const text = v.pipe(v.string(), v.maxLength(200))
  return v.object({ kind: v.literal('status'), game: v.tuple([v.number(), text, v.number(), text]), id: v.number() })
}

export function runsSchema(): v.GenericSchema<unknown, WireRun[]> {
  const [count, finite] = [boundedCount(), finiteNumber()]
  const places = v.optional(v.array(count))
  const run = v.tuple([
    boundedCount(MOST_TICKS_AHEAD),
    places,
    v.optional(v.array(v.tuple([count, v.pipe(finite, v.minValue(-1), v.maxValue(1))]))),
    places,
    v.optional(v.union([v.tuple([finite, finite, finite, finite]), v.strictTuple([finite, finite])])),
  ])
  return v.array(run)
}

export function messageSchemas(players: number): Record<'inputs' | 'others', v.GenericSchema<unknown, Message>> {
  const [count, id, finite] = [boundedCount(), boundedCount(MOST_ID), finiteNumber()]
  const forEachPlayer = <Item>(item: v.GenericSchema<unknown, Item>) => v.pipe(v.array(item), v.length(players))
  const epoch = v.object({
    id,
    number: count,
    leader: boundedCount(players - 1),
    members: forEachPlayer(v.nullable(id)),
  })
  return {
    inputs: v.tuple([id, count, forEachPlayer(count), count, runsSchema()]),
    others: v.variant('kind', [
      v.object({
        ...helloSchema().entries,
        id,
        serial: count,
        time: finite,
        hears: forEachPlayer(v.nullable(v.tuple([id, finite]))),
        epoch: v.nullable(epoch),
        played: count,
        receiving: v.nullable(v.tuple([id, count])),
        hashes: v.tuple([count, v.array(v.nullable(v.string()))]),
        isHalted: v.boolean(),
      }),
      v.object({ kind: v.literal('chunk'), epoch, index: count, count, text: v.string() }),
      v.object({ kind: v.literal('goodbye'), id }),
    ]),
  }
}
