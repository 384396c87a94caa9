import { clamp } from '../geometry/box.ts'
import { between, checked, checkedOptions, NUMBER } from '../world/arguments.ts'
import { hashOf } from '../world/hash.ts'
import type { Input } from '../world/input.ts'
import { type Kernel, kernelOf, type Watcher } from '../world/kernel.ts'
import { addNewFields } from '../world/new-state-fields.ts'
import { DT, type World } from '../world/world.ts'
import { applyCheckpoint, type Checkpoint, type Edit } from './edits.ts'
import { type Keyframe, Keyframes } from './keyframes.ts'
import { knownInput } from './known-input.ts'
import { applyChange, type Change, Comparison, LONGEST_RECORDING, type Recording } from './recording.ts'
import { RunLog } from './run-log.ts'

const HASH_INTERVAL = 30
/** A little under the 256 MB that is promised, since sizes are estimates. */
const MOST_BYTES = 220e6

/**
 * A world's recent past, and the recording of its run. It notes every step by itself. It is no part of the world, so it
 * outlasts a rewind.
 */
export class Timeline {
  private readonly kernel: Kernel
  private readonly keyframes: Keyframes
  /** The ticks between keyframes. A seek runs at most this many steps, less one. */
  private readonly interval: number
  private readonly log = new RunLog()
  /** The world's counts of edits and restores, as last taken in. */
  private seen = { edits: -1, restores: -1 }
  private isRedoing = false
  /** The tick of the last step, if that threw. Its input is kept, so that the fault can be tried again. */
  private failedAt: number | undefined
  /** The recording that was opened, until the run leaves it. */
  private opened: { readonly comparison: Comparison; differsAt?: number } | undefined

  private readonly watcher: Watcher = {
    beforeStep: (input) => this.beginStep(input),
    afterStep: () => {
      this.failedAt = undefined
      if (!this.isRedoing) this.arrive(undefined)
    },
  }

  /** Keeps at least so many `seconds`, or as many as fit in 256 MB. It takes a snapshot every `interval` ticks. */
  constructor(
    readonly world: World,
    options: { readonly seconds?: number; readonly interval?: number } = {},
  ) {
    const { seconds = 60, interval = 10 } = checkedOptions('Timeline', options, {
      seconds: between(0, Number.POSITIVE_INFINITY),
      interval: between(1, LONGEST_RECORDING / 2),
    })
    this.interval = Math.round(interval)
    this.kernel = kernelOf(world)
    this.keyframes = new Keyframes(Math.min(seconds / DT, LONGEST_RECORDING / 2))
    this.catchUp()
    this.kernel.watchers.add(this.watcher)
  }

  /** The first tick that can be gone back to. */
  get earliest(): number {
    this.catchUp()
    return this.keyframes.first.tick
  }

  /** The last tick that has been reached, which is ahead of the world's after a `seek`. */
  get latest(): number {
    this.catchUp()
    return this.log.inputs.end
  }

  /** The first tick at which the world has been seen to differ from the recording that was opened. */
  get differsAt(): number | undefined {
    return this.opened?.differsAt
  }

  /** Goes to a tick, or as near as it can. What comes after is kept until the world is stepped. */
  seek(tick: number): void {
    const { world } = this
    const target = clamp(Math.round(checked('The tick to seek', tick, NUMBER)), this.earliest, this.latest)
    const keyframe = this.keyframes.atOrBefore(target)
    // An opened recording has checkpoints that have yet to be reached.
    const change = this.log.changes.checkpointBy(target)
    const from = Math.max(keyframe.tick, change?.tick ?? 0)
    if (world.tick < from || world.tick > target || this.kernel.halfStepped) {
      if (from > keyframe.tick) this.arrive(change)
      else this.restore(keyframe)
    }
    while (world.tick < target) this.redo()
  }

  /** Goes back so many ticks, or as far as it can, and cuts the recording there. Returns how far it went. */
  rewind(ticks: number): number {
    const from = this.world.tick
    this.seek(from - Math.max(checked('The number of ticks to rewind', ticks, NUMBER), 0))
    this.cut()
    return from - this.world.tick
  }

  /** After a `seek`, takes the next step with the input that it had before. False if there is none. */
  redo(): boolean {
    const { world, log } = this
    if (world.tick >= this.latest) return false
    this.isRedoing = true
    try {
      world.step(knownInput(this.kernel.game, log.inputs.at(world.tick)))
    } finally {
      this.isRedoing = false
    }
    this.arrive(log.changes.at(world.tick))
    return true
  }

