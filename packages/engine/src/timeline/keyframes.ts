import type { Game } from '../world/world.ts'
import { bytesOf } from './bytes.ts'
import type { Checkpoint } from './edits.ts'

/** A world as it was at a tick, after any change there. */
export interface Keyframe extends Checkpoint {
  readonly tick: number
  /** The game at the time. */
  readonly code: Game
  readonly bytes: number
}

/** A timeline's snapshots, oldest first, and no more than it needs or has room for. They only make seeking quick. */
export class Keyframes {
  private readonly list: Keyframe[] = []
  private bytes = 0

  constructor(private readonly ticksToKeep: number) {}

  get first(): Keyframe {
    return this.list[0]
  }

  atOrBefore(tick: number): Keyframe {
    return this.list.findLast((keyframe) => keyframe.tick <= tick) ?? this.first
  }

  /** It takes the place of any from its tick on. Old ones go until all fit in `room` bytes, or two are left. */
  add(checkpoint: Checkpoint, code: Game, room: number): void {
    const { list } = this
    const { tick } = checkpoint.snapshot
    const keyframe = { ...checkpoint, tick, code, bytes: bytesOf(checkpoint) }
    this.dropAfter(tick - 1)
    list.push(keyframe)
    this.bytes += keyframe.bytes
    while ((this.bytes > room && list.length > 2) || (list.length > 1 && list[1].tick <= tick - this.ticksToKeep)) {
      this.bytes -= list.shift()?.bytes ?? 0
    }
  }

  dropAfter(tick: number): void {
    while ((this.list.at(-1)?.tick ?? tick) > tick) this.bytes -= this.list.pop()?.bytes ?? 0
  }
}
