import { kernelOf } from '../world/kernel.ts'
import type { World } from '../world/world.ts'
import { type Epoch, outranks } from './epoch.ts'
import { type Handover, packedHandover, unpackedHandover } from './handover.ts'
import { type Identity, identityOf } from './identity.ts'
import type { InputExchange } from './input-exchange.ts'
import type { Membership } from './membership.ts'
import type { Chunk, Message } from './messages.ts'
import { Peers } from './peers.ts'
import type { Simulation } from './simulation.ts'
import { Download, Upload } from './transfer.ts'

const STEPS_BETWEEN_STATUSES = 15

/** Where two peers' worlds first differed. */
export interface Divergence {
  /** As `world.tick` was after the step that went differently. */
  readonly tick: number
  /** The peer whose hash was not this one's. Either may be at fault. */
  readonly player: number
}

/** One player's place in a match: it keeps in touch with the others, and starts and follows epochs. */
export class Seat {
  readonly peers: Peers
  /** That of the epoch that it is in. */
  exchange: InputExchange | undefined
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
    this.peers = new Peers(player, players.all.length, this.identity, now, {
      inputs: (from, message) => this.exchange?.receive(from, message),
      chunk: (from, message) => this.takeChunk(from, message),
    })
  }

  /** Enters any epoch that has arrived, or that is this player's to start. */
  beginStep(isConnected: boolean): void {
    const { peers, download } = this
    this.steps++
    peers.countStep()
    const text = download?.text
    if (download && text !== undefined) {
      this.download = undefined
      const handover = peers.guarded(download.epoch.leader, () => unpackedHandover(text, this.world))
      if (handover && outranks(download.epoch, this.exchange?.epoch)) this.enter(download.epoch, handover)
    }
    if (isConnected) this.reviewMembership()
    // While this player has no connection, the silence of the others is not theirs.
    else this.membership.resetTimeouts()
  }

  private reviewMembership(): void {
    const { peers } = this
    const reports = peers.reports(this.exchange?.epoch ?? null, this.simulation.played)
    const epoch = this.membership.review(reports, (player) => peers.all[player]?.isOut === true)
    if (epoch) this.lead(epoch)
  }

  /** Halts at a hash that differs. Each side then sends all its recent ones, which gives the first tick that did. */
  compareHashes(): Divergence | undefined {
    for (const [player, peer] of this.peers.all.entries()) {
      const status = peer?.isHeard ? peer.status : undefined
      if (!status?.epoch || status.epoch.id !== this.exchange?.epoch.id) continue
      const tick = this.simulation.log.hashes.differenceFrom(status.hashes)
      if (tick === undefined) continue
      this.peers.hasNews ||= !this.isHalted
      this.isHalted = true
      if (status.isHalted) return { tick, player }
    }
    return undefined
  }

  /** The messages to send as a step ends. */
  finishStep(hasNewInput: boolean, isReliable: boolean): Message[] {
    const inputs = this.exchange?.finishStep(this.world.tick, hasNewInput, isReliable)
    return [this.nextStatus(), this.upload?.next(this.steps, this.peers), inputs].filter(
      (message) => message !== undefined,
    )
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
    this.peers.hasNews = true
  }

  private takeChunk(from: number, chunk: Chunk): void {
    const { epoch } = chunk
    if (epoch.leader !== from) throw new Error("It is of another player's snapshot.")
    if (epoch.members[this.player] !== this.peers.id || !outranks(epoch, this.exchange?.epoch)) return
    if (!this.download || this.download.givesWayTo(epoch, this.peers)) this.download = new Download(chunk)
    if (epoch.id !== this.download.epoch.id) return
    this.download.add(chunk)
    this.peers.hasNews = true
  }

  private nextStatus(): Message | undefined {
    const { peers, download, isHalted } = this
    const { hashes } = this.simulation.log
    if (!peers.hasNews && this.steps % STEPS_BETWEEN_STATUSES !== 0) return undefined
    peers.hasNews = false
    return {
      kind: 'status',
      game: this.identity,
      id: peers.id,
      serial: this.statuses++,
      time: Math.round(this.now()),
      hears: peers.hears,
      epoch: this.exchange?.epoch ?? null,
      played: this.simulation.played,
      receiving: download?.progress ?? null,
      hashes: isHalted ? hashes.recent : hashes.latest,
      isHalted,
    }
  }
}
