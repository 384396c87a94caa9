export type BrickKind = 'plain' | 'tough' | 'healing' | 'explosive' | 'growing' | 'steel' | 'chaotic' | 'wall'

export type PowerKind =
  'points' | 'wide' | 'narrow' | 'life' | 'sticky' | 'energy' | 'multi' | 'floor' | 'laser' | 'fast' | 'slow' | 'random'

export interface BrickMark {
  readonly kind: BrickKind
  readonly color: string
  /** 0 for a brick that a plain ball cannot break, and that a level is cleared without. */
  readonly hits: number
}

const PLAIN_COLORS = ['#ff384e', '#ff7a45', '#ffb13d', '#ff6fb1', '#45c4ff', '#4fe0a5', '#c69bff', '#f4f1ff']
const plain = (letters: string): [string, BrickMark][] =>
  [...letters].map((letter, at) => [letter, { kind: 'plain', color: PLAIN_COLORS[at] ?? '', hits: 1 }])
const layered = (letters: string, kind: BrickKind, color: string): [string, BrickMark][] =>
  [...letters].map((letter, at) => [letter, { kind, color, hits: at + 1 }])

/** What each character of a level's `Bricks:` grid stands for. */
export const BRICK_MARKS = new Map<string, BrickMark>([
  ...plain('defghijk'),
  ...plain('FGHIJK'),
  ...layered('abcv', 'tough', '#c8162f'),
  ...layered('xyz', 'healing', '#12805c'),
  ['*', { kind: 'explosive', color: '#fdf500', hits: 1 }],
  ['!', { kind: 'growing', color: '#9be33f', hits: 1 }],
  ['#', { kind: 'steel', color: '#aab0c8', hits: 0 }],
  ['@', { kind: 'chaotic', color: '#8d3fd6', hits: 0 }],
  ['E', { kind: 'wall', color: '#33306b', hits: 0 }],
])

/** What each character of a level's `Bonus:` grid drops. */
export const POWER_MARKS = new Map<string, { readonly kind: PowerKind; readonly points?: number }>([
  ...[200, 500, 1000, 2000, 5000, 10_000].map((points, digit) => [`${digit}`, { kind: 'points', points }] as const),
  ['+', { kind: 'wide' }],
  ['-', { kind: 'narrow' }],
  ['l', { kind: 'life' }],
  ['s', { kind: 'sticky' }],
  ['m', { kind: 'energy' }],
  ['b', { kind: 'multi' }],
  ['w', { kind: 'floor' }],
  ['p', { kind: 'laser' }],
  ['>', { kind: 'fast' }],
  ['<', { kind: 'slow' }],
  ['?', { kind: 'random' }],
])

/** LBreakout2's bonuses that this game lacks. */
export const MISSING_BONUSES: Readonly<Record<string, string>> = {
  g: 'gold shower',
  f: 'freeze',
  j: 'joker',
  d: 'darkness',
  c: 'chaos',
  '~': 'ghost paddle',
  '!': 'reset',
  '&': 'extra time',
  '*': 'explosive ball',
  '}': 'magnets',
  '{': 'magnets',
  W: 'weak ball',
}
