import { clamp } from '../geometry/box.ts'
import { hashOf } from '../world/hash.ts'
import type { Snapshot } from '../world/snapshot.ts'
import type { Status } from './messages.ts'

/** Peers compare the hashes of the ticks that are multiples of this. */
const HASH_INTERVAL = 15
/** A difference comes to light within an interval, a status and a round trip, and then all stop within a window. */
const RECENT_TICKS = 120
const MOST_SNAPSHOT_BYTES = 64e6

/**
 * The hashes of a match's confirmed ticks. In a large world a hash costs several steps, so the ticks in between keep their
 * snapshots for a while, and are hashed only to find where a desync began.
 */
export class HashLog {
  private readonly hashes = new Map<number, string>()
  /** Of the ticks up to the last, with no gaps. */
  private readonly snapshots: Snapshot[]
  private last: number

  constructor(start: Snapshot) {
    this.snapshots = [start]
    this.last = start.tick
    this.at(start.tick)
  }

  /** All that have been worked out, and the last, in order. */
  get entries(): [tick: number, hash: string][] {
    this.at(this.last)
    return [...this.hashes].sort(([a], [b]) => a - b)
  }

  /** The latest of those that peers compare. */
  get latest(): Status['hashes'] {
    return this.span(this.last - (this.last % HASH_INTERVAL), 1)
  }

  get recent(): Status['hashes'] {
    const first = Math.max(this.last - RECENT_TICKS, 0)
    return this.span(first, this.last - first + 1)
  }

  add(snapshot: Snapshot): void {
    const { snapshots } = this
    const most = clamp(MOST_SNAPSHOT_BYTES / columnBytesOf(snapshot), 1, RECENT_TICKS)
    for (snapshots.push(snapshot); snapshots.length > most; ) snapshots.shift()
    this.last = snapshot.tick
    if (this.last % HASH_INTERVAL === 0) this.at(this.last)
  }

  /** Forgets all after a tick. */
  cut(tick: number): void {
    for (; this.last > tick; this.snapshots.pop()) this.hashes.delete(this.last--)
  }

  at(tick: number): string | undefined {
    const { hashes, snapshots } = this
    const snapshot = snapshots[snapshots.length - 1 - (this.last - tick)]
    if (snapshot && !hashes.has(tick)) hashes.set(tick, hashOf(snapshot))
    return hashes.get(tick)
  }

  /** The first tick at which a peer's hashes are not these. */
  differenceFrom([first, hashes]: Status['hashes']): number | undefined {
    const at = hashes.findIndex((hash, ticks) => hash !== null && hash !== (this.at(first + ticks) ?? hash))
    return at < 0 ? undefined : first + at
  }

  private span(first: number, length: number): Status['hashes'] {
    return [first, Array.from({ length }, (_, ticks) => this.at(first + ticks) ?? null)]
  }
}

function columnBytesOf({ ids, tables }: Snapshot): number {
  return 8 * (ids.highest + 1) * tables.reduce((sum, { columns }) => sum + Object.keys(columns).length, 0)
}
