// What the characters of a level's two grids stand for.

export type BrickKind =
  'plain' | 'tough' | 'hidden' | 'healing' | 'explosive' | 'growing' | 'steel' | 'chaotic' | 'wall' | 'storm' | 'boss'

interface BrickMark {
  readonly kind: BrickKind
  readonly color: string
  /** 0 for a brick that a plain ball cannot break, and that a level is cleared without. */
  readonly hits: number
  /** What it heals up to, if that is more than it starts with. */
  readonly fullHits?: number
}

export type Legend = ReadonlyMap<string, BrickMark>

export const BOSS_RADIUS = 58

type Entries = [mark: string, BrickMark][]

const plain = (letters: string, colors: readonly string[]): Entries =>
  [...letters].map((letter, at) => [letter, { kind: 'plain', color: colors[at] ?? '', hits: 1 }])

/** Each letter takes one hit more than the one before. */
const layered = (letters: string, kind: BrickKind, colors: readonly string[], fullHits?: number): Entries =>
  [...letters].map((letter, at) => [letter, { kind, color: colors[at % colors.length] ?? '', hits: at + 1, fullHits }])

/** Red, orange, green, blue, yellow, purple, white and black. */
const COLORS = ['#ff384e', '#ff8a33', '#35cf6b', '#3d8bff', '#ffd633', '#bf5cf5', '#ffffff', '#3d3b4f']

/** The bricks of LBreakout2, in its colours. */
export const BRICK_MARKS: Legend = new Map([
  ...plain('defghijk', COLORS),
  ...plain('FGHIJK', COLORS.slice(2)),
  ...layered('abc', 'tough', ['#474e63', '#a3aec7', '#e9eefa']),
  ['v', { kind: 'hidden', color: '#e9eefa', hits: 4 }],
  ...layered('xyz', 'healing', ['#12863f', '#18a54b', '#2bc75c'], 3),
  ['*', { kind: 'explosive', color: '#e01b24', hits: 1 }],
  ['!', { kind: 'growing', color: '#2aa7ff', hits: 1 }],
  ['#', { kind: 'steel', color: '#5b5a6b', hits: 0 }],
  ['@', { kind: 'chaotic', color: '#a8703c', hits: 0 }],
  ['E', { kind: 'wall', color: '#4a62a3', hits: 0 }],
])

/** With two that only the campaign has. */
export const CAMPAIGN_MARKS: Legend = new Map([
  ...BRICK_MARKS,
  ['S', { kind: 'storm', color: '#5a3fd6', hits: 1 }],
  ['B', { kind: 'boss', color: '#ff384e', hits: 60 }],
])

const CLASSIC_COLORS = ['#ff384e', '#ff7a45', '#ffb13d', '#ff6fb1', '#45c4ff', '#4fe0a5', '#c69bff', '#f4f1ff']

/** The bricks that the Classic set was drawn for: `v` can be seen, and a brick heals only to what it began with. */
export const CLASSIC_MARKS: Legend = new Map([
  ...plain('defghijk', CLASSIC_COLORS),
  ...plain('FGHIJK', CLASSIC_COLORS),
  ...layered('abcv', 'tough', ['#c8162f']),
  ...layered('xyz', 'healing', ['#12805c']),
  ['*', { kind: 'explosive', color: '#fdf500', hits: 1 }],
  ['!', { kind: 'growing', color: '#9be33f', hits: 1 }],
  ['#', { kind: 'steel', color: '#aab0c8', hits: 0 }],
  ['@', { kind: 'chaotic', color: '#8d3fd6', hits: 0 }],
  ['E', { kind: 'wall', color: '#33306b', hits: 0 }],
])

export const CLASSIC_ID = 'carom'

export function legendOf(isClassic: boolean): Legend {
  return isClassic ? CLASSIC_MARKS : CAMPAIGN_MARKS
}

const HELPFUL = {
  '+': 'wide',
  l: 'life',
  b: 'multi',
  s: 'sticky',
  m: 'energy',
  p: 'laser',
  w: 'floor',
  '<': 'slow',
  '*': 'bomb',
  g: 'gold',
  '}': 'magnet',
  '&': 'time',
  j: 'joker',
} as const

const HARMFUL = {
  '-': 'narrow',
  '>': 'fast',
  f: 'freeze',
  d: 'darkness',
  c: 'chaos',
  '~': 'ghost',
  W: 'weak',
  '{': 'jinx',
  '!': 'reset',
} as const

type ValueOf<Table> = Table[keyof Table]

export type PowerKind = 'points' | 'random' | ValueOf<typeof HELPFUL> | ValueOf<typeof HARMFUL>

export interface PowerMark {
  readonly kind: PowerKind
  readonly points?: number
}

export const POWER_MARKS: ReadonlyMap<string, PowerMark> = new Map<string, PowerMark>([
  ...Object.entries({ ...HELPFUL, '?': 'random', ...HARMFUL } as const).map(
    ([mark, kind]) => [mark, { kind }] as const,
  ),
  ...[200, 500, 1000, 2000, 5000, 10_000].map((points, digit) => [`${digit}`, { kind: 'points', points }] as const),
])

export function isHarmful(kind: PowerKind): boolean {
  return Object.values<PowerKind>(HARMFUL).includes(kind)
}
