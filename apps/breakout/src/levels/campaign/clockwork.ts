import { bar, bumper, type Chapter, grid, moving, ring } from './layout.ts'

const MILL = { x: 300, y: 173 }
const FACE = { x: 280, y: 205 }
const GEARS = [
  { x: 155, y: 150, spin: 0.6 },
  { x: 405, y: 240, spin: -0.6 },
]

export const clockwork: Chapter = {
  name: 'The Clockwork',
  designs: [
    {
      name: 'Windmill',
      idea: 'A turning sail bats the ball aside.',
      ...grid(
        14,
        `
        .h....ddd...h. .0.....-....0
        hhh..ehehe.hhh .+...b.....p
        fff..ebkbe.fff .......>....w
        `,
      ),
      loose: moving(
        0,
        { spin: 0.5, pivot: MILL },
        `
        ......dbd..... .......2
        ......jbj.....
        ......dbd..... ........b
        .......b......
        .......b......
        ....dj.b.jd... ....1
        ....ccccccc... .......l
        ....dj.b.jd... ..........m
        .......b......
        .......b......
        ......dbd..... ......b
        ......jbj.....
        ......dbd..... .......2
        `,
      ),
    },
    {
      name: 'Gears',
      idea: 'Once it is inside a gear, the ball does the work.',
      loose: GEARS.flatMap(({ spin, ...axle }, at) => [
        ...ring(axle, 108, { spin }, at ? 'h.h.h.h.h.h.h.h. b...1...-...1' : '.e.e.e.e.e.e.e.e .b...1...f...1'),
        ...ring(axle, 86, { spin }, at ? 'bhbhbhbhbhbh .+...0...p' : 'bebebebebebe .w...0...>'),
        ...ring(axle, 62, { spin }, at ? 'c.c.c.c. m...2' : 'c.c.c.c. *...2'),
      ]),
      obstacles: GEARS.map(({ x, y }) => bumper(x, y, 22)),
    },
    {
      name: 'Midnight',
      idea: 'Nothing stops the hands, so strike the hours.',
      ...grid(
        0,
        `
        ..hh......hh.. ..2........2
        .hh........hh. .b..........p
        .h..........h.
        `,
      ),
      loose: [
        ...ring(FACE, 160, {}, 'dddddddddddddddddddddddd ..+...b...1...d...3...>'),
        ...ring(FACE, 132, {}, 'cbbcbbcbbcbb &..*..!..l'),
      ],
      obstacles: [
        bar(FACE, -20, 100, -Math.PI / 2, { spin: 1.1 }),
        bar(FACE, -20, 66, Math.PI / 6, { spin: 0.25 }),
        bumper(FACE.x, FACE.y, 15),
      ],
    },
    {
      name: 'The Safe',
      idea: 'Find the gap in the steel, or burn through it.',
      ...grid(
        0,
        `
        ccc........ccc m............m
        cc..........cc
        c............c b............p
        `,
      ),
      loose: [
        ...ring(FACE, 150, { spin: 0.3 }, '###ii###ii###ii###ii ...+.....W...b.....-'),
        ...ring(FACE, 100, { spin: -0.5 }, '#bbb#bbb#bbb ..g...>...}'),
        ...ring(FACE, 50, { spin: 0.8 }, 'hhhhhh 232324'),
      ],
    },
  ],
}
