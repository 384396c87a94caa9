import { cos } from '../geometry/trigonometry.ts'
import { listed, shown } from '../world/wording.ts'

/** Tweens of game values use them too, so they are the same to the bit in every browser. */
export const CURVES = {
  linear: (t: number): number => t,
  in: (t: number): number => t * t * t,
  out: (t: number): number => 1 - CURVES.in(1 - t),
  inOut: (t: number): number => t * t * (3 - 2 * t),
  /** Overshoots once. */
  back: (t: number): number => 1 + (t - 1) * (t - 1) * (2.7 * t - 1),
  /** Wobbles about the end. */
  spring: (t: number): number => 1 - CURVES.in(1 - t) * cos(5 * Math.PI * t),
}

/** How a change goes from 0 to 1 over its time: a named curve, or a function of the share of the time gone. */
export type Ease = EaseName | ((share: number) => number)
export type EaseName = keyof typeof CURVES

export function curveOf(ease: Ease): (share: number) => number {
  if (typeof ease === 'function') return ease
  if (Object.hasOwn(CURVES, ease)) return CURVES[ease]
  throw new Error(`There is no ease ${shown(ease)}. Use a function, or one of ${listed(Object.keys(CURVES))}.`)
}
