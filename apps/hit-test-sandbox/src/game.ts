import { ballCollision, brickCollision, defineGame, during, type Game, hitAreas, movement, render } from '@carom/engine'
import { announceHits, drawNames, lightUp, moveByStrides, schema } from './rules.ts'

/** The stage has no walls, so that a scene plays alike in any window. `more` is what the page draws over it. */
export function sandbox(...more: Game['systems']): Game<typeof schema> {
  return defineGame({
    name: 'hit-test-sandbox',
    size: [800, 600],
    followWindow: true,
    background: '#ffffff',
    ...schema,
    systems: [
      moveByStrides,
      during('running', movement()),
      brickCollision(),
      ballCollision(),
      hitAreas(),
      lightUp,
      announceHits,
      render(),
      drawNames,
      ...more,
    ],
  })
}
