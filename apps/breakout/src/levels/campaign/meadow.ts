import { type Chapter, grid } from './layout.ts'

export const meadow: Chapter = {
  name: 'The Meadow',
  designs: [
    {
      name: 'Sunrise',
      idea: 'Where the ball meets the paddle aims it.',
      ...grid(
        1,
        `
        ......hh...... ......1
        ...h..hh..h... ...0......0
        ....h....h....
        .....dddd..... ......p
        h...deeeed...h .....*
        .h.deehheed.h. ...b......m
        ...dehhhhed...
        ...dehhhhed... ...+......b
        ..ffffffffff.. .....b..+
        `,
      ),
    },
    {
      name: 'Ladybird',
      idea: 'Silver spots take more than one hit.',
      ...grid(
        1,
        `
        ....i....i.... ....1....1
        .....kkkk.....
        ....kjkkjk.... .....l..2
        ...dddkkddd...
        ..ddbdkkdbdd.. ....p....m
        ..ddddkkdddd..
        ..dbddkkddbd.. ...b......b
        ...ddbkkbdd... .....+..s
        ....ddkkdd.... ......b
        `,
      ),
    },
    {
      name: 'Cherry Bombs',
      idea: 'One blast sets off the next.',
      ...grid(
        1,
        `
        .......*ffff.. .........2
        ......*.*fff..
        .....*...*....
        ....*.....*...
        ...*......*...
        ..d*d....d*d..
        .dj*dd..dj*dd. ..b......0
        .d***d..d***d. .....1......+
        .ddddd..ddddd. ...-......b
        ..ddd....ddd.. ...s......*
        `,
      ),
    },
    {
      name: 'Beanstalk',
      idea: 'Leaves heal, and buds grow back as bricks.',
      ...grid(
        0,
        `
        ..jjj.hh.jjj.. ...1..33..1
        .jjjjjffjjjjj. ..g........}
        ......ff......
        ..!fx.ff...... ...m
        ....ffff......
        ......ff.xf!.. .........p
        ......ffff....
        ..!fx.ff...... ....b
        ....ffff......
        ......ff...... ......*b
        ....eeeeee.... ....+....b
        `,
      ),
    },
  ],
}
