import { bar, type Chapter, grid, wall } from './layout.ts'

export const peaks: Chapter = {
  name: 'The Peaks',
  designs: [
    {
      name: 'Chalet',
      idea: 'The roof throws a shot back down into the house.',
      ...grid(
        4,
        `
        ......cc...... ......3l
        .....cddc.....
        ....cdhhdc.... ......m2
        ...cddddddc...
        ...eeeeeeee... ...b......p
        ...ehheehhe... ....1....1
        ...ehhbbhhe... ....*....~
        .f.eeebbeee.f. ...b....-.+
        fffjjjjjjjjfff .s..........<
        `,
      ),
      obstacles: [wall(-9, -9, 280, -9, 280, 30, -9, 226), wall(280, -9, 569, -9, 569, 226, 280, 30)],
    },
    {
      name: 'Hourglass',
      idea: 'Thread the neck, and the ball stays up there.',
      ...grid(
        0,
        `
        .cccccccccccc. ..2..j..&..2
        ..hhhhhhhhhh..
        ...hehhhheh... ....b....>
        ....hhhhhh.... ......p
        .....heeh..... .......*
        ......hh......
        ..............
        ..............
        ..............
        ..............
        ......hh......
        ......hh...... ......-
        .....hhhh..... ......b.f
        ....hheehh.... ....+....<
        ...hhhhhhhh...
        ..bbbbbbbbbb.. ...b......m
        `,
      ),
      obstacles: [wall(-9, 80, 200, 215, -9, 350), wall(569, 80, 569, 350, 360, 215)],
    },
    {
      name: 'Prism',
      idea: 'Bank off the glass to reach every colour.',
      ...grid(
        0,
        `
        ...........ddd ............2
        .........ddeee ..........g
        ........deehhh
        .......dehhfff ........*...c
        ........hffggg ..........p
        ccc.....fggiii .l
        .ccc.....iiiii ...m......b..>
        ..cc.......... ..b+
        `,
      ),
      obstacles: [
        wall(255, 125, 335, 275, 175, 275),
        bar({ x: 80, y: 350 }, -50, 50, 0.6),
        bar({ x: 480, y: 350 }, -50, 50, -0.6),
      ],
    },
    {
      name: 'Cloudburst',
      idea: 'Each thunder brick holds a hailstorm.',
      ...grid(
        0,
        `
        ....cccc...... .....33
        ..ccccccc.cc..
        .ccccSccccccc. ...1......1
        ccccccccccSccc .......*
        cccScccccccccc ......m.....b
        bbbbbbbbbbbbbb ..b......p
        .bbbbbbbbSbbb. ...0.......0
        ..Saaaaaaaaa..
        ......hh...... ......b
        .....hh.......
        ....hhhh...... ....+
        ......hh......
        ......S.......
        `,
      ),
      obstacles: [wall(-9, 322, 110, 420, -9, 442), wall(569, 322, 569, 442, 450, 420)],
    },
  ],
}
