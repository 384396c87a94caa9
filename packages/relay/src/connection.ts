import type { WebSocket } from 'ws'
import { type Limits, TokenBucket } from './limits.ts'
import { IDLE, LEFT, parseData, parseJoin, parseRoomCode, Refusal, TRY_AGAIN } from './protocol.ts'
import { broadcast, type Client, type Rooms, type Seat } from './rooms.ts'

/** A browser answers a ping even from a hidden tab, so one that has not for this long has gone. */
const SECONDS_WITHOUT_PONG = 20

/** One client, from its first message to its last. Times are in seconds. */
export class Connection implements Client {
  private seat: Seat | undefined
  private isClosed = false
  private lastMessageAt: number
  private lastFrameAt: number
  private readonly messages: TokenBucket
  private readonly bytes: TokenBucket

  constructor(
    private readonly socket: WebSocket,
    private readonly url: string,
    private readonly rooms: Rooms,
    private readonly limits: Limits,
    private readonly now: () => number,
  ) {
    this.lastMessageAt = now()
    this.lastFrameAt = now()
    this.messages = new TokenBucket(limits.messagesPerSecond, now())
    this.bytes = new TokenBucket(limits.bytesPerSecond, now())
    socket.on('message', (data: Buffer, isBinary) => this.receive(data, () => this.handleMessage(data, isBinary)))
    socket.on('ping', (data) => this.receive(data, () => this.checkBacklog() && socket.pong(data)))
    socket.on('pong', (data) => this.receive(data, () => undefined))
    socket.on('close', (code) => this.leave(code === LEFT))
    // On a frame that is too large or malformed, ws has closed the connection with the code that says so.
    socket.on('error', () => this.leave(false))
  }

  send(text: string): void {
    if (this.checkBacklog()) this.socket.send(text)
  }

  end({ code, message }: Refusal): void {
    this.leave(false)
    this.socket.close(code, message)
  }

  /** Applies the timeouts, and pings. A page cannot see pings, so it is sent its player number as a sign of life. */
  heartbeat(): void {
    const { seat, limits } = this
    const time = this.now()
    if (this.isClosed) return
    if (!seat) {
      if (time - this.lastMessageAt > limits.joinSeconds) this.end(new Refusal('It took too long to join.', TRY_AGAIN))
    } else if (time - this.lastMessageAt > limits.idleSeconds) this.end(new Refusal('This player has been idle.', IDLE))
    else if (time - this.lastFrameAt > SECONDS_WITHOUT_PONG) this.end(new Refusal('There was no answer.', TRY_AGAIN))
    else {
      this.socket.ping()
      this.send(JSON.stringify({ player: seat.player }))
    }
  }

  /** Every frame counts against the rate, and one that is refused ends only this connection. */
  private receive(data: Buffer, handle: () => unknown): void {
    const time = this.now()
    const isWithinRate = this.messages.take(1, time) && this.bytes.take(data.length, time)
    // Stop reading from a client that keeps flooding after its close frame.
    if (this.isClosed && !isWithinRate) this.socket.pause()
    if (this.isClosed) return
    try {
      if (!isWithinRate) throw new Refusal('This player has sent too much, too fast.')
      this.lastFrameAt = time
      handle()
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      this.end(error)
    }
  }

  private handleMessage(data: Buffer, isBinary: boolean): void {
    if (isBinary) throw new Refusal('A message must be text.')
    if (data.length > this.limits.messageBytes) throw new Refusal(`A message may be ${this.limits.messageBytes} bytes.`)
    this.lastMessageAt = this.lastFrameAt
    if (this.seat) broadcast(this.seat, parseData(data.toString()))
    else {
      this.seat = this.rooms.enter(parseRoomCode(this.url), parseJoin(data.toString()), this, this.lastMessageAt)
      this.send(JSON.stringify({ player: this.seat.player }))
    }
  }

  /** Ends the connection of a client that has let too much pile up. False once it is closed, for any reason. */
  private checkBacklog(): boolean {
    if (this.socket.bufferedAmount > this.limits.backlogBytes)
      this.end(new Refusal('This link is too slow.', TRY_AGAIN))
    return !this.isClosed
  }

  private leave(isForGood: boolean): void {
    if (this.seat && !this.isClosed) this.rooms.vacate(this.seat, isForGood, this.now())
    this.isClosed = true
  }
}
