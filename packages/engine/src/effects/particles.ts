import { ANYTHING, checkedOptions, FINITE, type OptionRules, oneOf, POINT_EXTRAS } from '../world/arguments.ts'
import { shown } from '../world/wording.ts'
import type { Effect } from './active-effects.ts'

export interface Burst {
  readonly x: number
  readonly y: number
  /** A CSS colour, or several to choose from. White by default. */
  readonly color?: string | readonly string[]
  /** 12 by default, and at most 1,000. */
  readonly count?: number
  /** The fastest particle's, in pixels per second. 200 by default. */
  readonly speed?: number
  /** The middle of the fan, in radians clockwise from the right. */
  readonly direction?: number
  /** The width of the fan, in radians. A full circle by default. */
  readonly spread?: number
  /** Downwards, in pixels per second squared. */
  readonly gravity?: number
  /** The largest particle's width. 6 by default. */
  readonly size?: number
  /** Squares tumble. Circles by default. */
  readonly shape?: 'circle' | 'square'
  /** 0.6 by default. */
  readonly seconds?: number
}

const MOST_PARTICLES = 1000
/** For a player who wants less motion, this share of the particles goes this share of the way. */
const CALM_SHARE = 0.25

const BURST_FIELDS: OptionRules<Burst> = {
  x: FINITE,
  y: FINITE,
  color: ANYTHING,
  count: ANYTHING,
  speed: FINITE,
  direction: FINITE,
  spread: FINITE,
  gravity: FINITE,
  size: FINITE,
  shape: oneOf(['circle', 'square']),
  seconds: ANYTHING,
}

export function checkedBurst(burst: Burst): Burst {
  return checkedOptions('burst', burst, BURST_FIELDS, POINT_EXTRAS)
}

/** A particle's place is a formula of its age, so a burst needs no stepping. */
export function particles(burst: Burst, seconds: number): Effect {
  const { x, y, color = '#fff', count = 12, speed = 200, direction = 0, spread = 2 * Math.PI } = burst
  const { gravity = 0, size = 6, shape = 'circle' } = burst
  if (!(count >= 0 && count <= MOST_PARTICLES)) {
    throw new Error(`A burst has up to ${MOST_PARTICLES} particles, not ${shown(count)}.`)
  }
  const colors = [color].flat()
  const all = Array.from({ length: count }, (_, index) => {
    const angle = direction + spread * (Math.random() - 0.5)
    const pace = speed * (0.3 + 0.7 * Math.random())
    const width = size * (0.5 + 0.5 * Math.random())
    return { vx: pace * Math.cos(angle), vy: pace * Math.sin(angle), width, color: colors[index % colors.length] }
  })
  return {
    draw(list, share, { calm }) {
      const age = share * seconds * (calm ? CALM_SHARE : 1)
      const opacity = 1 - share * share
      for (const { vx, vy, width, color } of calm ? all.slice(0, Math.ceil(count * CALM_SHARE)) : all) {
        const atX = x + vx * age
        const atY = y + (vy + (gravity * age) / 2) * age
        if (shape === 'circle') list.circle(atX, atY, width / 2, color, { opacity })
        else list.rect(atX, atY, width, width, color, { opacity, rotation: (vx * age) / 10 })
      }
    },
  }
}
