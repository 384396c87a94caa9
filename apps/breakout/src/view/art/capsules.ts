import { isHarmful, type PowerKind, type PowerMark } from '../../levels/marks.ts'
import { centred, DARK, disc, filled, gradient, ring, starPath, stroked } from './svg.ts'

export const CAPSULE = { width: 54, height: 30 }

const INK = 'currentColor'
const line = (path: string, width = 2.8): string => stroked(path, INK, width)
const solid = (path: string): string => filled(path, INK)
const MAGNET = line('M-6-3v4a6 6 0 0 0 12 0v-4', 4.2) + line('M-7-8h2M5-8h2', 2.4)

interface PowerLook {
  readonly name: string
  readonly meaning: string
  readonly color: string
  readonly icon: string
}

const look = (name: string, meaning: string, color: string, icon: string): PowerLook => ({ name, meaning, color, icon })

export const POWER_LOOKS: Record<PowerKind, PowerLook> = {
  points: look('Points', 'From 200 to 10,000', '#ffd633', ''),
  wide: look('Wide', 'A wider paddle', '#4fe0a5', line('M-13 0H13M-7-6l-6 6 6 6M7-6l6 6-6 6')),
  life: look('Life', 'One more life', '#ff8fa8', solid('M0 9C-17-2-7-14 0-5 7-14 17-2 0 9Z')),
  multi: look(
    'Multiball',
    'Two more balls',
    '#fdf500',
    disc(-9, 3, 4.3, INK) + disc(0, -4, 4.3, INK) + disc(9, 3, 4.3, INK),
  ),
  sticky: look('Sticky', 'The paddle holds the ball', '#a5ea3c', solid('M0-10C10 2 8 9 0 9S-10 2 0-10Z')),
  energy: look('Energy', 'The ball burns through bricks', '#6ff2ff', solid('M4-11-8 2h6l-2 9L8-2H2Z')),
  laser: look('Laser', 'The paddle shoots', '#ff9d6b', line('M-7 8V-7M7 8V-7M-11-3l4-5 4 5M3-3l4-5 4 5')),
  floor: look('Floor', 'No ball can fall', '#b8fff0', line('M-13 7H13M-9-7-1 2 8-7M3-7h5v5')),
  slow: look(
    'Slow',
    'A slower ball',
    '#9db8ff',
    line('M-13 7H6q5 0 5-11M-3 7a7 7 0 1 1 6.5-8 3.6 3.6 0 1 1-7-.5', 2.5),
  ),
  bomb: look(
    'Bomb',
    'Every brick explodes',
    '#ffb13d',
    disc(-2, 2, 7.5, INK) + line('M2-3q3-6 7-3M11-9l1-1M13-4h1', 2.2),
  ),
  gold: look('Gold shower', 'Every brick drops points', '#ffe98a', solid(starPath(0, 1, 10, 11, 4.6))),
  magnet: look('Magnet', 'Good capsules come to you', '#e2a6ff', MAGNET),
  time: look(
    'Extra time',
    'Every power lasts longer',
    '#7cd0ff',
    ring(-4, 0, 8, INK, 2.4) + line('M-4-4v4l3 2M9 0h7M12.5-3.5v7', 2.2),
  ),
  joker: look('Joker', 'Every good capsule, twice', '#ffffff', solid('M-11 8-13-6-5 0 0-10 5 0 13-6 11 8Z')),
  random: look('Random', 'Any other', '#c9c6ee', line('M-5-4a5 4.5 0 1 1 7 4q-2 1-2 3M0 8v.1', 3)),
  narrow: look('Narrow', 'A narrower paddle', '#ff6b7d', line('M-14 0h11M14 0H3M-9-6l6 6-6 6M9-6 3 0l6 6')),
  fast: look('Fast', 'A faster ball', '#ff9d3d', line('M-9-7l7 7-7 7M2-7l7 7-7 7', 3.2)),
  freeze: look(
    'Freeze',
    'The paddle sticks fast',
    '#8fe3ff',
    line('M0-9V9M-8-4.5l16 9M8-4.5l-16 9M-2.5-9 0-6.5 2.5-9M-2.5 9 0 6.5 2.5 9', 2),
  ),
  darkness: look('Darkness', 'Only the ball gives light', '#b9a8ff', solid('M2-9a9 9 0 1 0 7 13A8.5 8.5 0 0 1 2-9Z')),
  chaos: look('Chaos', 'Bricks scatter the ball', '#ff7ae6', line('M-13 4l6-11 5 14 6-14 4 10 5-5', 2.6)),
  ghost: look(
    'Ghost',
    'The paddle is there only while it moves',
    '#f4f1ff',
    solid('M-8 9V-1a8 8 0 0 1 16 0V9L4 6 0 9-4 6Z') + disc(-3, -2, 1.8, DARK) + disc(3, -2, 1.8, DARK),
  ),
  weak: look('Weak', 'Some hits do nothing', '#d8c39a', ring(0, 0, 8, INK, 2.4) + line('M2-8-2-2l4 3-3 7', 2)),
  jinx: look('Jinx', 'Bad capsules come to you', '#c4e85a', `<g transform="rotate(180)">${MAGNET}</g>`),
  reset: look('Reset', 'Every power ends', '#ff4d4d', line('M-7-7 7 7M7-7-7 7', 3.6)),
}

/** An image cannot use the page's font, so points are written in strokes. */
const DIGITS: Readonly<Record<string, string>> = {
  0: 'M0-6q3.5 0 3.5 6T0 6-3.5 0 0-6Z',
  1: 'M-2.5-4 1-6V6',
  2: 'M-3.5-3a3.5 3.2 0 1 1 6 2.3L-3.5 6h7',
  5: 'M3-6h-5.5l-.5 5a3.8 3.7 0 1 1-.5 6',
  K: 'M-3-6V6M3.5-6-3 1M-1-1l5 7',
}

function pointsIcon(points: number): string {
  const text = points < 1000 ? `${points}` : `${points / 1000}K`
  const placed = (digit: string, at: number): string =>
    `<g transform="translate(${11.5 * (at - (text.length - 1) / 2)})">${line(DIGITS[digit] ?? '', 2.6)}</g>`
  return [...text].map(placed).join('')
}

const PILL = 'M-12-13.5h24a13.5 13.5 0 0 1 0 27h-24a13.5 13.5 0 0 1 0-27Z'
const BARBED = 'M-16-13H16l3 5 6.5 8-6.5 8-3 5H-16l-3-5-6.5-8 6.5-8Z'

/** A good capsule is a bright pill, and a bad one is dark and pointed. */
export function capsulePicture({ kind, points = 0 }: PowerMark): string {
  const { color, icon } = POWER_LOOKS[kind]
  const [ink, body] = isHarmful(kind)
    ? [color, filled(BARBED, '#12071f') + stroked(BARBED, color, 2.2)]
    : [DARK, filled(PILL, color) + filled(PILL, 'url(#gloss)') + stroked(PILL, DARK, 1.8)]
  const gloss = gradient('gloss', 'linear', '#ffffffaa', '#ffffff00', '#00000030')
  return centred(CAPSULE.width, CAPSULE.height, `${gloss}${body}<g color="${ink}">${icon || pointsIcon(points)}</g>`)
}

export function nameOfPower({ kind, points }: PowerMark): string {
  return points ? `${points} points` : POWER_LOOKS[kind].name
}
