import { listed, shown } from '../world/wording.ts'

const CURVES = {
  linear: (t: number): number => t,
  in: (t: number): number => t * t * t,
  out: (t: number): number => 1 - CURVES.in(1 - t),
  inOut: (t: number): number => t * t * (3 - 2 * t),
  /** Overshoots once. */
  back: (t: number): number => 1 + (t - 1) * (t - 1) * (2.7 * t - 1),
  /** Wobbles about the end. */
  spring: (t: number): number => 1 - CURVES.in(1 - t) * Math.cos(5 * Math.PI * t),
}

/** How a change goes from 0 to 1 over its time: a named curve, or a function of the share of the time gone. */
export type Ease = keyof typeof CURVES | ((share: number) => number)

export function curveOf(ease: Ease): (share: number) => number {
  if (typeof ease === 'function') return ease
  if (Object.hasOwn(CURVES, ease)) return CURVES[ease]
  throw new Error(`There is no ease ${shown(ease)}. Use a function, or one of ${listed(Object.keys(CURVES))}.`)
}
