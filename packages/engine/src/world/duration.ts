import { checked, type Rule } from './arguments.ts'
import { DT } from './world.ts'

export const SECONDS: Rule = {
  wanted: 'a finite number, 0 or more',
  accepts: (value) => Number.isFinite(value) && (value as number) >= 0,
}

export const TIMES: Rule = {
  wanted: 'a whole number, 0 or more, or Infinity',
  accepts: (value) => value === Number.POSITIVE_INFINITY || (Number.isInteger(value) && (value as number) >= 0),
}

/** Stands for `Infinity` times in a column, which holds only finite numbers. */
export const FOR_EVER = -1

/** The nearest whole number of ticks to some seconds. Any time at all is at least one. */
export function ticksIn(seconds: number): number {
  return checked('A number of seconds', seconds, SECONDS) > 0 ? Math.max(Math.round(seconds / DT), 1) : 0
}
