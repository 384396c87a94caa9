import { expect, test } from 'vitest'
import { FrameClock } from './frame-clock.ts'

/** The moment that each frame shows, in steps. */
function shownTimes(timestamps) {
  const clock = new FrameClock()
  let steps = 0
  return timestamps.map((timestamp) => {
    steps += clock.advance(timestamp)
    return { steps, shown: steps + clock.progress }
  })
}

const frames = (hertz, seconds) =>
  Array.from({ length: hertz * seconds + 1 }, (_, frame) => 5000 + (1000 * frame) / hertz)
const strides = (times) => times.slice(1).map(({ shown }, index) => shown - times[index].shown)

test.each([30, 60, 144, 240])('3 s at %d Hz is 180 steps, drawn evenly', (hertz) => {
  const times = shownTimes(frames(hertz, 3))
  expect(times.at(-1).steps).toBe(180)
  for (const stride of strides(times)) expect(stride).toBeCloseTo(60 / hertz, 5)
})

test('a millisecond of noise in the timestamps hardly shows', () => {
  const times = shownTimes(frames(60, 3).map((time, frame) => time + Math.sin(frame * frame)))
  expect(times.at(-1).shown).toBeCloseTo(180, 1)
  for (const stride of strides(times).slice(30)) expect(Math.abs(stride - 1)).toBeLessThan(0.02)
})

test('dropped frames and a change of rate lose no time', () => {
  const timestamps = [
    ...frames(60, 1).filter((_, frame) => frame % 7 !== 3),
    ...frames(144, 2).map((time) => time + 1000),
  ]
  expect(shownTimes(timestamps).at(-1).shown).toBeCloseTo(180, 1)
})

test('a frame of 120 s simulates a quarter of a second', () => {
  expect(shownTimes([0, 120_000, 120_000 + 1000 / 60]).map(({ steps }) => steps)).toEqual([0, 15, 16])
})

test('time while suspended does not count', () => {
  const clock = new FrameClock()
  clock.advance(0)
  clock.suspend()
  expect([clock.advance(9000), clock.advance(9050)]).toEqual([0, 3])
})
