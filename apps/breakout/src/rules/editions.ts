// A recording holds only input, so it replays correctly only under the rules that it was played by. A game stores the
// edition (the version of the rules) that it began in, and every later change to the rules checks it.
import { Fill, Look, Outline, type Part, Text } from '@carom/engine'
import { isHarmful, POWER_MARKS, type PowerMark } from '../levels/marks.ts'
import type { Court } from './schema.ts'

export const EDITION = 2

/** The bonuses of the first edition that `?` could be, in the order that it drew from them. */
const FIRST_POWERS = '+-lbsmpw><'
const FIRST_FILLS = { ball: '#fdf500', paddle: '#ffffff', shot: '#b8fff0', floor: '#b8fff0' }

export function isFirstEdition({ state }: Court): boolean {
  return state.edition === 1
}

export function powerOf(world: Court, mark: string): PowerMark | undefined {
  return isFirstEdition(world) && !`${FIRST_POWERS}?012345`.includes(mark) ? undefined : POWER_MARKS.get(mark)
}

/** The marks that `?` can turn out to be. */
export function randomPowers(world: Court): string[] {
  return isFirstEdition(world) ? [...FIRST_POWERS] : [...POWER_MARKS.keys()].filter((mark) => mark !== '?')
}

// The first edition kept its looks in components, so they are in the hashes that its recordings are checked by.

export function storedFill(world: Court, thing: keyof typeof FIRST_FILLS): Part[] {
  return isFirstEdition(world) ? [Fill({ color: FIRST_FILLS[thing] })] : []
}

export function storedBrickLook(world: Court, color: string): Part[] {
  return isFirstEdition(world) ? [Fill({ color }), Outline({ color: '#190f3a' })] : []
}

export function storedPowerLook(world: Court, { kind, points }: PowerMark): Part[] {
  const [fill, color] = isHarmful(kind) ? ['#190f3a', '#ff8f9b'] : ['#b8fff0', '#190f3a']
  const text = Text({ value: `${points ?? kind}`.toUpperCase(), size: 12, color })
  return isFirstEdition(world) ? [Fill({ color: fill }), text, Look({ order: 1 })] : []
}
