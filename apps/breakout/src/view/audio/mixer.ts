// Sound effects, music, and their volumes.

import { sound } from '@carom/engine/browser'
import { clamp } from '../../clamp.ts'
import { progress } from '../storage/progress.ts'
import { bufferFor, render, type Tune } from './synth.ts'
import { JINGLES, TUNES } from './tunes.ts'

const EFFECTS = {
  tap: [1.6, 0.05, 260, 0, 0.01, 0.04, 1],
  hail: [0.7, 0.4, 1500, 0, 0, 0.02, 1],
  paddle: [3, 0.02, 170, 0, 0.03, 0.09, 1],
  bumper: [2.6, 0.03, 620, 0, 0.02, 0.16, 0, 1, 0, 0, 310, 0.03],
  note: [3, 0, 392, 0, 0.04, 0.18, 1, 1.4],
  blast: [3.3, 0.1, 90, 0.01, 0.05, 0.3, 4, 1.5],
  last: [3.5, 0, 60, 0.01, 0.15, 0.8, 4, 1.2],
  roar: [3.3, 0, 70, 0.05, 0.35, 0.4, 2, 1, -0.4, 0, 0, 0, 0.05, 0.4],
  power: [2.6, 0, 520, 0.01, 0.12, 0.15, 1, 1, 0, 0, 260, 0.06],
  harm: [2.4, 0, 260, 0.01, 0.14, 0.15, 2, 1, 0, 0, -90, 0.07],
  miss: [3.3, 0, 300, 0.01, 0.2, 0.35, 2, 1, -3],
  // It swells and stops dead, as a note played backwards does.
  rewind: [2.2, 0.02, 520, 0.13, 0, 0.005, 1, 1, 6],
}

export type TuneName = keyof typeof TUNES
type JingleName = keyof typeof JINGLES

const MOODS = {
  full: { volume: 1, pitch: 1 },
  quiet: { volume: 0.3, pitch: 1 },
  rewinding: { volume: 0.7, pitch: 0.55 },
}

type Mood = keyof typeof MOODS

const ALL_TUNES: Record<TuneName | JingleName, Tune> = { ...TUNES, ...JINGLES }
const buffers = Object.fromEntries(
  Object.entries(ALL_TUNES).map(([name, tune]) => [name, bufferFor(tune, name in TUNES)]),
) as Record<keyof typeof ALL_TUNES, AudioBuffer>
const sounds = sound({ ...EFFECTS, ...buffers })

/** A tune is rendered when it is first wanted, and is silent until then. */
const renderStates = new Map<string, 'rendering' | 'ready'>()
let wanted: { tune?: TuneName; mood: Mood } = { mood: 'full' }
let volumes = { music: 0, effects: 0 }

function ensureRendered(name: keyof typeof ALL_TUNES): boolean {
  if (!renderStates.has(name)) {
    renderStates.set(name, 'rendering')
    void render(ALL_TUNES[name], buffers[name]).then(() => {
      renderStates.set(name, 'ready')
      mix()
    })
  }
  return renderStates.get(name) === 'ready'
}

function mix(): void {
  const { tune, mood } = wanted
  const { volume, pitch } = MOODS[mood]
  sounds.music(tune && ensureRendered(tune) ? tune : undefined, { volume: volume * volumes.music, pitch })
}

/** Changes the tune, its mood, or both. */
export function setMusic(changes: Partial<typeof wanted>): void {
  const before = wanted
  wanted = { ...wanted, ...changes }
  if (wanted.tune !== before.tune || wanted.mood !== before.mood) mix()
}

export function playSound(name: keyof typeof EFFECTS | JingleName, pitch = 1): void {
  if (name in JINGLES && renderStates.get(name) !== 'ready') return
  sounds.play(name, { pitch, volume: volumes.effects })
}

/** Call when the stored settings have changed. */
export function applySettings(): void {
  const { muted, musicVolume, effectsVolume } = progress()
  // Squared, so that a slider's steps sound about even.
  const levelOf = (setting: number): number => clamp(setting, 0, 1) ** 2
  volumes = { music: levelOf(musicVolume), effects: levelOf(effectsVolume) }
  sounds.muted = muted
  mix()
}

for (const name of Object.keys(JINGLES) as JingleName[]) ensureRendered(name)
