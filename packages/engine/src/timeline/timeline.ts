import { hashOf } from '../world/hash.ts'
import type { Input } from '../world/input.ts'
import { type Kernel, kernelOf, type Watcher } from '../world/kernel.ts'
import type { Snapshot } from '../world/snapshot.ts'
import { shown } from '../world/wording.ts'
import { DT, type World } from '../world/world.ts'
import { InputLog } from './input-log.ts'
import { type Keyframe, Keyframes } from './keyframes.ts'
import { LONGEST_RECORDING, type Recording } from './recording.ts'

/** A seek runs at most this many steps, less one. */
const KEYFRAME_INTERVAL = 10
const HASH_INTERVAL = 3 * KEYFRAME_INTERVAL

/**
 * A world's recent past, and the recording of its run. It notes every step by itself. It is no part of the world, so it
 * outlasts a rewind.
 */
export class Timeline {
  private readonly kernel: Kernel
  private readonly keyframes: Keyframes
  private readonly inputs = new InputLog()
  private hashes: [tick: number, hash: string][] = []
  /** The world's counts of edits and restores, as last taken in. */
  private seen = { edits: -1, restores: -1 }
  private isRedoing = false
  /** The tick of the last step, if that threw. Its input is kept, so that the fault can be tried again. */
  private failedAt: number | undefined

  private readonly watcher: Watcher = {
    beforeStep: (input) => this.beginStep(input),
    afterStep: () => this.finishStep(),
  }

  /** Keeps at least so many `seconds`, or as many as fit in 256 MB. */
  constructor(
    readonly world: World,
    { seconds = 60 }: { readonly seconds?: number } = {},
  ) {
    if (!(seconds >= 0)) throw new Error(`A timeline cannot keep ${shown(seconds)} seconds.`)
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
    return this.inputs.end
  }

  /** Goes to a tick, or as near as it can. What comes after is kept until the world is stepped. */
  seek(tick: number): void {
    if (typeof tick !== 'number' || Number.isNaN(tick)) throw new Error(`Cannot seek to tick ${shown(tick)}.`)
    const target = Math.min(Math.max(Math.round(tick), this.earliest), this.latest)
    const keyframe = this.keyframes.atOrBefore(target)
    const isOnTheWay = this.world.tick >= keyframe.tick && this.world.tick <= target && !this.kernel.halfStepped
    if (!isOnTheWay) this.restore(keyframe)
    while (this.world.tick < target) this.redo()
  }

  /** Goes back so many ticks, or as far as it can, and cuts the recording there. Returns how far it went. */
  rewind(ticks: number): number {
    const from = this.world.tick
    this.seek(from - Math.max(ticks, 0))
    this.cut()
    return from - this.world.tick
  }

  /** After a `seek`, takes the next step with the input that it had before. False if there is none. */
  redo(): boolean {
    if (this.world.tick >= this.latest) return false
    this.isRedoing = true
    try {
      this.world.step(this.inputs.at(this.world.tick))
    } finally {
      this.isRedoing = false
    }
    return true
  }

  /** Call this after changing the world outside a step, which no input could repeat. The recording starts afresh. */
  noteEdit(): void {
    this.kernel.edits++
  }

  /** Stops noting steps. */
  stop(): void {
    this.kernel.watchers.delete(this.watcher)
  }

  /** The run from its start, or from the last edit, up to where the world is. That takes in a step that threw. */
  get recording(): Recording {
    this.undoFailedStep()
    this.catchUp()
    const { tick } = this.world
    const { snapshot } = this.keyframes.originOf(tick)
    const hashes = this.hashes.filter(([at]) => at > snapshot.tick && at < tick)
    return {
      start: snapshot,
      inputs: this.inputs.runs(snapshot.tick, Math.min(tick === this.failedAt ? tick + 1 : tick, this.inputs.end)),
      hashes: [[snapshot.tick, hashOf(snapshot)], ...hashes, [tick, this.world.hash()]],
    }
  }

  /** Puts the world at a recording's start, with the rest ahead of it to `redo`. */
  set recording({ start, inputs }: Recording) {
    this.world.restore(start)
    this.forgetAll()
    this.catchUp()
    this.inputs.append(inputs)
  }

  private undoFailedStep(): void {
    const { failedAt } = this
    if (!this.kernel.halfStepped || failedAt === undefined) return
    this.seek(failedAt)
    this.failedAt = failedAt
  }

  private beginStep(input: Input): void {
    if (this.kernel.halfStepped) this.kernel.restores++
    this.catchUp()
    this.failedAt = this.world.tick
    if (this.isRedoing) return
    this.cut()
    this.inputs.append([[1, input]])
  }

  private finishStep(): void {
    const { keyframes, world } = this
    this.failedAt = undefined
    const known = keyframes.atOrBefore(world.tick)
    if (known.tick === world.tick && known.isEdit) this.restore(known)
    if (known.tick === world.tick || world.tick % KEYFRAME_INTERVAL !== 0) return

    const snapshot = world.snapshot()
    this.addKeyframe(snapshot, false)
    if (world.tick % HASH_INTERVAL !== 0) return
    const from = keyframes.originOf(keyframes.first.tick).tick
    this.inputs.dropBefore(from)
    while (this.hashes.length > 0 && this.hashes[0][0] < from) this.hashes.shift()
    this.hashes.push([world.tick, hashOf(snapshot)])
  }

  /** Going back into a past that older code made is a change like any other: from there on, it plays out anew. */
  private restore({ snapshot, code }: Keyframe): void {
    const { kernel } = this
    this.world.restore(snapshot)
    this.seen = { edits: code === kernel.systems ? kernel.edits : -1, restores: kernel.restores }
    this.catchUp()
  }

  /** After an edit or a reload, the inputs ahead are kept, to be tried on the changed world. A restore ends them. */
  private catchUp(): void {
    const { kernel, inputs, world, seen } = this
    const { edits, restores } = kernel
    const isKnown = world.tick >= inputs.start && world.tick <= inputs.end
    if (isKnown && seen.edits === edits && seen.restores === restores) return
    if (!isKnown) this.forgetAll()
    else if (seen.restores !== restores) inputs.dropFrom(world.tick)
    this.seen = { edits, restores }
    this.dropOutcomesAfter(world.tick - 1)
    this.addKeyframe(world.snapshot(), true)
  }

  private addKeyframe(snapshot: Snapshot, isEdit: boolean): void {
    this.keyframes.add({ tick: snapshot.tick, snapshot, isEdit, code: this.kernel.systems })
  }

  private cut(): void {
    const { tick } = this.world
    this.inputs.dropFrom(tick)
    this.dropOutcomesAfter(tick)
  }

  private dropOutcomesAfter(tick: number): void {
    this.keyframes.dropAfter(tick)
    while ((this.hashes.at(-1)?.[0] ?? tick) > tick) this.hashes.pop()
  }

  private forgetAll(): void {
    this.dropOutcomesAfter(-1)
    this.inputs.restart(this.world.tick)
  }
}
