import type { Schema } from '../world/schema.ts'
import { shown } from '../world/wording.ts'

type Phase<S extends Schema> = NonNullable<S['state']> extends { phase: infer Name } ? Name : string

/** A value of `state.phase`, or a list of them. */
export type Phases<S extends Schema> = Phase<S> | readonly Phase<S>[]

export function phaseNames(taker: string, phases: unknown): string[] {
  const names = [phases].flat()
  if (names.every((name) => typeof name === 'string')) return names
  throw new Error(`${taker} takes a phase or a list of them first, but got ${shown(phases)}.`)
}

export function checkedPhase(taker: string, phase: unknown): string {
  if (typeof phase === 'string') return phase
  throw new Error(`${taker} needs state.phase to be a string, but it is ${shown(phase)}.`)
}
