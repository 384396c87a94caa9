// How the editor shows and names a mark of either grid.
import type { Brush } from '../../levels/draft.ts'
import { BRICK_MARKS, POWER_MARKS } from '../../levels/marks.ts'
import { BRICK_NAMES, brickPicture } from '../art/bricks.ts'
import { capsulePicture, nameOfPower, POWER_LOOKS } from '../art/capsules.ts'
import { urlOf } from '../art/svg.ts'

const COLOR_NAMES: Readonly<Record<string, string>> = {
  d: 'Red',
  e: 'Orange',
  f: 'Green',
  g: 'Blue',
  h: 'Yellow',
  i: 'Purple',
  j: 'White',
  k: 'Black',
}

interface MarkLook {
  readonly name: string
  readonly meaning?: string
  readonly url: string
}

function brickName(mark: string): string {
  const { kind = 'plain', hits = 0 } = BRICK_MARKS.get(mark) ?? {}
  if (kind === 'plain') return COLOR_NAMES[mark.toLowerCase()] ?? ''
  const count = `${hits} ${hits === 1 ? 'hit' : 'hits'}`
  return kind === 'tough' ? `Silver, ${count}` : kind === 'healing' ? `Heals, ${count}` : BRICK_NAMES[kind]
}

export const MARK_LOOKS: Record<Brush['layer'], ReadonlyMap<string, MarkLook>> = {
  bricks: new Map(
    [...BRICK_MARKS].map(([mark, { kind, color, hits }]) => [
      mark,
      { name: brickName(mark), url: urlOf(brickPicture(kind, color, hits)) },
    ]),
  ),
  bonuses: new Map(
    [...POWER_MARKS].map(([mark, power]) => [
      mark,
      {
        name: nameOfPower(power),
        meaning: power.points ? undefined : POWER_LOOKS[power.kind].meaning,
        url: urlOf(capsulePicture(power)),
      },
    ]),
  ),
}
