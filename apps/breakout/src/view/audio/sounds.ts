// The sounds for each step's events.

import { Broken, type Entity, Hit } from '@carom/engine'
import { clamp } from '../../clamp.ts'
import { chapterOf } from '../../levels/campaign/index.ts'
import { isHarmful } from '../../levels/marks.ts'
import type { Court } from '../../rules/schema.ts'
import { rules } from '../court.ts'
import { playSound, setMusic, type TuneName } from './mixer.ts'

/** Semitones of a pentatonic scale, one step for each brick of a combo. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24]
const CHAPTER_TUNES: readonly TuneName[] = ['meadow', 'harbour', 'fairground', 'clockwork', 'peaks', 'orbit']

const pitchOf = (step: number): number => 2 ** ((SCALE[clamp(step, 0, SCALE.length - 1)] ?? 0) / 12)

/** Gives a listener for one game's steps. */
export function stepSounds(): (world: Court) => void {
  let lastPhase = ''
  return (world) => {
    const { phase, level, clock, stats } = world.state
    if (phase === 'playing') {
      setMusic({ tune: world.query(rules.Boss).length > 0 ? 'boss' : CHAPTER_TUNES[chapterOf(level)], mood: 'full' })
      if (clock === 1) playSound('entrance')
    } else if (phase !== lastPhase) {
      setMusic({ mood: 'quiet' })
      if (phase === 'cleared' && stats.hasBricks) playSound('last')
      if (phase === 'tally' && stats.hasBricks) playSound('cleared')
    }
    lastPhase = phase
    playEvents(world)
  }
}

function playEvents(world: Court): void {
  const { Bumper, Caught, Enraged, Exploded, Hail, LifeLost, Paddle, Struck } = rules
  const any = (type: Parameters<Court['events']>[0]): boolean => world.events(type).length > 0
  const hits = world.events(Hit).filter(({ entity }) => !world.has(entity, Hail))
  const soundOf = (other: Entity | undefined) =>
    world.has(other, Paddle) ? 'paddle' : world.has(other, Bumper) ? 'bumper' : 'tap'
  if (any(Broken)) playSound('note', pitchOf(world.state.combo - 1))
  else if (any(Hit)) playSound(hits[0] ? soundOf(hits[0].other) : 'hail')
  if (any(Exploded) || any(Struck)) playSound('blast')
  if (any(Enraged)) playSound('roar')
  for (const { kind } of world.events(Caught).slice(0, 1)) playSound(isHarmful(kind) ? 'harm' : 'power')
  if (any(LifeLost)) playSound('miss')
}

export function playEnding(won: boolean): void {
  setMusic({ tune: undefined })
  playSound(won ? 'victory' : 'defeat')
}

/** Call in each tick of a rewind, with how many there have been. The music drags, under notes that run backwards. */
export function playRewind(ticks: number): void {
  setMusic({ mood: 'rewinding' })
  if (ticks % 6 === 1) playSound('rewind', pitchOf(5 - (Math.floor(ticks / 6) % 6)))
}
