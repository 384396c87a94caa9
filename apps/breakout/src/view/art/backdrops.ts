// A scene for each chapter. They are dim, and darkest at the bottom, so that nothing in them looks like part of the game.
import { HEIGHT, WIDTH } from '../../levels/level.ts'
import { disc, filled, gradient, repeated, ring, starPath, stroked, svg } from './svg.ts'

/** A repeatable pseudo-random number from 0 to 1. */
export const hashNoise = (at: number, salt: number): number => Math.abs(Math.sin(at * 12.9898 + salt) * 43758.5453) % 1

const sky = (...colors: string[]): string =>
  gradient('sky', 'linear', ...colors) + filled(`M0 0H${WIDTH}V${HEIGHT}H0Z`, 'url(#sky)')
const glow = (x: number, y: number, radius: number, color: string): string =>
  gradient(`glow${x}`, 'radial', `${color}70`, `${color}24`, `${color}00`) + disc(x, y, radius, `url(#glow${x})`)
const stars = (count: number, bottom: number): string =>
  repeated(count, (at) =>
    disc(WIDTH * hashNoise(at, 1), bottom * hashNoise(at, 2), 0.5 + hashNoise(at, 3), '#fff', 0.45),
  )
const ground = (skyline: string, color: string): string => filled(`${skyline}V${HEIGHT}H0Z`, color)
const cloud = (x: number, y: number, size: number, color: string, opacity: number): string =>
  `<g transform="translate(${x} ${y}) scale(${size})">${filled('M-50 0a15 15 0 0 1 16-20 22 22 0 0 1 40-10 19 19 0 0 1 29 10A13 13 0 0 1 50 0Z', color, opacity)}</g>`
const pine = (x: number, y: number, size: number, color: string): string =>
  `<g transform="translate(${x} ${y}) scale(${size})">${filled('M0-44 9-28H5l9 14H8L18 0H2v8h-4V0h-16l10-14h-6l9-14h-4Z', color)}</g>`
const spokes = (x: number, y: number, count: number, reach: number, color: string, width: number): string =>
  stroked(starPath(x, y, 2 * count, reach, 0), color, width)
const gear = (x: number, y: number, radius: number, teeth: number, color: string): string =>
  `<path fill-rule="evenodd" fill="${color}" d="${starPath(x, y, 4 * teeth, radius, radius, radius - 14, radius - 14)}${starPath(x, y, 40, radius * 0.66)}"/>` +
  spokes(x, y, 6, radius * 0.7, color, radius / 9) +
  disc(x, y, radius / 5, color)

const meadow = [
  sky('#2c1f73', '#4a3596', '#7c4aa8', '#c8669b'),
  stars(26, 220),
  glow(400, 500, 270, '#ff8f6b'),
  disc(400, 500, 58, '#f5968f', 0.45),
  cloud(90, 380, 1.5, '#fff', 0.08) + cloud(470, 310, 1.1, '#fff', 0.07) + cloud(270, 440, 0.8, '#fff', 0.1),
  ground('M0 500Q110 440 250 500T560 490', '#55368f'),
  repeated(6, (at) => pine(26 + at * 27, 492 - 16 * Math.sin(at / 1.8), 0.55 + 0.25 * hashNoise(at, 4), '#432a7d')),
  ground('M0 560Q150 570 300 535T560 530', '#38236f'),
  pine(478, 528, 1.2, '#28185a') + pine(522, 536, 1.6, '#28185a'),
  ground('M0 570Q140 545 300 578T560 575', '#21144c'),
]

const harbour = [
  sky('#171a5c', '#27358a', '#4a56b0', '#4a56b0'),
  stars(50, 400),
  glow(130, 380, 170, '#bfe3ff'),
  disc(130, 380, 34, '#dfe9ff', 0.45),
  cloud(190, 410, 1.1, '#37439a', 0.9) + cloud(400, 330, 1.2, '#fff', 0.06),
  filled('M486 408 190 330v70Z', '#fff6b0', 0.07),
  filled('M400 490q30-32 70-30l8-44h-3v-14l11-12 11 12v14h-3l8 44q40-2 58 14v16Z', '#1d2268'),
  disc(486, 408, 4, '#fff6b0', 0.7),
  ground('M0 488H560', '#242c7e'),
  repeated(7, (at) => stroked(`M${96 + 30 * hashNoise(at, 5)} ${496 + at * 8}h${56 - at * 6}`, '#bfe3ff', 2, 0.22)),
  filled('M250 484h44l-8 9h-28ZM270 481v-34l20 34ZM267 481v-26l-14 26Z', '#1a1f60'),
  ground(`M0 548${'q20 14 40 0'.repeat(14)}`, '#1b2068'),
  ground(`M-30 578${'q30 18 60 0'.repeat(10)}`, '#12154a'),
]

