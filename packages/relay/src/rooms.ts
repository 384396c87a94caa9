import type { Limits } from './limits.ts'
import { type Join, Refusal, TRY_AGAIN } from './protocol.ts'

/** A connection, as a room sees it. */
export interface Client {
  send(text: string): void
  end(refusal: Refusal): void
}

/** A player's place in a room. It outlasts their connection for a while. */
export interface Seat {
  readonly key: string
  readonly player: number
  /** All those of its room, by player. */
  readonly seats: (Seat | undefined)[]
  client: Client | undefined
  /** The time from which it is free, if it has no client. */
  freeAt: number
}

/** Who is in which room. A room is made by the first to ask for it, and ends with its last seat. Times are in seconds. */
export class Rooms {
  private readonly rooms = new Map<string, Seat['seats']>()

  constructor(private readonly limits: Limits) {}

  get count(): number {
    return this.rooms.size
  }

  /** A key that has a seat gets that one, and any connection that it had is ended. */
  enter(code: string, { key, players, player: wanted }: Join, client: Client, time: number): Seat {
    const seats = this.rooms.get(code) ?? this.open(code, players)
    if (seats.length !== players)
      throw new Refusal(`This room is for a game of ${seats.length} players, not ${players}.`)
    const free = seats.flatMap((seat, player) => (isFree(seat, time) ? player : []))
    const own = seats.find((seat) => seat?.key === key)
    const player = own?.player ?? free.find((player) => player === wanted) ?? free.at(0)
    if (player === undefined) throw new Refusal(whyFull(seats, time))
    own?.client?.end(new Refusal('This player has connected from another page.'))
    const seat = { key, player, seats, client, freeAt: time }
    seats[player] = seat
    return seat
  }

  vacate(seat: Seat, isForGood: boolean, time: number): void {
    seat.client = undefined
    seat.freeAt = time + (isForGood ? 0 : this.limits.holdSeconds)
  }

  closeEmpty(time: number): void {
    for (const [code, seats] of this.rooms) if (seats.every((seat) => isFree(seat, time))) this.rooms.delete(code)
  }

  private open(code: string, players: number): Seat['seats'] {
    if (this.rooms.size >= this.limits.rooms)
      throw new Refusal('The relay has no room left. Try again later.', TRY_AGAIN)
    const seats = Array(players).fill(undefined)
    this.rooms.set(code, seats)
    return seats
  }
}

/** Passes a message to the others in a room. Its sender is known by their seat, and never by what they say. */
export function broadcast({ player: from, seats }: Seat, data: string): void {
  const text = JSON.stringify({ from, data })
  for (const seat of seats) if (seat && seat.player !== from) seat.client?.send(text)
}

function whyFull(seats: Seat['seats'], time: number): string {
  const waits = seats.flatMap((seat) => (seat && !seat.client ? Math.ceil(seat.freeAt - time) : []))
  const held = ` A place is held for a player who has dropped out. Try again in ${Math.min(...waits)} seconds.`
  return `This room is full.${waits.length > 0 ? held : ''}`
}

function isFree(seat: Seat | undefined, time: number): boolean {
  return !seat || (!seat.client && time >= seat.freeAt)
}
