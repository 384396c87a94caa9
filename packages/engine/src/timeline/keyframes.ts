import { partsOf } from '../world/hash.ts'
import type { Snapshot } from '../world/snapshot.ts'
import { LONGEST_RECORDING } from './recording.ts'

const MOST_BYTES = 256e6

export interface Keyframe {
  readonly tick: number
  readonly snapshot: Snapshot
  /** Whether it is more than the outcome of the steps before it. A recording starts from such a one. */
  readonly isEdit: boolean
  /** The list of systems at the time. */
  readonly code: object
}

/** A timeline's snapshots, oldest first, and no more than it needs or has room for. */
export class Keyframes {
  private readonly list: Keyframe[] = []
  /** The last edit among those that have been dropped for their age. */
  private origin: Keyframe | undefined

  constructor(private readonly ticksToKeep: number) {}

  get first(): Keyframe {
    return this.list[0]
  }

  atOrBefore(tick: number): Keyframe {
    let index = this.list.length - 1
    while (index > 0 && this.list[index].tick > tick) index--
    return this.list[index]
  }

  /** Where a recording that ends at this tick starts. */
  originOf(tick: number): Keyframe {
    return this.list.filter((each) => each.isEdit && each.tick <= tick).at(-1) ?? this.origin ?? this.first
  }

  add(keyframe: Keyframe): void {
    const { list } = this
    const most = Math.max(MOST_BYTES / bytesOf(keyframe.snapshot), 2)
    list.push(keyframe)
    while (list.length > most || (list.length > 1 && list[1].tick <= keyframe.tick - this.ticksToKeep)) {
      const [dropped] = list.splice(0, 1)
      if (dropped.isEdit) this.origin = dropped
    }
    // A run that has grown too long to record goes on from the oldest that is kept.
    if (this.origin && keyframe.tick - this.origin.tick > LONGEST_RECORDING - 60) this.origin = list[0]
  }

  dropAfter(tick: number): void {
    while ((this.list.at(-1)?.tick ?? tick) > tick) this.list.pop()
    if (this.origin && this.origin.tick > tick) this.origin = undefined
  }
}

function bytesOf({ tables, ids, state }: Snapshot): number {
  const columns = tables.reduce((sum, { columns }) => sum + Object.keys(columns).length, 1)
  return 8 * (ids.highest + 1) * columns + roughBytesOf(state, new Set())
}

function roughBytesOf(data: unknown, seen: Set<object>): number {
  if (typeof data === 'string') return 16 + data.length
  if (typeof data !== 'object' || data === null || seen.has(data)) return 8
  if (data instanceof ArrayBuffer || ArrayBuffer.isView(data)) return data.byteLength
  seen.add(data)
  return partsOf(data).reduce((sum: number, part) => sum + roughBytesOf(part, seen), 32)
}
