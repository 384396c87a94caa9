import { kernelOf } from '../world/kernel.ts'
import type { World } from '../world/world.ts'
import { type Epoch, outranks, playersIn } from './epoch.ts'
import type { Exchange } from './exchange.ts'
import { type Handover, packedHandover, unpackedHandover } from './handover.ts'
import { type Identity, identityOf } from './identity.ts'
import type { Membership } from './membership.ts'
import type { Chunk, Message } from './messages.ts'
import { Room } from './room.ts'
import type { Simulation } from './simulation.ts'
import { Download, Upload } from './transfer.ts'

const STEPS_BETWEEN_STATUSES = 15

/** Where two peers' worlds first differed. */
export interface Desync {
  /** As `world.tick` was after the step that went differently. */
  readonly tick: number
  /** The peer whose hash was not this one's. Either may be at fault. */
  readonly player: number
}

/** One player's place in a match: it keeps in touch with the others, and starts and follows epochs. */
export class Seat {
  readonly room: Room
  /** That of the epoch that it is in. */
  exchange: Exchange | undefined
  /** Whether a peer's hash has differed in this epoch, which then goes no further. */
  isHalted = false
  private readonly identity: Identity
  private upload: Upload | undefined
  private download: Download | undefined
  private steps = 0
  private statuses = 0

  constructor(
    readonly player: number,
    private readonly world: World,
    private readonly simulation: Simulation,
    private readonly membership: Membership,
    private readonly now: () => number,
  ) {
    const { game, players } = kernelOf(world)
    this.identity = identityOf(game)
    this.room = new Room(player, players.all.length, this.identity, now, {
      inputs: (from, message) => this.exchange?.receive(from, message),
      chunk: (from, message) => this.takeChunk(from, message),
    })
  }

  /** Enters any epoch that has arrived, or that is this player's to start. */
  beginStep(isConnected: boolean): void {
    const { room, download } = this
    this.steps++
    room.countStep()
    const text = download?.text
    if (download && text !== undefined) {
      this.download = undefined
      const handover = room.guarded(download.epoch.leader, () => unpackedHandover(text, this.world))
      if (handover && outranks(download.epoch, this.exchange?.epoch)) this.enter(download.epoch, handover)
    }
    // While this player has no connection, the silence of the others is not theirs.
    if (!isConnected) this.membership.excuseAll()
    const reports = room.reports(this.exchange?.epoch ?? null)
    const epoch = isConnected && this.membership.review(reports, (player) => room.peers[player]?.isOut === true)
    if (epoch) this.lead(epoch)
  }

  /** Halts at a hash that differs. Each side then sends all its recent ones, which gives the first tick that did. */
  compareHashes(): Desync | undefined {
    for (const [player, peer] of this.room.peers.entries()) {
      const status = peer?.isHeard ? peer.status : undefined
      if (!status?.epoch || status.epoch.id !== this.exchange?.epoch.id) continue
      const tick = this.simulation.log.differenceFrom(status.hashes)
      if (tick === undefined) continue
      this.room.hasNews ||= !this.isHalted
      this.isHalted = true
      if (status.isHalted) return { tick, player }
    }
    return undefined
  }

  /** The messages to send as a step ends. */
  finishStep(hasNewInput: boolean, isReliable: boolean): Message[] {
    const inputs = this.exchange?.finishStep(this.world.tick, hasNewInput, isReliable)
    return [this.nextStatus(), this.nextChunk(), inputs].filter((message) => message !== undefined)
  }

  /** The leader takes its handover as the others will, so that all start from the same bits. */
  private lead(epoch: Epoch): void {
    const text = packedHandover(this.simulation.handover(this.exchange))
    this.enter(epoch, unpackedHandover(text, this.world))
    this.upload = new Upload(epoch, text)
  }

  private enter(epoch: Epoch, handover: Handover): void {
    this.exchange = this.simulation.enter(epoch, this.player, handover, this.exchange)
    this.upload = undefined
    this.isHalted = false
    this.room.hasNews = true
  }

  private takeChunk(from: number, chunk: Chunk): void {
    const { epoch } = chunk
    if (epoch.leader !== from) throw new Error("It is of another player's snapshot.")
    if (epoch.members[this.player] !== this.room.id || !outranks(epoch, this.exchange?.epoch)) return
    // One whose leader has gone will never be finished.
    const isStale = !this.room.peers[this.download?.epoch.leader ?? from]?.isHeard
    if (epoch.id !== this.download?.epoch.id && (isStale || outranks(epoch, this.download?.epoch))) {
      this.download = new Download(chunk)
    }
    if (epoch.id !== this.download?.epoch.id) return
    this.download.add(chunk)
    this.room.hasNews = true
  }

  private nextStatus(): Message | undefined {
    const { room, download, isHalted } = this
    if (!room.hasNews && this.steps % STEPS_BETWEEN_STATUSES !== 0) return undefined
    room.hasNews = false
    return {
      kind: 'status',
      game: this.identity,
      id: room.id,
      serial: this.statuses++,
      time: Math.round(this.now()),
      hears: room.hears,
      epoch: this.exchange?.epoch ?? null,
      receiving: download ? [download.epoch.id, download.received] : null,
      hashes: this.simulation.log.latestHashes(isHalted ? undefined : 1),
      isHalted,
    }
  }

  private nextChunk(): Chunk | undefined {
    const { upload, exchange, room } = this
    if (!upload || !exchange) return undefined
    const { epoch } = exchange
    const received = playersIn(epoch).flatMap((player) => {
      const peer = room.peers[player]
      if (!peer?.isHeard || peer.id !== epoch.members[player] || !outranks(epoch, peer.status?.epoch)) return []
      const [id, chunks = 0] = peer.status?.receiving ?? []
      return id === epoch.id ? chunks : 0
    })
    return received.length > 0 ? upload.next(this.steps, Math.min(...received)) : undefined
  }
}
