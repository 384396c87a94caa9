import { type Epoch, playersIn } from './epoch.ts'
import type { InputQueue } from './input-queue.ts'
import type { InputTable } from './input-table.ts'
import { type Inputs, MOST_TICKS_AHEAD } from './messages.ts'
import { TimeSync } from './time-sync.ts'

/** Input that has not changed is what the others predict, so it can wait for a step. */
const STEPS_BETWEEN_MESSAGES = 2

/** What another member has said in its latest input. */
interface Progress {
  tick: number
  /** The first tick of this player's input that it lacks. */
  ack: number
  /** The steps since then. */
  age: number
}

/** Sends and receives the input of one epoch. Each message repeats all that is unacknowledged, so none has to arrive. */
export class Exchange {
  readonly timeSync = new TimeSync()
  readonly own: InputQueue
  private readonly others = new Map<number, Progress>()
  private stepsSinceMessage = STEPS_BETWEEN_MESSAGES

  constructor(
    readonly epoch: Epoch,
    private readonly player: number,
    readonly inputs: InputTable,
    start: number,
  ) {
    this.own = inputs.queues[player] as InputQueue
    for (const other of playersIn(epoch)) {
      if (other !== player) this.others.set(other, { tick: start, ack: start, age: Number.POSITIVE_INFINITY })
    }
  }

  /** The other members whose input ends by a tick. */
  lackingAt(tick: number): number[] {
    return [...this.others.keys()].filter((other) => this.endOf(other) <= tick)
  }

  receive(from: number, [epoch, tick, acks, first, runs]: Inputs): void {
    const progress = this.others.get(from)
    if (epoch !== this.epoch.id || !progress) return
    this.inputs.queues[from]?.addRuns(first, runs, this.own.end + MOST_TICKS_AHEAD)
    if (tick > progress.tick) progress.age = 0
    progress.tick = Math.max(progress.tick, Math.min(tick, this.own.end + MOST_TICKS_AHEAD))
    progress.ack = Math.max(progress.ack, Math.min(acks[this.player], this.own.end))
  }

  /** Call it at the end of each step. Gives the message to send, if one is due. */
  finishStep(tick: number, hasNews: boolean): Inputs | undefined {
    const { others, own } = this
    for (const [other, progress] of others) {
      // In an outage this end would seem to be running ahead.
      if (progress.age++ > 2 * STEPS_BETWEEN_MESSAGES) continue
      this.timeSync.sample(other, tick - this.endOf(other), progress.tick - progress.ack)
    }
    if (others.size === 0 || (++this.stepsSinceMessage < STEPS_BETWEEN_MESSAGES && !hasNews)) return undefined
    this.stepsSinceMessage = 0
    const first = Math.min(...[...others.values()].map(({ ack }) => ack))
    // Input from further back than the queue has been confirmed by every honest peer.
    const from = own.covers(first) ? first : own.end - MOST_TICKS_AHEAD
    return [this.epoch.id, tick, this.inputs.queues.map((_, player) => this.endOf(player)), from, own.runsFrom(from)]
  }

  private endOf(player: number): number {
    return this.inputs.queues[player]?.end ?? 0
  }
}
