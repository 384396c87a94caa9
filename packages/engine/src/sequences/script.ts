import { isComponent } from '../world/component.ts'
import type { Schema } from '../world/schema.ts'
import { shown } from '../world/wording.ts'
import type { Call, Step } from './steps.ts'

/** `jump` is the index of the loop's other end, and `counter` the field that holds its laps. */
export interface Instruction {
  readonly kind: 'call' | 'wait' | 'until' | 'loop' | 'lap'
  readonly call: Call<Schema, unknown>
  /** If a sequence can stop at it: how many such there are, up to and including it. */
  readonly stop: number
  readonly counter: string
  jump: number
}

/** A sequence's steps, with their lists and loops laid out in one row. */
export class Script {
  readonly instructions: Instruction[] = []
  /** The index of each instruction at which a sequence can stop, after that of the start. */
  readonly stops = [0]
  /** How each of those was written. */
  private readonly sources = ['']
  /** One for each depth of loop. */
  readonly counters = new Set<string>()

  constructor(
    private readonly name: string,
    steps: readonly Step[],
  ) {
    this.addStep(steps, 1)
  }

  /** Where each stop of an earlier version is now. Those after all that was edited have moved with the end. */
  stopsLike({ sources: former }: Script): number[] {
    const { sources } = this
    const shift = sources.length - former.length
    const firstEdit = former.findIndex((source, stop) => source !== sources[stop])
    let lastEdit = former.length - 1
    while (lastEdit >= 0 && former[lastEdit] === sources[lastEdit + shift]) lastEdit--
    return former.map((_, stop) => (firstEdit >= 0 && stop >= firstEdit && stop > lastEdit ? stop + shift : stop))
  }

  private addStep(step: Step, depth: number): void {
    if (isComponent(step)) {
      const advice = `Add it to an entity in a function or, to share steps, keep them in a list`
      throw new Error(`The sequence ${shown(this.name)} has the component ${step.name} as a step. ${advice}.`)
    }
    if (typeof step === 'function') this.add('call', step)
    else if (isList(step)) for (const each of step) this.addStep(each, depth)
    else if (step?.step === 'wait') this.add('wait', step.ticks, step.source)
    else if (step?.step === 'until') this.add('until', step.isMet, `${step.isMet}`)
    else if (step?.step === 'loop') {
      const counter = depth === 1 ? 'laps' : `laps${depth}`
      this.counters.add(counter)
      const start = this.add('loop', step.laps, '', counter)
      this.addStep(step.steps, depth + 1)
      const end = this.add('lap', step.laps, step.source, counter)
      this.instructions[start].jump = end
      this.instructions[end].jump = start
    } else {
      throw new Error(
        `The sequence ${shown(this.name)} has ${shown(step)} as a step. Use a function, wait, until, loop or a list.`,
      )
    }
  }

  private add(kind: Instruction['kind'], call: Instruction['call'], source = '', counter = ''): number {
    const index = this.instructions.length
    const stop = kind === 'call' || kind === 'loop' ? 0 : this.stops.push(index) - 1
    if (stop > 0) this.sources.push(`${kind} ${counter} ${source}`)
    this.instructions.push({ kind, call, stop, counter, jump: 0 })
    return index
  }
}

function isList(step: Step): step is readonly Step[] {
  return Array.isArray(step)
}
