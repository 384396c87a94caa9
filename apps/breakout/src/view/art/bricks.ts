import { CELL } from '../../levels/level.ts'
import type { BrickKind } from '../../levels/marks.ts'
import { centred, DARK, disc, filled, gradient, repeated, starPath, stroked, YELLOW } from './svg.ts'

export const BRICK_NAMES: Record<BrickKind, string> = {
  plain: 'One hit',
  tough: 'A hit for each stud',
  hidden: 'Invisible until it is hit',
  healing: 'Heals',
  explosive: 'Explodes',
  growing: 'Grows new bricks',
  steel: 'Only an energy ball breaks it',
  chaotic: 'Scatters the ball',
  wall: 'Nothing breaks it',
  storm: 'Holds a storm',
  boss: 'The boss',
}

/** The middle of the face, which is above the brick's own because of the side beneath. */
const FACE = -2

const across = (count: number, gap: number, part: (x: number) => string): string =>
  repeated(count, (at) => part(gap * (at - (count - 1) / 2)))
const studs = (hits: number): string =>
  across(hits, 7.5, (x) => disc(x, FACE, 3, DARK, 0.75) + disc(x - 0.3, FACE - 0.5, 1.8, '#fff'))
const RIVETS = [-15, 15].map((x) => disc(x, FACE - 4, 1.2, '#fff', 0.7) + disc(x, FACE + 4, 1.2, '#fff', 0.7)).join('')

/** Every kind but the plain one has a sign of its own, so none is told by colour alone. */
const SIGNS: Record<BrickKind, (hits: number) => string> = {
  plain: () => '',
  tough: studs,
  hidden: studs,
  healing: (hits) => across(hits, 11, (x) => stroked(`M${x - 3.3} ${FACE}h6.6M${x} ${FACE - 3.3}v6.6`, '#fff', 2.4)),
  explosive: () => filled(starPath(0, FACE, 16, 8.6, 4.4), DARK, 0.7) + filled(starPath(0, FACE, 16, 7, 3.3), YELLOW),
  growing: () =>
    filled('M0 4C-1-3-5-7-11-6c0 6 5 8 11 6 6 2 11 0 11-6C5-7 1-3 0 4Z', '#fff') + stroked('M0-1v5', '#fff', 2),
  steel: () => RIVETS + across(3, 8, (x) => stroked(`M${x - 3} 3l6-10`, '#c9c6ee', 2.6, 0.8)),
  chaotic: () => RIVETS + stroked('M-10 1l5-7 4 8 5-8 6 7', '#fff', 2.2),
  wall: () => stroked('M-18-2H18M-7-9v7M7-9v7M0-2v7M-13-2v7M13-2v7', DARK, 1.3, 0.6),
  storm: () => filled('M3-10-7 0h5l-2 7L7-4H2Z', YELLOW) + [-13, 13].map((x) => disc(x, FACE, 2.2, '#fff')).join(''),
  boss: () => '',
}

const slab = (height: number, paint: string): string =>
  `<rect x="-19.4" y="-10.4" width="38.8" height="${height}" rx="3.5" ${paint}/>`

/** The side is a thin, dark strip of the brick's own colour, inside its cell, so it cannot be taken for another. */
export function brickPicture(kind: BrickKind, color: string, hits: number): string {
  return centred(
    CELL.width,
    CELL.height,
    gradient('light', 'linear', '#ffffff55', '#ffffff00', '#00000022') +
      slab(20.8, `fill="${color}"`) +
      slab(20.8, `fill="${DARK}" opacity=".5"`) +
      slab(17, `fill="${color}"`) +
      slab(17, 'fill="url(#light)"') +
      stroked('M-17.3 2v-8.3q0-2 2-2H14', '#fff', 1.3, 0.55) +
      SIGNS[kind](hits),
  )
}

const CRACKS = [
  'M-9-10l-3 5 3 3-4 5M-12-5l-5 1',
  'M13 7l-2-5 4-3-3-5 1-4M15-1l4 1',
  'M1-10l2 4-4 3M-3 7l3-4 5 1M-19 4l5-2',
]

/** From the first damage to the last: each has the cracks of those before. */
export const CRACK_PICTURES = CRACKS.map((_, stage) => {
  const path = CRACKS.slice(0, stage + 1).join('')
  const lit = `<g transform="translate(.8 .6)">${stroked(path, '#fff', 1, 0.6)}</g>`
  return centred(CELL.width, CELL.height, lit + stroked(path, DARK, 1.4, 0.9))
})
