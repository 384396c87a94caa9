import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import type { AWKWARD } from './awkward.ts'
import type { EngineName } from './engines/index.ts'
import type { Work } from './work/index.ts'

export type Trial = { readonly count: number } & (
  | { readonly engine: EngineName; readonly scene: 'bricks' | 'gas' }
  | { readonly engine?: undefined; readonly scene: keyof typeof AWKWARD }
  | Work
)

export interface Measurement {
  /** CPU time. */
  msPerStep: number
  garbageBytesPerStep: number
  /** How far the process's peak memory rose above what it had before the scene was loaded. */
  peakBytes: number
}

const SEEDS = [1, 2, 3]

/** The median run of each trial. The trials take turns, so that a slow spell of the machine falls on all alike. */
export function measureAll(trials: readonly Trial[]): Measurement[] {
  const rounds = SEEDS.map((seed) => trials.map((trial) => measure(trial, seed)))
  return trials.map((_, at) => rounds.map((round) => round[at]).sort((a, b) => a.msPerStep - b.msPerStep)[1])
}

/** Each run has a process to itself, so that no engine warms the JIT or leaves garbage for another. */
function measure(trial: Trial, seed: number): Measurement {
  const script = fileURLToPath(new URL('measure.js', import.meta.url))
  return JSON.parse(execFileSync(process.execPath, [script, JSON.stringify(trial), `${seed}`], { encoding: 'utf8' }))
}
