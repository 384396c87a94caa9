import { FOR_EVER } from '../world/duration.ts'
import type { Entity } from '../world/entity.ts'
import { kernelOf } from '../world/kernel.ts'
import { removeOrDespawn } from '../world/remove-or-despawn.ts'
import type { Table } from '../world/table.ts'
import type { World } from '../world/world.ts'
import type { Instruction, Script } from './script.ts'

/** Stands in `stop` while a call runs. Anything else there afterwards means that the call began the sequence anew. */
const CALLING = -1
/** In place of the next instruction's index, when the entity has no more to do in this tick. */
const DONE = -1

/** Takes one sequence's entities through a tick. */
export class SequencePlayer {
  /** A call may spawn, which replaces columns, so each is looked up as it is used. */
  private readonly columns: Record<string, Float64Array>
  /** For the current entity in this tick: the earliest instruction that it has run, and whether an `until` was met. */
  private earliest = 0
  private hasMet = false

  constructor(
    private readonly world: World,
    private readonly table: Table,
    private readonly script: Script,
  ) {
    this.columns = table.store as Record<string, Float64Array>
  }

  play(): void {
    const { table, columns } = this
    for (const e of kernelOf(this.world).queries.find([table.component])) {
      if (!table.members.has(e)) continue
      if (columns.ticksLeft[e] > 1) columns.ticksLeft[e]--
      else this.resume(e)
    }
  }

  private resume(e: Entity): void {
    const { instructions, stops } = this.script
    const stop = this.columns.stop[e]
    let at = stops[stop] ?? instructions.length
    if (stop > 0 && instructions[at]?.kind === 'wait') at++
    this.earliest = at
    this.hasMet = false
    while (at !== DONE && at < instructions.length) at = this.run(e, instructions[at], at)
    if (at !== DONE) removeOrDespawn(this.world, e, this.table.component)
  }

  /** Returns the index of the next instruction. */
  private run(e: Entity, instruction: Instruction, at: number): number {
    const { table, columns } = this
    const { kind } = instruction
    if (kind === 'lap') return this.endLap(e, instruction, at)
    // Or one press would answer every `until` that waits for one.
    if (kind === 'until' && this.hasMet) return this.stopAt(e, instruction, 0)

    columns.stop[e] = CALLING
    const result = instruction.call(this.world, e)
    if (!table.members.has(e) || columns.stop[e] !== CALLING) return DONE
    if (result instanceof Object) checkResult(result)
    if (kind === 'wait' && result) return this.stopAt(e, instruction, result as number)
    if (kind === 'until' && !result) return this.stopAt(e, instruction, 0)
    this.hasMet ||= kind === 'until'
    if (kind !== 'loop') return at + 1
    columns[instruction.counter][e] = Number.isFinite(result) ? (result as number) : FOR_EVER
    return (result === 0 ? instruction.jump : at) + 1
  }

  private endLap(e: Entity, instruction: Instruction, at: number): number {
    const { counter, jump } = instruction
    const laps = this.columns[counter]
    if (laps[e] !== FOR_EVER) laps[e] = Math.max(laps[e] - 1, 0)
    if (laps[e] === 0) return at + 1
    // Endless laps that take no time would never let the tick end.
    if (laps[e] === FOR_EVER && this.earliest <= jump) return this.stopAt(e, instruction, 0)
    this.earliest = Math.min(this.earliest, jump)
    return jump + 1
  }

  private stopAt(e: Entity, { stop }: Instruction, ticks: number): number {
    this.columns.stop[e] = stop
    this.columns.ticksLeft[e] = ticks
    return DONE
  }
}

function checkResult(result: object): void {
  if (result instanceof Promise)
    throw new Error('A step cannot be async, since a promise cannot be saved. Use wait or until.')
  if ('step' in result && /^(wait|until|loop)$/.test(`${result.step}`))
    throw new Error(`${result.step}() is a step of its own, and does nothing inside a function.`)
}
