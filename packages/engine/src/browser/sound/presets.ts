/// <reference path="./zzfx.d.ts" />
import { shown } from '../../world/wording.ts'

/** The numbers of a zzfx sound. A gap takes zzfx's default. */
export type Preset = readonly (number | undefined)[]

/** Where the times are among the numbers: attack, sustain, release, delay and decay. */
const TIMES = [3, 4, 5, 16, 18]
const LONGEST_SECONDS = 30
const DEFAULT_RANDOMNESS = 0.05

export function checkPreset(name: string, preset: Preset): void {
  if (!Array.isArray(preset) || !preset.every((number) => number === undefined || Number.isFinite(number))) {
    throw new Error(`The sound "${name}" is ${shown(preset)}, but must be zzfx numbers or a loaded audio().`)
  }
  const seconds = TIMES.reduce((sum, index) => sum + Math.abs(preset[index] ?? 0), 0)
  if (seconds > LONGEST_SECONDS)
    throw new Error(`The sound "${name}" lasts ${seconds} s. The limit is ${LONGEST_SECONDS}.`)
}

/** A preset is built once, so its randomness is put into the pitch each time that it plays. */
export function randomPitch([, randomness = DEFAULT_RANDOMNESS]: Preset): number {
  return 1 + randomness * (2 * Math.random() - 1)
}

export async function presetBuilder(): Promise<(preset: Preset) => AudioBuffer> {
  // Importing zzfx makes an audio context, which Node lacks and Carom does not need.
  const { ZZFX } = await import('zzfx')
  if (ZZFX.audioContext.state !== 'closed') ZZFX.audioContext.close().catch(() => {})
  return ([volume, , ...rest]) => {
    // zzfx applies its master volume twice: as it builds a sound, and again as it plays it.
    const samples = Float32Array.from(ZZFX.buildSamples(volume, 0, ...rest), (sample) => sample * ZZFX.volume)
    const buffer = new AudioBuffer({ length: Math.max(samples.length, 1), sampleRate: ZZFX.sampleRate })
    buffer.copyToChannel(samples, 0)
    return buffer
  }
}
