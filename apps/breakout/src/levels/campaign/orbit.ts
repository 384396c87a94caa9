import { cos, sin } from '@carom/engine'
import { bumper, type Chapter, grid, moving, ring, wall } from './layout.ts'

const STAR = { x: 280, y: 200 }
const TILT = -0.28
const LAIR = { x: 280, y: 180 }
const PROWL = { sway: { x: 62 }, period: 7 }

export const orbit: Chapter = {
  name: 'The Orbit',
  designs: [
    {
      name: 'Ringed Planet',
      idea: 'Its ring is tilted, and its moons are bumpers.',
      ...grid(
        2,
        `
        ......cc...... ......3
        .....eeee.....
        ....ehhhhe.... .....p..{
        ....dddddd.... ......l
        ....ebbbbe....
        ....hh**hh....
        ....dddddd.... .....m..>
        ....ebbbbe....
        .....hhhh..... .....b..+
        ......ee...... ......b
        `,
      ),
      loose: [-235, -194, -153, 153, 194, 235].flatMap((along, at) =>
        [-12, 12].map((across) => ({
          x: STAR.x + along * cos(TILT) - across * sin(TILT),
          y: 184 + along * sin(TILT) + across * cos(TILT),
          angle: TILT,
          mark: across < 0 ? 'b' : 'i',
          bonus: across < 0 ? '.' : 'b-1*w1'.charAt(at),
        })),
      ),
      obstacles: [
        bumper(280, 335, 18, { sway: { x: 210 }, period: 8, phase: 0.15 }),
        bumper(280, 385, 12, { sway: { x: 210 }, period: 5, phase: 0.65 }),
      ],
    },
    {
      name: 'Phantom Saucer',
      idea: 'Its escort cannot be seen until it is hit.',
      ...grid(
        12,
        `
        .v..v....v..v. .m..b....p..m
        `,
      ),
      loose: moving(
        2,
        { sway: { x: 60, y: 16 }, period: 6 },
        `
        ......gg...... ......4
        .....gjgg..... ......l
        ....ggffgg.... ......*
        ...cccccccc... .....d..~
        ..bhbhbbhbhb.. ...1..b...1
        ...iiiiiiii... ....+..>.w
        ....y....y.... ....?....?
        `,
      ),
    },
    {
      name: 'Supernova',
      idea: 'Break through to the core, and stand back.',
      loose: [
        ...ring(STAR, 165, { spin: 0.2 }, 'icicicicicicicicicicic b...+...-...p...1...1'),
        ...ring(STAR, 135, { spin: -0.3 }, 'dcdcdcdcdcdcdcdcdc *...2...w...2'),
        ...ring(STAR, 105, { spin: 0.45 }, 'ebebebebebebeb 1...>...b'),
        ...ring(STAR, 75, { spin: -0.6 }, 'h*hh*hh*h'),
        ...ring(STAR, 30, { spin: 1 }, 'SSS'),
      ],
      obstacles: [wall(-9, -9, 119, -9, -9, 119), wall(441, -9, 569, -9, 569, 119)],
    },
    {
      name: 'The Warden',
      idea: 'Break its shield, hit its eye, and dodge its frost.',
      loose: [
        { ...LAIR, mark: 'B', bonus: '.', motion: PROWL },
        ...moving(
          1,
          PROWL,
          `
          ..d........d..
          ..dd......dd..
          ...d......d...
          `,
        ),
        ...moving(
          12,
          PROWL,
          `
          ...j......j...
          ....jj..jj.... ....1....1
          `,
        ),
        ...ring(LAIR, 104, { ...PROWL, spin: 0.7 }, 'ibiibiibiibiibi b..+..b..w'),
      ],
      obstacles: [bumper(50, 380, 20), bumper(510, 380, 20)],
    },
  ],
}
