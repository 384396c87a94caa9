/**
 * A stretch of a match with one set of players. Whenever somebody comes or goes, one peer starts the next from its own
 * confirmed snapshot, so nobody has to agree on how much of a lost player's input had arrived.
 */
export interface Epoch {
  /** Random. */
  readonly id: number
  /** Higher than that of any epoch that its leader had heard of. */
  readonly number: number
  /** The player who started it. */
  readonly leader: number
  /** Each player's id, which a reload changes. `null` for one who is not in it. */
  readonly members: readonly (number | null)[]
}

export const MOST_ID = 1e9

/** Ids are only compared, so their randomness reaches no game. */
export function newId(): number {
  return Math.floor(Math.random() * MOST_ID)
}

export function playersIn({ members }: Epoch): number[] {
  return members.flatMap((id, player) => (id === null ? [] : player))
}

/** A later epoch wins. Of two that were started at once, the one with more players does. */
export function outranks(a: Epoch, b: Epoch | null | undefined): boolean {
  if (!b) return true
  return (a.number - b.number || playersIn(a).length - playersIn(b).length || b.leader - a.leader || a.id - b.id) > 0
}
