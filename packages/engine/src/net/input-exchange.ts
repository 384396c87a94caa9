import { type Epoch, playersIn } from './epoch.ts'
import type { InputQueue } from './input-queue.ts'
import type { InputTable } from './input-table.ts'
import { type Inputs, MOST_TICKS_AHEAD } from './messages.ts'
import { TimeSync } from './time-sync.ts'

/** Input that has not changed is what the others predict, so it can wait for a step. */
const STEPS_BETWEEN_MESSAGES = 2
/** On a reliable link, an acknowledgement that stands still for this long means that something was lost after all. */
const STEPS_BEFORE_RESENDING = 8
const NEVER = Number.POSITIVE_INFINITY

/** What another member has said in its latest input. */
interface Progress {
  tick: number
  /** The steps since that last grew. */
  tickAge: number
  /** The first tick of this player's input that it lacks. */
  ack: number
  ackAge: number
}

/** Sends and receives the input of one epoch. What is unacknowledged is repeated, so no one message has to arrive. */
export class InputExchange {
  readonly timeSync = new TimeSync()
  readonly own: InputQueue
  private readonly others = new Map<number, Progress>()
  /** The first tick that has never been sent. */
  private unsent = 0
  private stepsSinceMessage = STEPS_BETWEEN_MESSAGES

  constructor(
    readonly epoch: Epoch,
    private readonly player: number,
    readonly inputs: InputTable,
    start: number,
  ) {
    this.own = inputs.queues[player]
    for (const other of playersIn(epoch)) {
      if (other !== player) this.others.set(other, { tick: start, tickAge: NEVER, ack: start, ackAge: NEVER })
    }
  }

  /** The other members whose input ends by a tick. */
  lackingAt(tick: number): number[] {
    return [...this.others.keys()].filter((other) => this.endOf(other) <= tick)
  }

  receive(from: number, [epoch, tick, acks, first, runs]: Inputs): void {
    const progress = this.others.get(from)
    if (epoch !== this.epoch.id || !progress) return
    this.inputs.queues[from].addRuns(first, runs, this.own.end + MOST_TICKS_AHEAD)
    if (tick > progress.tick) progress.tickAge = 0
    if (acks[this.player] > progress.ack) progress.ackAge = 0
    progress.tick = Math.max(progress.tick, Math.min(tick, this.own.end + MOST_TICKS_AHEAD))
    progress.ack = Math.max(progress.ack, Math.min(acks[this.player], this.own.end))
  }

  /** Call it at the end of each step. Gives the message to send, if one is due. */
  finishStep(tick: number, hasNews: boolean, isReliable: boolean): Inputs | undefined {
    const { others, own } = this
    for (const [other, progress] of others) {
      progress.ackAge++
      // In an outage this end would seem to be running ahead.
      if (progress.tickAge++ > 2 * STEPS_BETWEEN_MESSAGES) continue
      this.timeSync.sample(other, tick - this.endOf(other), progress.tick - progress.ack)
    }
    if (others.size === 0 || (++this.stepsSinceMessage < STEPS_BETWEEN_MESSAGES && !hasNews)) return undefined
    this.stepsSinceMessage = 0
    const neededFrom = ({ ack, ackAge }: Progress): number =>
      isReliable && ackAge < STEPS_BEFORE_RESENDING ? Math.max(ack, this.unsent) : ack
    const first = Math.min(...[...others.values()].map(neededFrom))
    this.unsent = own.end
    // Input from further back than the queue has been confirmed by every honest peer.
    const from = own.covers(first) ? first : own.end - MOST_TICKS_AHEAD
    return [this.epoch.id, tick, this.inputs.queues.map((_, player) => this.endOf(player)), from, own.runsFrom(from)]
  }

  private endOf(player: number): number {
    return this.inputs.queues[player].end
  }
}