const tent = (x: number, y: number, size: number): string =>
  `<g transform="translate(${x} ${y}) scale(${size})">${filled('M-52 50V0Q-16-14 0-46 16-14 52 0v50Z', '#43155e')}${filled('M0-46Q-6-14-18 0v50h-17V0Q-12-14 0-46 12-14 35 0v50H18V0Q6-14 0-46M0-46v-16l14 5-14 5', '#6d2173')}</g>`

const fairground = [
  sky('#2b0f57', '#4d1672', '#86257f', '#d24a7c'),
  stars(30, 300),
  glow(280, 600, 330, '#ff8a5c'),
  ring(440, 445, 96, '#4e1868', 4) + ring(440, 445, 60, '#4e1868', 2) + spokes(440, 445, 12, 96, '#4e1868', 2.5),
  repeated(12, (at) =>
    disc(440 + 96 * Math.sin((at * Math.PI) / 6), 452 - 96 * Math.cos((at * Math.PI) / 6), 9, '#5d1c70'),
  ),
  stroked('M395 580 440 445l45 135', '#43155e', 7),
  tent(110, 520, 1.4) + tent(255, 545, 0.9),
  stroked('M0 2Q140 44 280 2q140 42 280 0', '#ffffff', 1, 0.2),
  repeated(20, (at) =>
    disc(14 + at * 28, 5 + 21 * Math.abs(Math.sin(((at + 0.5) * Math.PI) / 10)), 2.5, '#ffc98a', 0.45),
  ),
  ground('M0 572Q280 556 560 572', '#260c43'),
]

const clockwork = [
  sky('#1f1348', '#34205f', '#4b2a63', '#6b3a5e'),
  glow(280, 480, 320, '#ffa24d'),
  gear(30, 60, 120, 14, '#2c1a58') + gear(550, 250, 100, 12, '#3a2264'),
  gear(60, 490, 135, 16, '#43265f') + gear(262, 560, 90, 11, '#3a2158') + gear(470, 500, 130, 15, '#462860'),
  stroked('M340 0v300M190 0v150', '#ffffff', 2, 0.04),
  ground(`M0 576${'h24v-8h32v8'.repeat(10)}`, '#1c1038'),
]

const peaks = [
  sky('#14173f', '#232c66', '#3c4c8c', '#6a7fb5'),
  stars(24, 260),
  gradient('aurora', 'linear', '#5cffc400', '#5cffc438', '#5cffc400'),
  filled('M0 250Q140 130 290 230T560 150V290Q430 400 280 330T0 390Z', 'url(#aurora)'),
  ground('M0 490 90 400l70 70 120-120 110 125 70-65 100 90', '#36427f'),
  filled(
    'M280 350l42 48-24-8-16 20-14-22-28 4ZM90 400l28 28-20-4-10 12-8-12-16 2ZM460 410l30 27-22-3-9 12-8-12-18 1Z',
    '#c4d2ff',
    0.4,
  ),
  ground('M0 540l60-50 90 60 80-45 110 50 100-70 120 65', '#262e66'),
  repeated(15, (at) => pine(at * 40 + 14 * hashNoise(at, 6), 582, 0.7 + 0.6 * hashNoise(at, 7), '#161a45')),
  ground('M0 578H560', '#161a45'),
]

const orbit = [
  sky('#0b0626', '#170b3d', '#241052', '#2f1263'),
  glow(110, 170, 260, '#8a3df0') + glow(470, 380, 230, '#f03d8f'),
  stars(130, 560),
  repeated(5, (at) => filled(starPath(WIDTH * hashNoise(at, 8), 520 * hashNoise(at, 9), 8, 6, 1.2), '#fff', 0.5)),
  disc(92, 450, 26, '#4b2a8c') +
    `<g transform="translate(92 450) rotate(-18) scale(1 .25)">${ring(0, 0, 44, '#7a55c4', 9, 0.7)}</g>`,
  [26, 14, 5].map((width) => ring(280, 1260, 720, '#6fb7ff', width, 0.14)).join(''),
  disc(280, 1260, 720, '#130d3d'),
]

export const BACKDROPS = [meadow, harbour, fairground, clockwork, peaks, orbit].map((layers) =>
  svg([0, 0, WIDTH, HEIGHT], 2, layers.join('')),
)
