import { hashOf } from '../world/hash.ts'
import type { Input } from '../world/input.ts'
import { kernelOf } from '../world/kernel.ts'
import type { Snapshot } from '../world/snapshot.ts'
import type { World } from '../world/world.ts'
import { type Epoch, playersIn } from './epoch.ts'
import type { Handover } from './handover.ts'
import { AT_REST, InputCodec } from './input-codec.ts'
import { InputExchange } from './input-exchange.ts'
import { InputQueue } from './input-queue.ts'
import { InputTable } from './input-table.ts'
import { MatchLog } from './match-log.ts'
import { MOST_TICKS_AHEAD } from './messages.ts'
import { Rollback } from './rollback.ts'

/** More than the longest window and delay together, which is as far as one member can be behind another. */
const HISTORY_TICKS = 64

/** A match's world and its confirmed past, which outlast the epochs. */
export class Simulation {
  readonly codec: InputCodec
  readonly rollback: Rollback
  readonly log: MatchLog
  /** See `Status.played`. It decides whose match goes on when two meet. */
  played = 0
  /** The last tick that has been passed on. A new epoch can take a few back, and those are not passed on again. */
  private announced: number

  constructor(
    private readonly world: World,
    private readonly announce: () => void,
  ) {
    this.codec = new InputCodec(kernelOf(world).game)
    this.rollback = new Rollback(world, (input, snapshot) => this.noteConfirmed(input, snapshot))
    this.log = new MatchLog(this.rollback.snapshot)
    this.announced = world.tick
  }

  /** For the next epoch to start from. `last` is the one that it follows, if any. */
  handover(last: InputExchange | undefined): Handover {
    const { played } = this
    const snapshot = last || played > 0 ? this.rollback.snapshot : this.world.snapshot()
    const history = last ? this.log.latestInputs(HISTORY_TICKS) : []
    const queues = last?.inputs.queues ?? []
    const pending = this.joined.map((_, player) => queues[player]?.runsFrom(snapshot.tick) ?? [])
    const presenceTick = Math.min(
      Math.max(snapshot.tick, ...queues.map(({ end }) => end)),
      snapshot.tick + MOST_TICKS_AHEAD,
    )
    return { snapshot, history, pending, played, presenceTick }
  }

  /** Moves into an epoch. A player who was in step with its leader keeps their own input and their place in time. */
  enter(epoch: Epoch, player: number, handover: Handover, last: InputExchange | undefined): InputExchange {
    const { snapshot, played, presenceTick } = handover
    const [tick, start] = [this.world.tick, snapshot.tick]
    const isInStep = last !== undefined && this.catchUp(handover)
    this.rollback.restart(snapshot)
    this.played = played
    if (isInStep) this.log.cut(start)
    else {
      this.log.restart(this.rollback.snapshot)
      this.announced = start
    }

    const members = playersIn(epoch)
    const queues = this.joined.map((_, each) => this.queueFrom(handover, each, members.includes(each)))
    const own = queues[player]
    const kept = isInStep && last.own.covers(start) ? last.own : undefined
    while (own.end < (kept?.end ?? presenceTick)) own.push(kept?.at(own.end) ?? AT_REST)
    // All join a new match, even in a world that has been in another.
    const changes = this.joined.map((was, each) => {
      if (members.includes(each)) return was && played > 0 ? undefined : 'joined'
      return was ? 'left' : undefined
    })
    const inputs = new InputTable(queues, members, { tick: presenceTick, changes })
    if (kept) this.rollback.advance(inputs, Math.max(tick, start))
    return new InputExchange(epoch, player, inputs, start)
  }

  /** By player, as far as the world has been told. */
  private get joined(): boolean[] {
    return kernelOf(this.world).players.all.map(({ joined }) => joined)
  }

  private queueFrom(
    { snapshot, history, pending, presenceTick }: Handover,
    player: number,
    isMember: boolean,
  ): InputQueue {
    const { codec } = this
    const queue = new InputQueue(codec, snapshot.tick, codec.encode(history.at(-1)?.players?.[player] ?? {}))
    queue.addRuns(snapshot.tick, pending[player], presenceTick)
    if (!isMember) queue.push(AT_REST)
    return queue
  }

  /** Confirms what the leader had and this player had not. Returns whether they then agree. */
  private catchUp({ snapshot, history }: Handover): boolean {
    const { rollback } = this
    const behind = snapshot.tick - rollback.snapshot.tick
    rollback.dropPredictions()
    if (behind > 0 && behind <= history.length) for (const input of history.slice(-behind)) rollback.confirm(input)
    return this.log.hashes.at(snapshot.tick) === hashOf(snapshot)
  }

  private noteConfirmed(input: Input, snapshot: Snapshot): void {
    this.log.add(input, snapshot)
    this.played += this.joined.filter(Boolean).length
    if (snapshot.tick <= this.announced) return
    this.announced = snapshot.tick
    this.announce()
  }
}
