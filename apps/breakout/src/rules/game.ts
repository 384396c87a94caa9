import { brickCollision, confine, defineGame, movement, render, wallBounce } from '@carom/engine'
import { aimOffPaddle, paceBall, serveBall } from './ball.ts'
import { scoreBricks, showHitsLeft } from './bricks.ts'
import { loseLife, restartMatch, startMatch, winWhenCleared } from './match.ts'
import { steerPaddle } from './paddle.ts'
import { HEIGHT, Paddle, schema, WIDTH } from './schema.ts'
import { sparkle } from './sparkle.ts'

export const breakout = defineGame({
  name: 'breakout',
  size: [WIDTH, HEIGHT],
  background: '#6465a6',
  ...schema,
  setup: startMatch,
  systems: [
    steerPaddle,
    confine(Paddle),
    serveBall,
    restartMatch,
    paceBall,
    movement({ onContact: aimOffPaddle }),
    wallBounce({ open: ['bottom'] }),
    brickCollision(),
    scoreBricks,
    showHitsLeft,
    loseLife,
    winWhenCleared,
    render(),
    sparkle,
  ],
})
