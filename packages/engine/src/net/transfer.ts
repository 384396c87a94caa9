// A handover can be larger than a message, so it goes in chunks, with a sliding window and resending.
import { type Epoch, outranks, playersIn } from './epoch.ts'
import { MOST_PACKED_BYTES } from './handover.ts'
import type { Chunk, Status } from './messages.ts'
import type { Peers } from './peers.ts'

const CHUNK_CHARACTERS = 8000
/** So many chunks may be on their way, which keeps a slow link from being flooded. */
const WINDOW = 8
const STEPS_BETWEEN_CHUNKS = 2
const STEPS_BEFORE_RESENDING = 20

/** The leader's end. */
export class Upload {
  /** The step in which each chunk was last sent. */
  private readonly sentAt: number[]
  private lastSentAt = Number.NEGATIVE_INFINITY

  constructor(
    private readonly epoch: Epoch,
    private readonly text: string,
  ) {
    this.sentAt = Array(Math.ceil(text.length / CHUNK_CHARACTERS)).fill(Number.NEGATIVE_INFINITY)
  }

  /** The chunk to send in this step, if any. */
  next(step: number, peers: Peers): Chunk | undefined {
    const { epoch, sentAt } = this
    const received = Math.min(...playersIn(epoch).map((player) => this.receivedBy(player, peers)))
    const isDue = (sent: number, index: number): boolean =>
      index >= received && index < received + WINDOW && step - sent >= STEPS_BEFORE_RESENDING
    const index = step - this.lastSentAt < STEPS_BETWEEN_CHUNKS ? -1 : sentAt.findIndex(isDue)
    if (index < 0) return undefined
    sentAt[index] = step
    this.lastSentAt = step
    const text = this.text.slice(index * CHUNK_CHARACTERS, (index + 1) * CHUNK_CHARACTERS)
    return { kind: 'chunk', epoch, index, count: sentAt.length, text }
  }

  /** A member that is not waiting for it counts as having all. */
  private receivedBy(player: number, peers: Peers): number {
    const { epoch, sentAt } = this
    const peer = peers.all[player]
    if (!peer?.isHeard || peer.id !== epoch.members[player] || !outranks(epoch, peer.status?.epoch))
      return sentAt.length
    const [id, chunks = 0] = peer.status?.receiving ?? []
    return id === epoch.id ? chunks : 0
  }
}

/** A member's end. */
export class Download {
  readonly epoch: Epoch
  /** How many chunks it has, from the first on. */
  private received = 0
  private readonly count: number
  private readonly texts: string[] = []

  constructor({ epoch, count }: Chunk) {
    if (count < 1 || count > MOST_PACKED_BYTES / CHUNK_CHARACTERS) throw new Error('Its snapshot is too large.')
    this.epoch = epoch
    this.count = count
  }

  /** `undefined` until all has arrived. */
  get text(): string | undefined {
    return this.received === this.count ? this.texts.join('') : undefined
  }

  get progress(): Status['receiving'] {
    return [this.epoch.id, this.received]
  }

  /** One whose leader has gone or reloaded will never be finished. */
  givesWayTo(epoch: Epoch, peers: Peers): boolean {
    const { id, leader, members } = this.epoch
    const isStale = !peers.all[leader]?.isHeard || peers.all[leader].id !== members[leader]
    return epoch.id !== id && (isStale || outranks(epoch, this.epoch))
  }

  add({ index, text }: Chunk): void {
    if (index >= this.count) throw new Error('Its snapshot has more parts than it said.')
    this.texts[index] = text
    while (this.texts[this.received] !== undefined) this.received++
  }
}
