// A handover can be larger than a message, so it goes in chunks, with a sliding window and resending.
import type { Epoch } from './epoch.ts'
import { MOST_PACKED_BYTES } from './handover.ts'
import type { Chunk } from './messages.ts'

const CHUNK_CHARACTERS = 8000
/** So many chunks may be on their way, which keeps a slow link from being flooded. */
const WINDOW = 8
const STEPS_BETWEEN_CHUNKS = 2
const STEPS_BEFORE_RESENDING = 20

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

  /** The chunk to send in this step, if any, when every receiver has the first so many. */
  next(step: number, received: number): Chunk | undefined {
    const { epoch, sentAt } = this
    const isDue = (sent: number, index: number): boolean =>
      index >= received && index < received + WINDOW && step - sent >= STEPS_BEFORE_RESENDING
    const index = step - this.lastSentAt < STEPS_BETWEEN_CHUNKS ? -1 : sentAt.findIndex(isDue)
    if (index < 0) return undefined
    sentAt[index] = step
    this.lastSentAt = step
    const text = this.text.slice(index * CHUNK_CHARACTERS, (index + 1) * CHUNK_CHARACTERS)
    return { kind: 'chunk', epoch, index, count: sentAt.length, text }
  }
}

export class Download {
  readonly epoch: Epoch
  /** How many chunks it has, from the first on. */
  received = 0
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

  add({ index, text }: Chunk): void {
    if (index >= this.count) throw new Error('Its snapshot has more parts than it said.')
    this.texts[index] = text
    while (this.texts[this.received] !== undefined) this.received++
  }
}
