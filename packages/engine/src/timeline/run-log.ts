import { hashOf } from '../world/hash.ts'
import { kernelOf } from '../world/kernel.ts'
import type { Game, World } from '../world/world.ts'
import { ChangeLog } from './change-log.ts'
import { InputLog } from './input-log.ts'
import type { Keyframe } from './keyframes.ts'
import { knownInput } from './known-input.ts'
import { LONGEST_RECORDING, type Recording } from './recording.ts'

/** Within these, a recording fits in a file. The input is over three hours of a mouse that never rests. */
const MOST_INPUT_BYTES = 90e6
const MOST_CHANGE_BYTES = 30e6

/** All that a recording is made from: a run's input, the changes between its steps, and its hashes. */
export class RunLog {
  readonly inputs = new InputLog()
  readonly changes = new ChangeLog()
  hashes: (readonly [tick: number, hash: string])[] = []

  get bytes(): number {
    return this.inputs.bytes + this.changes.bytes
  }

  restart(tick: number): void {
    this.inputs.restart(tick)
    this.changes.dropAfter(-1)
    this.hashes = []
  }

  /** Takes a recording's run, to be played by this code. Its hashes are made afresh as that happens. */
  load({ changes, inputs, hashes }: Recording, code: Game): void {
    this.restart(changes[0].tick)
    this.inputs.append(inputs)
    for (const { tick, checkpoint, edits } of changes) {
      if (checkpoint) this.changes.addCheckpoint(checkpoint, tick >= hashes[0][0] ? code : undefined)
      for (const edit of edits) this.changes.addEdit(tick, edit)
    }
  }

  /** The run up to a world's tick, and its input up to `end`. What older code played cannot be checked against this. */
  recordingOf(world: World, end: number): Recording {
    const { tick, game } = kernelOf(world)
    const changes = this.changes.all.filter((change) => change.tick <= tick)
    const checkpoints = changes.filter(({ checkpoint }) => checkpoint)
    const lastOld = checkpoints.findLastIndex(({ code }) => code !== game)
    const checked = checkpoints[Math.min(lastOld + 1, checkpoints.length - 1)]
    const hashes = this.hashes.filter(([at]) => at >= checked.tick && at < tick)
    if (checked.checkpoint && checked.tick < tick && hashes[0]?.[0] !== checked.tick) {
      hashes.unshift([checked.tick, hashOf(checked.checkpoint.snapshot)])
    }
    const inputs = this.inputs
      .runs(this.inputs.start, end)
      .map(([ticks, input]) => [ticks, knownInput(game, input)] as const)
    return { changes, inputs, hashes: [...hashes, [tick, world.hash()]] }
  }

  /** Ends the run at a tick. */
  cut(tick: number): void {
    this.inputs.dropFrom(tick)
    this.changes.dropAfter(tick)
    this.dropHashesAfter(tick)
  }

  /** The world is now different at this tick. Later input and edits can be tried on it, but not what they led to. */
  dropOutcomesFrom(tick: number): void {
    this.changes.dropCheckpointsAfter(tick)
    this.dropHashesAfter(tick - 1)
  }

  /** A run that has outgrown a file loses its earlier half of checkpoints or, with no others, all before `oldest`. */
  trim(oldest: Keyframe): void {
    const { inputs, changes } = this
    const isTooLong = inputs.end - inputs.start > LONGEST_RECORDING - 60 || inputs.bytes > MOST_INPUT_BYTES
    if (oldest.tick === inputs.start || !(isTooLong || this.hasTooManyChanges)) return
    const later = changes.all.filter(({ tick, checkpoint }) => checkpoint && tick > inputs.start && tick <= oldest.tick)
    const start = later[later.length >> 1]?.tick ?? oldest.tick
    if (later.length === 0) changes.addCheckpoint({ snapshot: oldest.snapshot, off: oldest.off }, oldest.code)
    changes.dropBefore(start)
    inputs.dropBefore(start)
    this.hashes = this.hashes.filter(([tick]) => tick >= start)
  }

  /** One checkpoint has to be there, however large. */
  private get hasTooManyChanges(): boolean {
    const { all, bytes } = this.changes
    return bytes > MOST_CHANGE_BYTES && all.length > 1 && bytes > 1.5 * all[0].bytes
  }

  private dropHashesAfter(tick: number): void {
    while ((this.hashes.at(-1)?.[0] ?? tick) > tick) this.hashes.pop()
  }
}
