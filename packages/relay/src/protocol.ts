// A client connects to a path that ends in its room's code, sends a `Join`, and is told `{ player }`. From then on it
// sends `{ data }`, which the others get as `{ from, data }`.
import * as v from 'valibot'
import { MOST_PLAYERS } from './limits.ts'

const PROTOCOL = 1

// WebSocket close codes. A client sends `LEFT` to give up its seat. It may reconnect after `IDLE` or `TRY_AGAIN`.
export const LEFT = 4000
const REFUSED = 4001
export const IDLE = 4002
export const TRY_AGAIN = 4003

/** Ends one connection. The message is its reason, which WebSocket limits to 123 bytes. */
export class Refusal extends Error {
  constructor(
    reason: string,
    readonly code = REFUSED,
  ) {
    super(reason)
  }
}

/** Long enough for 128 random bits. */
const CODE = /^[\w-]{22,64}$/

const between = (least: number, most: number) => v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most))

const JOIN = v.strictObject({
  protocol: v.literal(PROTOCOL),
  /** A secret of the client's own, which gives it its seat back. */
  key: v.pipe(v.string(), v.regex(CODE)),
  players: between(2, MOST_PLAYERS),
  /** The seat that it had before reconnecting. */
  player: v.optional(between(0, MOST_PLAYERS - 1)),
})
const MESSAGE = v.strictObject({ data: v.string() })

export type Join = v.InferOutput<typeof JOIN>

/** The code is the last part of the path, so a proxy need not strip its prefix. */
export function parseRoomCode(url: string): string {
  const code = url.split('?')[0].split('/').at(-1) ?? ''
  if (CODE.test(code)) return code
  throw new Refusal('The path must end in a room code of 22 to 64 random letters, digits, "-" or "_".')
}

export function parseJoin(text: string): Join {
  const json = parseJson(text)
  if (v.is(JOIN, json)) return json
  const isOtherVersion = v.is(v.object({ protocol: v.number() }), json) && json.protocol !== PROTOCOL
  if (isOtherVersion) throw new Refusal(`This relay speaks protocol ${PROTOCOL}, and the game another.`)
  throw new Refusal('The first message must be { protocol, key, players, player? }, with 2 to 4 players.')
}

export function parseData(text: string): string {
  const json = parseJson(text)
  if (v.is(MESSAGE, json)) return json.data
  throw new Refusal('A message must be { data }, with a string and nothing else.')
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    throw new Refusal('A message must be JSON.')
  }
}
