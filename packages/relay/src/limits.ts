/** What a relay allows. */
export interface Limits {
  readonly rooms: number
  /** Of one message. */
  readonly messageBytes: number
  /** From one connection. Five seconds' worth may come at once, as after a stall. */
  readonly messagesPerSecond: number
  readonly bytesPerSecond: number
  /** Queued for one client that is slow to read. */
  readonly backlogBytes: number
  /** From connecting to sending a `Join`. */
  readonly joinSeconds: number
  /** With no message from a player. */
  readonly idleSeconds: number
  /** How long a seat is kept for a player whose connection has dropped. */
  readonly holdSeconds: number
}

/** A match sends up to 100 messages a second, of up to 12,000 characters, and 250 kB a second while it sends a snapshot. */
export const DEFAULT_LIMITS: Limits = {
  rooms: 500,
  messageBytes: 16_384,
  messagesPerSecond: 200,
  bytesPerSecond: 400_000,
  backlogBytes: 256_000,
  joinSeconds: 5,
  idleSeconds: 600,
  holdSeconds: 30,
}

export const MOST_PLAYERS = 4
const BURST_SECONDS = 5

/** Allows a steady rate, and bursts. */
export class TokenBucket {
  private tokens: number

  /** Times are in seconds. */
  constructor(
    private readonly rate: number,
    private time: number,
  ) {
    this.tokens = rate * BURST_SECONDS
  }

  /** False if the bucket is overdrawn. */
  take(tokens: number, time: number): boolean {
    this.tokens = Math.min(this.tokens + (time - this.time) * this.rate, this.rate * BURST_SECONDS) - tokens
    this.time = time
    return this.tokens >= 0
  }
}
