import * as v from 'valibot'
import { checked, wholeNumber } from '../world/arguments.ts'
import { newId } from './epoch.ts'
import { type Identity, mismatchOf } from './identity.ts'
import type { Report } from './membership.ts'
import { type Chunk, helloSchema, type Inputs, MOST_CHARACTERS, messageSchemas, type Status } from './messages.ts'
import { Peer } from './peer.ts'

/** An id that no page has, for a peer that is shut out before it has said which it is. */
const NO_ID = -1
const SENDER = wholeNumber(0, Number.POSITIVE_INFINITY)
const FORMER_IDS_KEPT = 8
/** For how long after a peer has gone `problem` still names its fault. */
const STEPS_TO_SHOW_FAULT = 600

/** Takes the messages that are for the game. Either may throw, which shuts the sender out. */
interface Receiver {
  inputs(from: number, message: Inputs): void
  chunk(from: number, message: Chunk): void
}

/** The other players, as this one hears them. It checks all that they send. */
export class Peers {
  /** Tells this page from any other that has been this player. */
  readonly id = newId()
  readonly all: (Peer | undefined)[]
  /** Whether the others should get a status at once. */
  hasNews = true
  private readonly schemas: ReturnType<typeof messageSchemas>
  private readonly hello = helloSchema()

  constructor(
    readonly player: number,
    players: number,
    private readonly identity: Identity,
    private readonly now: () => number,
    private readonly receiver: Receiver,
  ) {
    this.all = Array(players).fill(undefined)
    this.schemas = messageSchemas(players)
  }

  /** What is wrong with the first peer that is shut out. */
  get problem(): string | undefined {
    const player = this.all.findIndex((peer) => peer?.fault && peer.silence < STEPS_TO_SHOW_FAULT)
    return player < 0 ? undefined : `Player ${player + 1} ${this.all[player]?.fault}`
  }

  /** The longest round trip to a peer that is heard, in milliseconds. */
  get ping(): number | undefined {
    const pings = this.all.flatMap((peer) => (peer?.isHeard ? (peer.ping ?? []) : []))
    return pings.length > 0 ? Math.round(Math.max(...pings)) : undefined
  }

  get hears(): Status['hears'] {
    const now = this.now()
    return this.all.map((peer) => peer?.echo(now) ?? null)
  }

  /** By player: this one's own, and the last of each that is heard. */
  reports(epoch: Report['epoch'], played: number): (Report | undefined)[] {
    const reports: (Report | undefined)[] = this.all.map((peer) => (peer?.isHeard ? peer.status : undefined))
    reports[this.player] = { id: this.id, hears: this.hears, epoch, played }
    return reports
  }

  /** Time is counted in steps, so a page that sleeps blames nobody for the silence. */
  countStep(): void {
    for (const peer of this.all) if (peer) peer.silence++
  }

  receive(from: number, text: string): void {
    checked("A message's sender", from, SENDER)
    if (from >= this.all.length || from === this.player) return
    this.guarded(from, () => {
      if (typeof text !== 'string' || text.length > MOST_CHARACTERS) throw new Error('It is not a short text.')
      this.take(from, JSON.parse(text))
    })
  }

  /** Runs code on what a peer has sent. If that throws, the peer is shut out until it comes back as a new page. */
  guarded<Result>(from: number, code: () => Result): Result | undefined {
    try {
      return code()
    } catch (error) {
      const peer = this.all[from] ?? this.meet(from, NO_ID)
      peer.fault ??= `sent a bad message. ${(error as Error).message.slice(0, 200)}`
      return undefined
    }
  }

  private take(from: number, data: unknown): void {
    if (v.is(this.hello, data)) {
      if (this.all[from]?.isHeard && this.all[from].formerIds.includes(data.id)) return
      if (this.all[from]?.id !== data.id) this.meet(from, data.id).fault = mismatchOf(data.game, this.identity)
    }
    const peer = this.all[from]
    if (peer?.fault) peer.silence = 0
    if (peer?.isOut) return
    const message = v.parse(Array.isArray(data) ? this.schemas.inputs : this.schemas.others, data, { abortEarly: true })
    if (!peer) return
    if (!('kind' in message)) {
      // After a silence its status is out of date, so only a new one makes it heard again.
      if (peer.isHeard) peer.silence = 0
      this.receiver.inputs(from, message)
    } else if (message.kind === 'chunk') this.receiver.chunk(from, message)
    else if (message.kind === 'goodbye') peer.hasLeft ||= message.id === peer.id
    else {
      const [id, echo] = message.hears[this.player] ?? []
      this.hasNews ||= !peer.isHeard
      peer.takeStatus(message, id === this.id ? echo : undefined, this.now())
    }
  }

  private meet(player: number, id: number): Peer {
    const former = this.all[player]
    const peer = new Peer(id, former ? [former.id, ...former.formerIds].slice(0, FORMER_IDS_KEPT) : [])
    this.all[player] = peer
    return peer
  }
}
