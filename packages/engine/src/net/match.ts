import { clamp } from '../geometry/box.ts'
import type { Recording } from '../timeline/recording.ts'
import { recordingFile } from '../timeline/stored-recording.ts'
import { checked } from '../world/arguments.ts'
import type { PlayerInput } from '../world/input.ts'
import { kernelOf } from '../world/kernel.ts'
import { addListener } from '../world/listeners.ts'
import type { Schema } from '../world/schema.ts'
import { DT, type World } from '../world/world.ts'
import { playersIn } from './epoch.ts'
import type { InputExchange } from './input-exchange.ts'
import { LocalInput } from './local-input.ts'
import { checkedSettings, type MatchOptions, type Settings } from './match-options.ts'
import { Membership } from './membership.ts'
import type { Message } from './messages.ts'
import { type Divergence, Seat } from './seat.ts'
import { Simulation } from './simulation.ts'
import { TRANSPORT, type Transport } from './transport.ts'

/** How a match stands. `refused` and `desynced` end if the other player reloads; `ended` is for good. */
export type MatchStatus = 'connecting' | 'waiting' | 'playing' | 'reconnecting' | 'refused' | 'desynced' | 'ended'

interface Desync extends Divergence {
  /** The match up to there. */
  readonly saveRecording: () => Promise<string>
}

/** A shorter stall is only a stutter. */
const STEPS_BEFORE_WAITING = 20
const [LEAST_DELAY, MOST_DELAY] = [2, 15]
/** The ticks of the window that are kept for jitter, and for input that waits to be sent. */
const SPARE_TICKS = 4

/** One player's end of a game over a network, with rollback. Each player has a world of the same game, and a `Match`. */
export class Match<S extends Schema = Schema> {
  /** The latest desync, which is kept after the match has recovered. */
  desync: Desync | undefined
  private readonly settings: Settings
  private readonly simulation: Simulation
  private readonly local = new LocalInput()
  private readonly listeners = new Set<(world: World<S>) => void>()
  private seat: Seat | undefined
  /** That of the epoch in which `desync` was found. */
  private desynced: InputExchange | undefined
  private stalledSteps = 0
  private hasLeft = false

  /** The match starts from the first player's world as it is. From now on, only the match may step this one. */
  constructor(
    readonly world: World<S>,
    private readonly transport: Transport,
    options: MatchOptions = {},
  ) {
    this.settings = checkedSettings(options, kernelOf(world).players.all.length)
    this.simulation = new Simulation(world as World, () => {
      for (const listener of this.listeners) listener(world)
    })
    checked('The transport', transport, TRANSPORT).listen((from, message) => this.seat?.peers.receive(from, message))
  }

  /** Which player this is, from 0, once the transport has said. */
  get player(): number | undefined {
    return this.seat?.player
  }

  /** Those who are in the match now, this one included. */
  get players(): number[] {
    return this.seat?.exchange ? playersIn(this.seat.exchange.epoch) : []
  }

  /** Those whose input the game has stopped for. */
  get waitingFor(): number[] {
    const isStalled = this.stalledSteps >= STEPS_BEFORE_WAITING
    return (isStalled && this.seat?.exchange?.lackingAt(this.world.tick - this.settings.window)) || []
  }

  get status(): MatchStatus {
    const { seat, transport } = this
    if (this.hasLeft || transport.problem) return 'ended'
    if (!seat) return 'connecting'
    if (transport.player === undefined) return 'reconnecting'
    if (!seat.exchange) return seat.peers.problem ? 'refused' : 'waiting'
    if (seat.isHalted) return this.desynced === seat.exchange ? 'desynced' : 'waiting'
    return this.stalledSteps < STEPS_BEFORE_WAITING ? 'playing' : 'waiting'
  }

  /** What has gone wrong, as a sentence for the player. It counts the players from 1. */
  get problem(): string | undefined {
    const { seat, desync } = this
    if (!desync || this.status !== 'desynced') return this.transport.problem ?? seat?.peers.problem
    return `This game and player ${desync.player + 1}'s went out of step at tick ${desync.tick}.`
  }

  /** The round trip to the furthest player, in milliseconds. */
  get ping(): number | undefined {
    return this.seat?.peers.ping
  }

