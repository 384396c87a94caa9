import type { WebSocket } from 'ws'
import { type Limits, TokenBucket } from './limits.ts'
import { dataIn, IDLE, joinIn, LEFT, Refusal, roomIn, TRY_AGAIN } from './protocol.ts'
import { broadcast, type Client, type Rooms, type Seat } from './rooms.ts'

/** A browser answers a ping even from a hidden tab, so one that has not for this long has gone. */
const SECONDS_WITHOUT_PONG = 20

/** One client, from its first message to its last. Times are in seconds. */
export class Connection implements Client {
  private seat: Seat | undefined
  private isOver = false
  private spokeAt: number
  private aliveAt: number
  private readonly messages: TokenBucket
  private readonly bytes: TokenBucket

  constructor(
    private readonly socket: WebSocket,
    private readonly url: string,
    private readonly rooms: Rooms,
    private readonly limits: Limits,
    private readonly now: () => number,
  ) {
    this.spokeAt = now()
    this.aliveAt = now()
    this.messages = new TokenBucket(limits.messagesPerSecond, now())
    this.bytes = new TokenBucket(limits.bytesPerSecond, now())
    socket.on('message', (data: Buffer, isBinary) => this.receive(data, () => this.take(data, isBinary)))
    socket.on('ping', (data) => this.receive(data, () => this.isReading() && socket.pong(data)))
    socket.on('pong', (data) => this.receive(data, () => undefined))
    socket.on('close', (code) => this.leave(code === LEFT))
    // On a frame that is too large or malformed, ws has closed the connection with the code that says so.
    socket.on('error', () => this.leave(false))
  }

  send(text: string): void {
    if (this.isReading()) this.socket.send(text)
  }

  end({ code, message }: Refusal): void {
    this.leave(false)
    this.socket.close(code, message)
  }

  /** Call it every few seconds. A page cannot see pings, so it is also told its place, to show that the link is alive. */
  check(): void {
    const { seat, limits } = this
    const time = this.now()
    if (this.isOver) return
    if (!seat) {
      if (time - this.spokeAt > limits.joinSeconds) this.end(new Refusal('It took too long to join.', TRY_AGAIN))
    } else if (time - this.spokeAt > limits.idleSeconds) this.end(new Refusal('This player has been idle.', IDLE))
    else if (time - this.aliveAt > SECONDS_WITHOUT_PONG) this.end(new Refusal('There was no answer.', TRY_AGAIN))
    else {
      this.socket.ping()
      this.send(JSON.stringify({ player: seat.player }))
    }
  }

  /** Every frame counts against the rate, and one that is refused ends only this connection. */
  private receive(data: Buffer, handle: () => unknown): void {
    const time = this.now()
    const isWithinRate = this.messages.take(1, time) && this.bytes.take(data.length, time)
    // One that floods on after it has been told to go is no longer read.
    if (this.isOver && !isWithinRate) this.socket.pause()
    if (this.isOver) return
    try {
      if (!isWithinRate) throw new Refusal('This player has sent too much, too fast.')
      this.aliveAt = time
      handle()
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      this.end(error)
    }
  }

  private take(data: Buffer, isBinary: boolean): void {
    if (isBinary) throw new Refusal('A message must be text.')
    if (data.length > this.limits.messageBytes) throw new Refusal(`A message may be ${this.limits.messageBytes} bytes.`)
    this.spokeAt = this.aliveAt
    if (this.seat) broadcast(this.seat, dataIn(data.toString()))
    else {
      this.seat = this.rooms.enter(roomIn(this.url), joinIn(data.toString()), this, this.spokeAt)
      this.send(JSON.stringify({ player: this.seat.player }))
    }
  }

  /** Ends the connection of a client that has let too much pile up. */
  private isReading(): boolean {
    if (this.socket.bufferedAmount > this.limits.backlogBytes)
      this.end(new Refusal('This link is too slow.', TRY_AGAIN))
    return !this.isOver
  }

  private leave(isForGood: boolean): void {
    if (this.seat && !this.isOver) this.rooms.vacate(this.seat, isForGood, this.now())
    this.isOver = true
  }
}
