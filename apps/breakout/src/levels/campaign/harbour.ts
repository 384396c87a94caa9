import { bar, type Chapter, grid, moving } from './layout.ts'

export const harbour: Chapter = {
  name: 'The Harbour',
  designs: [
    {
      name: 'Sailboat',
      idea: 'Aim where it is going to be.',
      loose: [
        ...moving(
          1,
          { sway: { x: 95 }, period: 9 },
          `
          ......ed...... .......2
          ......ej......
          .....jejj..... .....p
          ....jjejjj.... ........b
          ...jjjejjjj... ....1
          ......e.......
          ...dddddddd... .....b..+
          ....dddddd.... ......*
          `,
        ),
        ...moving(11, { sway: { x: -50 }, period: 4.5 }, '..gg..gg..gg.. ..b....s...b'),
      ],
    },
    {
      name: 'Shoal',
      idea: 'Three fish, and each keeps its own time.',
      loose: [
        ...moving(
          1,
          { sway: { x: 130 }, period: 7 },
          `
          ....e.eee..... .......2
          ....eeeeje.... ........l
          ....e.eee..... .......>
          `,
        ),
        ...moving(
          5,
          { sway: { x: -130 }, period: 9, phase: 0.1 },
          `
          .....hhh.h.... ......}
          ....hkhhhh.... .....m
          .....hhh.h.... .......b
          `,
        ),
        ...moving(
          9,
          { sway: { x: 130 }, period: 11, phase: 0.9 },
          `
          ....i.iii..... ....+
          ....iiiiji.... ........p
          ....i.iii..... .......b
          `,
        ),
      ],
    },
    {
      name: 'Jellyfish',
      idea: 'It rises and sinks, and its tentacles sting.',
      loose: [
        ...moving(
          2,
          { sway: { y: 30 }, period: 5 },
          `
          .....iiii..... ......33
          ....ijiiii.... .....j
          ...iiiiiiii... ....b....p
          ...iikiikii... .....1..1
          ...gggggggg... ....*..b..+
          `,
        ),
        ...[
          '...j..j...j... ...b..f...b',
          '....j..j.j.... .......<',
          '...j..j...j... ...-......c',
          '....j..j.j.... ....b....w',
        ].flatMap((row, at) => moving(7 + at, { sway: { x: 14 + 8 * at, y: 30 }, period: 5 }, row)),
      ],
    },
    {
      name: 'Lighthouse',
      idea: 'Slip the ball past the harbour booms.',
      ...grid(
        0,
        `
        ......dd...... ......44
        hh...kkkk...hh 1............1
        .hhhhk**khhhh. ...g......p
        hh...kkkk...hh m............b
        .....jjjj.....
        .....dddd..... ......b
        .....jjjj.....
        ....dddddd.... ....*....+
        ....jjjjjj....
        ...abbbbbba... ...b......b
        `,
      ),
      obstacles: [
        bar({ x: 150, y: 330 }, -55, 55, 0, { sway: { x: 65 }, period: 5 }),
        bar({ x: 410, y: 330 }, -55, 55, 0, { sway: { x: -65 }, period: 5 }),
      ],
    },
  ],
}