  /** The ticks from an input to its effect. Unless it is fixed, it grows where the ping would outrun the window. */
  get delay(): number {
    const { delay, window } = this.settings
    const oneWay = Math.round((this.ping ?? 0) / 2 / (1000 * DT))
    return delay ?? clamp(oneWay + SPARE_TICKS - window, LEAST_DELAY, MOST_DELAY)
  }

  /** All ticks before this one have been run with everybody's real input. From here to `world.tick` is prediction. */
  get confirmedTick(): number {
    return this.simulation.rollback.snapshot.tick
  }

  /** Calls a listener once for each tick, as it is confirmed, with the world as it was then. Returns its remover. */
  onStep(listener: (world: World<S>) => void): () => void {
    return addListener(listener, this.listeners)
  }

  /** Call it 60 times a second with this player's input, whatever the status. Returns whether the game went on a tick. */
  step(input: PlayerInput<S> = {}): boolean {
    kernelOf(this.world).players.at(0).check(input)
    if (input.presence) throw new Error('A match sets the presence itself. To go, call leave().')
    const seat = this.status === 'ended' ? undefined : this.takeSeat()
    seat?.beginStep(this.transport.player !== undefined)
    this.local.offer(input)
    if (!seat?.exchange) this.local.dropPresses()
    if (!seat) return false

    const { exchange } = seat
    const goesOn = exchange !== undefined && !seat.isHalted && this.mayGoOn(exchange)
    const hasNewInput = goesOn && this.queueInput(exchange)
    if (exchange) this.simulation.rollback.advance(exchange.inputs, this.world.tick + Number(goesOn))
    if (this.desynced !== exchange) this.lookForDesync(seat)
    for (const message of seat.finishStep(hasNewInput, this.transport.isReliable === true)) this.send(message)
    return goesOn
  }

  /** Tells the others, who get `PlayerLeft`, and closes the transport. The world is then free to be stepped. */
  leave(): void {
    if (this.hasLeft) return
    if (this.seat) this.send({ kind: 'goodbye', id: this.seat.peers.id })
    this.hasLeft = true
    this.transport.close?.()
  }

  /** The confirmed ticks since this page joined, as a file for `replay` and the inspector. */
  saveRecording(): Promise<string> {
    return this.fileOf(this.simulation.log.recording)
  }

  private lookForDesync(seat: Seat): void {
    const divergence = seat.compareHashes()
    if (!divergence) return
    const { recording } = this.simulation.log
    this.desync = { ...divergence, saveRecording: () => this.fileOf(recording) }
    this.desynced = seat.exchange
  }

  private async fileOf(recording: Recording): Promise<string> {
    return recordingFile(recording, this.world as World)
  }

  /** A player who comes back to find their place taken joins again in another. */
  private takeSeat(): Seat | undefined {
    const { world, settings } = this
    const { player } = this.transport
    if (player !== undefined && player !== this.seat?.player) {
      kernelOf(world).players.at(player)
      const membership = new Membership(player, settings.minPlayers, settings.timeout / DT)
      this.seat = new Seat(player, world as World, this.simulation, membership, settings.now)
    }
    return this.seat
  }

  private mayGoOn(exchange: InputExchange): boolean {
    const isInWindow = exchange.lackingAt(this.world.tick - this.settings.window).length === 0
    this.stalledSteps = isInWindow ? 0 : this.stalledSteps + 1
    return isInWindow && !exchange.timeSync.shouldSkip()
  }

  /** Fills this player's queue up to the delay. Returns whether the others would have predicted otherwise. */
  private queueInput({ own }: InputExchange): boolean {
    const { codec } = this.simulation
    const last = this.world.tick + this.delay
    // At the start, and as the delay grows, the gap gets what the others predict.
    while (own.end < last) own.push(own.at(own.end))
    if (own.end > last) return false
    const predicted = own.at(last)
    own.push(codec.encode(this.local.take()))
    return own.at(last).key !== predicted.key
  }

  private send(message: Message): void {
    if (!this.hasLeft && this.transport.player !== undefined) this.transport.send(JSON.stringify(message))
  }
}
