import { expect, test } from 'vitest'
import { JINGLES, TUNES } from './tunes.ts'

test.each(Object.entries({ ...TUNES, ...JINGLES }))('the voices of %s keep time, and hold only notes', (_, tune) => {
  const bars = tune.melody
    .trim()
    .split(/\||\n/)
    .map((bar) => bar.trim().split(/\s+/))
  const lengths = [...bars, tune.arpeggio, tune.drums].map(({ length }) => length)
  expect(lengths).toEqual(Array(tune.chords.split(/\s+/).length + 2).fill(tune.bass.length))
  expect(bars.flat().filter((word) => !/^([A-G][#b]?[2-6]|-|\.)$/.test(word))).toEqual([])
})
