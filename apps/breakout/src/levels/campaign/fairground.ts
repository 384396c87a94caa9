import { around, bumper, type Chapter, grid, ring } from './layout.ts'

const HANDS = { x: 280, y: 136 }
const HUB = { x: 280, y: 205 }

export const fairground: Chapter = {
  name: 'The Fairground',
  designs: [
    {
      name: 'Clown',
      idea: 'Bumpers are round, and every knock scores.',
      ...grid(
        0,
        `
        ......hh...... ......3
        .....iiii.....
        ..ffiiiiiiff.. ..1...m....1
        .fff......fff. ..p........b
        .ff........ff.
        ..f........f.. ..b........+
        ..............
        ..............
        ..d........d.. ..?........?
        ..dd......dd..
        ...djjjjjjd... ......b.*
        ....dddddd.... ....b....s
        `,
      ),
      obstacles: [bumper(215, 132, 16), bumper(345, 132, 16), bumper(280, 190, 27)],
    },
    {
      name: 'Pachinko',
      idea: 'Get up through the pegs, and the prizes rain down.',
      ...grid(
        0,
        `
        .h.h......h.h. .2.1......1.2
        ..h...hh...h.. ......j
        ddhdd.gg.iihii .b........g
        ddhdd.cc.iihii ......l
        bb*bb.gg.bb*bb .}....p.....>
        ddhdd.gg.iihii ...+..b...0
        `,
      ),
      obstacles: [
        ...[70, 210, 350, 490].map((x) => bumper(x, 215, 14)),
        ...[140, 280, 420].map((x) => bumper(x, 280, 14)),
        ...[70, 210, 350, 490].map((x) => bumper(x, 345, 14)),
      ],
    },
    {
      name: 'Juggler',
      idea: 'Five bumpers in the air, and none is ever dropped.',
      ...grid(
        0,
        `
        iiii......iiii 2............2
        iii........iii ..p........b
        ii..........ii
        ii..........ii
        i.....cc.....i ......l4
        i.....cc.....i
        i............i
        ..............
        ..j........j.. ..b........-
        ..d........d..
        ..d...ee...d.. ......m
        ...d..ee..d...
        ....dddddd.... ....>....+
        ......bb......
        ......gg......
        .....g..g..... .....b..s
        `,
      ),
      obstacles: around(HANDS, 84, 5, { spin: 1.2 }).map((place) => ({ ...place, radius: 14 })),
    },
    {
      name: 'Big Wheel',
      idea: 'The gondolas go round, and stay level.',
      ...grid(
        13,
        `
        .d..........d. .1..........1
        djd........djd .b..........p
        jdj........jdj +............w
        `,
      ),
      loose: [
        ...ring(HUB, 165, { spin: 0.3, isUpright: true }, 'dehfgidehfgidehfgi b..1..-..1..*..>'),
        ...ring(HUB, 115, { spin: 0.3, isUpright: true }, 'bjbjbjbjbjbj ...2...c...2'),
        ...ring(HUB, 68, { spin: 0.3, isUpright: true }, 'cccccc m..l'),
      ],
      obstacles: [bumper(HUB.x, HUB.y, 24)],
    },
  ],
}
