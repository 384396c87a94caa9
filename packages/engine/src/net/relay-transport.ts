import ReconnectingWebSocket from 'partysocket/ws'
import * as v from 'valibot'
import { checked, checkedOptions, FUNCTION, type Rule, wholeNumber } from '../world/arguments.ts'
import { boundedCount } from '../world/parsing.ts'
import type { Transport } from './transport.ts'

// The core is compiled without the DOM's types. Browsers and Node both have these.
declare const crypto: { getRandomValues(bytes: Uint8Array): Uint8Array }
declare const performance: { now(): number }

const RELAY_PROTOCOL = 1
/** The close codes of the relay's protocol. */
const [LEFT, REFUSED, IDLE, TRY_AGAIN] = [4000, 4001, 4002, 4003]
/** The relay speaks every two seconds. A connection that is silent for this long is dead, though TCP may not know yet. */
const SILENCE_MS = 5000
/** A match sends again whatever is lost, so a slow link is not given a backlog. */
const MOST_BUFFERED_BYTES = 128_000

export const CODE: Rule = {
  wanted: '22 to 64 random letters, digits, "-" or "_"',
  accepts: (code) => typeof code === 'string' && /^[\w-]{22,64}$/.test(code),
}
const ADDRESS: Rule = { wanted: 'a ws:// or wss:// URL', accepts: (url) => /^wss?:\/\/[^?#\s]+$/.test(`${url}`) }

interface RelayOptions {
  /** The game's. */
  readonly players: number
  /** All who know it can take a free place. A new one by default. */
  readonly room?: string
  /** The secret that gives a player their place back. A new one by default. */
  readonly key?: string
  /** The class from `ws`, for Node 20, which has none. */
  readonly WebSocket?: unknown
}

/** 128 random bits. `randomUUID` would need https. */
export function newCode(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('')
}

class RelayTransport implements Transport {
  player: number | undefined
  problem: string | undefined
  readonly isReliable = true
  private readonly socket: ReconnectingWebSocket
  private receive: (from: number, message: string) => void = () => undefined
  /** The place to ask for again, which matters if the relay has restarted. */
  private lastPlayer: number | undefined
  private heardAt = 0
  private isClosed = false
  private readonly schema = v.pipe(
    v.string(),
    v.parseJson(),
    v.union([v.object({ from: boundedCount(), data: v.string() }), v.object({ player: boundedCount() })]),
  )

  constructor(
    private readonly address: string,
    readonly room: string,
    key: string,
    private readonly players: number,
    WebSocket: unknown,
  ) {
    const socket = new ReconnectingWebSocket(`${address.replace(/\/$/, '')}/${room}`, [], {
      WebSocket,
      minReconnectionDelay: 500,
      maxReconnectionDelay: 3000,
      connectionTimeout: 8000,
      maxEnqueuedMessages: 0,
    })
    const join = (): string => JSON.stringify({ protocol: RELAY_PROTOCOL, key, players, player: this.lastPlayer })
    socket.onopen = () => socket.send(join())
    socket.onmessage = ({ data }: { data: unknown }) => this.take(data)
    socket.onclose = (event: { code: number; reason: string }) => this.noteClose(event)
    this.socket = socket
  }

  send(data: string): void {
    const { socket } = this
    if (this.player === undefined) return
    if (socket.readyState !== socket.OPEN || performance.now() - this.heardAt > SILENCE_MS) {
      this.player = undefined
      socket.reconnect()
    } else if (socket.bufferedAmount < MOST_BUFFERED_BYTES) socket.send(JSON.stringify({ data }))
  }

  listen(receive: (from: number, message: string) => void): void {
    this.receive = receive
  }

  close(): void {
    this.isClosed = true
    this.player = undefined
    this.socket.close(LEFT)
  }

  private take(text: unknown): void {
    const { success, output } = v.safeParse(this.schema, text)
    this.heardAt = performance.now()
    if (success && 'from' in output) this.receive(output.from, output.data)
    else if (success && 'player' in output && output.player < this.players) {
      this.player = output.player
      this.lastPlayer = output.player
    } else this.giveUp(`What answers at ${this.address} is not a relay.`)
  }

  private noteClose({ code, reason }: { code: number; reason: string }): void {
    if (this.isClosed) return
    // A page that was idle is asleep. It keeps its player, so that its next message wakes the connection.
    if (code === IDLE && this.player !== undefined) this.socket.close()
    else if (code === REFUSED || (code === TRY_AGAIN && this.lastPlayer === undefined)) this.giveUp(reason)
    else if (this.lastPlayer === undefined) this.giveUp(`No relay answers at ${this.address}.`)
    else this.player = undefined
  }

  private giveUp(problem: string): void {
    this.problem = problem
    this.close()
  }
}

/** Connects to a room of a relay, and again whenever the connection drops. It gives up if the first try fails. */
export function relayTransport(address: string, options: RelayOptions): Transport & { readonly room: string } {
  checked("The relay's address", address, ADDRESS)
  const rules = { players: wholeNumber(2, 4), room: CODE, key: CODE, WebSocket: FUNCTION }
  const { players, room = newCode(), key = newCode(), WebSocket } = checkedOptions('relayTransport', options, rules)
  if (!WebSocket && !('WebSocket' in globalThis))
    throw new Error("There is no WebSocket here. Give relayTransport { WebSocket } from 'ws'.")
  return new RelayTransport(address, room, key, checked('The number of players', players, rules.players), WebSocket)
}