  /** Call this after changing the world outside a step, which no input could repeat. The recording keeps the change. */
  noteEdit(): void {
    this.kernel.edits++
  }

  /** Stops noting steps. */
  stop(): void {
    this.kernel.watchers.delete(this.watcher)
  }

  /** For the inspector: makes an edit, which is made again whenever the run passes this tick. */
  edit(edit: Edit): void {
    this.undoFailedStep()
    this.catchUp()
    this.opened = undefined
    this.log.dropOutcomesFrom(this.world.tick)
    this.log.changes.addEdit(this.world.tick, edit)
    this.keyframes.dropAfter(this.world.tick - 1)
    this.arrive({ tick: this.world.tick, edits: [edit] })
  }

  /** For the inspector: puts the world back as it was before a step that threw. */
  undoFailedStep(): void {
    const { failedAt } = this
    if (!this.kernel.halfStepped || failedAt === undefined) return
    this.seek(failedAt)
    this.failedAt = failedAt
  }

  /** The run from its start up to where the world is. That takes in a step that threw. */
  get recording(): Recording {
    this.undoFailedStep()
    const { world, latest } = this
    return this.log.recordingOf(world, Math.min(world.tick === this.failedAt ? world.tick + 1 : world.tick, latest))
  }

  /** Puts the world at a recording's start, with the rest ahead of it to `redo`. */
  set recording(recording: Recording) {
    this.failedAt = undefined
    this.keyframes.dropAfter(-1)
    this.log.load(recording, this.kernel.game)
    this.opened = { comparison: new Comparison(recording) }
    this.arrive(recording.changes[0])
  }

  private beginStep(input: Input): void {
    if (this.kernel.halfStepped) this.kernel.restores++
    this.catchUp()
    this.failedAt = this.world.tick
    if (this.isRedoing) return
    this.cut()
    this.log.inputs.append([[1, input]])
  }

  /** Makes the change that belongs to a tick, and notes the world there if that is due. */
  private arrive(change: Change | undefined): void {
    const { world, kernel, keyframes, log, opened } = this
    if (change) {
      applyChange(world, change)
      this.seen = { edits: ++kernel.edits, restores: kernel.restores }
    }
    const { tick } = world
    if (opened && tick < (opened.differsAt ?? Number.POSITIVE_INFINITY) && opened.comparison.matches(world) === false) {
      opened.differsAt = tick
    }
    if ((!change && tick % this.interval !== 0) || keyframes.atOrBefore(tick)?.tick === tick) return
    const { snapshot } = this.addKeyframe()
    const isHashed = change?.edits.length || (tick % this.interval === 0 && tick % HASH_INTERVAL < this.interval)
    if (isHashed && tick > (log.hashes.at(-1)?.[0] ?? -1)) log.hashes.push([tick, hashOf(snapshot)])
  }

  /** Going back into a past that older code made is a change like any other: from there on, it plays out anew. */
  private restore(keyframe: Keyframe): void {
    const { kernel } = this
    applyCheckpoint(this.world, keyframe)
    addNewFields(kernel.state, keyframe.code.state ?? {}, kernel.game.state)
    this.seen = { edits: keyframe.code === kernel.game ? kernel.edits : -1, restores: kernel.restores }
    this.catchUp()
  }

  /** After an edit or a reload, the inputs ahead are kept, to be tried on the changed world. A restore ends them. */
  private catchUp(): void {
    const { kernel, log, seen } = this
    const { edits, restores, tick } = kernel
    const isKnown = tick >= log.inputs.start && tick <= log.inputs.end
    if (isKnown && seen.edits === edits && seen.restores === restores) return
    if (!isKnown) {
      log.restart(tick)
      this.keyframes.dropAfter(-1)
    } else if (seen.restores !== restores) log.cut(tick)
    // Under new code the comparison goes on, to show whether that has mended a difference.
    if (!isKnown || seen.restores !== restores) this.opened = undefined
    if (this.opened && tick < (this.opened.differsAt ?? 0)) this.opened.differsAt = undefined
    this.seen = { edits, restores }
    log.dropOutcomesFrom(tick)
    log.changes.addCheckpoint(this.addKeyframe(), kernel.game)
  }

  private addKeyframe(): Checkpoint {
    const { kernel, keyframes, log } = this
    const checkpoint = { snapshot: this.world.snapshot(), off: kernel.off }
    keyframes.add(checkpoint, kernel.game, MOST_BYTES - log.bytes)
    log.trim(keyframes.first)
    return checkpoint
  }

  private cut(): void {
    this.opened = undefined
    this.log.cut(this.world.tick)
    this.keyframes.dropAfter(this.world.tick)
  }
}
