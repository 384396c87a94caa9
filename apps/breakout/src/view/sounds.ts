import { Broken, Hit } from '@carom/engine'
import { sound } from '@carom/engine/browser'
import type { Court } from '../rules/schema.ts'
import { rules } from './court.ts'

/** Semitones of a pentatonic scale, one step for each brick of a combo. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24]

export const sounds = sound({
  tap: [1.6, 0.05, 260, 0, 0.01, 0.04, 1],
  paddle: [3, 0.02, 170, 0, 0.03, 0.09, 1],
  note: [3, 0, 392, 0, 0.04, 0.18, 1, 1.4],
  blast: [3.3, 0.1, 90, 0.01, 0.05, 0.3, 4, 1.5],
  power: [2.6, 0, 520, 0.01, 0.12, 0.15, 1, 1, 0, 0, 260, 0.06],
  miss: [3.3, 0, 300, 0.01, 0.2, 0.35, 2, 1, -3],
})

export function playStepSounds(world: Court): void {
  const { Caught, Exploded, LifeLost, Paddle, Struck } = rules
  const any = (type: Parameters<Court['events']>[0]): boolean => world.events(type).length > 0
  const semitones = SCALE[Math.min(Math.max(world.state.combo, 1), SCALE.length) - 1] ?? 0
  if (any(Broken)) sounds.play('note', { pitch: 2 ** (semitones / 12) })
  else if (any(Hit)) sounds.play(world.events(Hit).some(({ other }) => world.has(other, Paddle)) ? 'paddle' : 'tap')
  if (any(Exploded) || any(Struck)) sounds.play('blast')
  if (any(Caught)) sounds.play('power')
  if (any(LifeLost)) sounds.play('miss')
}
