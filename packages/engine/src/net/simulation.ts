import { hashOf } from '../world/hash.ts'
import type { Input } from '../world/input.ts'
import { kernelOf } from '../world/kernel.ts'
import type { Snapshot } from '../world/snapshot.ts'
import type { World } from '../world/world.ts'
import type { Epoch } from './epoch.ts'
import { Exchange } from './exchange.ts'
import type { Handover } from './handover.ts'
import { AT_REST, InputCodec } from './input-codec.ts'
import { InputQueue } from './input-queue.ts'
import { InputTable } from './input-table.ts'
import { MatchLog } from './match-log.ts'
import { Rollback } from './rollback.ts'

/** More than the longest window and delay together, which is as far as one member can be behind another. */
const HISTORY_TICKS = 64

/** A match's world and its confirmed past, which outlast the epochs. */
export class Simulation {
  readonly codec: InputCodec
  readonly rollback: Rollback
  readonly log: MatchLog
  /** Who the game has been told is in the match, in confirmed ticks. */
  private present: boolean[]
  /** The last tick that has been passed on. A new epoch can take a few back, and those are not passed on again. */
  private announced: number

  constructor(
    private readonly world: World,
    private readonly announce: () => void,
  ) {
    const { game, players } = kernelOf(world)
    this.codec = new InputCodec(game)
    this.rollback = new Rollback(world, (input, snapshot) => this.noteConfirmed(input, snapshot))
    this.log = new MatchLog(this.rollback.snapshot)
    this.present = players.all.map(() => false)
    this.announced = world.tick
  }

  /** For the next epoch to start from. `last` is the one that it follows, if any. */
  handover(last: Exchange | undefined): Handover {
    const snapshot = last ? this.rollback.snapshot : this.world.snapshot()
    const history = last ? this.log.latestInputs(HISTORY_TICKS) : []
    return { snapshot, history, present: this.present, presenceTick: last?.own.end ?? snapshot.tick }
  }

  /** Moves into an epoch. A player who was in step with its leader keeps their own input and their place in time. */
  enter(epoch: Epoch, player: number, handover: Handover, last: Exchange | undefined): Exchange {
    const { world, codec } = this
    const { snapshot, history, present, presenceTick } = handover
    const [tick, start] = [world.tick, snapshot.tick]
    const isInStep = last !== undefined && this.catchUp(handover)
    const own = isInStep && last.own.covers(start) ? last.own : undefined
    this.rollback.restart(snapshot)
    this.present = [...present]
    if (isInStep) this.log.cut(start)
    else {
      this.log.restart(this.rollback.snapshot)
      this.announced = start
    }

    const queues = epoch.members.map((id, member) => {
      if (id === null) return undefined
      if (member === player && own) return own
      const queue = new InputQueue(codec, start, codec.encode(history.at(-1)?.players?.[member] ?? {}))
      while (member === player && queue.end < presenceTick) queue.push(AT_REST)
      return queue
    })
    const changes = queues.map((queue, member) => presenceChange(present[member], queue !== undefined))
    const inputs = new InputTable(queues, { tick: presenceTick, changes })
    if (own) this.rollback.advance(inputs, Math.max(tick, start))
    return new Exchange(epoch, player, inputs, start)
  }

  /** Confirms what the leader had and this player had not. Returns whether they then agree. */
  private catchUp({ snapshot, history }: Handover): boolean {
    const { rollback } = this
    const behind = snapshot.tick - rollback.snapshot.tick
    rollback.dropPredictions()
    if (behind > 0 && behind <= history.length) for (const input of history.slice(-behind)) rollback.confirm(input)
    return this.log.hashAt(snapshot.tick) === hashOf(snapshot)
  }

  private noteConfirmed(input: Input, snapshot: Snapshot): void {
    this.log.add(input, snapshot)
    input.players?.forEach((part, player) => {
      if (part?.presence) this.present[player] = part.presence === 'joined'
    })
    if (snapshot.tick <= this.announced) return
    this.announced = snapshot.tick
    this.announce()
  }
}

function presenceChange(was: boolean, is: boolean): Input['presence'] {
  if (was === is) return undefined
  return is ? 'joined' : 'left'
}
