import {
  bodyCollision,
  brickCollision,
  type ContactHandler,
  camera,
  defineGame,
  during,
  type Game,
  hitAreas,
  movement,
  render,
} from '@carom/engine'
import { aimCamera, announceHits, drawNames, lightUp, moveByStrides, schema } from './rules.ts'

/**
 * The stage has no walls, so that a scene plays alike in any window. `more` is what is drawn over it, and `onContact`
 * may only watch.
 */
export function sandbox(more: Game['systems'] = [], onContact?: ContactHandler): Game<typeof schema> {
  return defineGame({
    name: 'hit-test-sandbox',
    size: [800, 600],
    followWindow: true,
    background: '#ffffff',
    ...schema,
    systems: [
      moveByStrides,
      during('running', movement({ onContact })),
      brickCollision(),
      bodyCollision(),
      hitAreas(),
      lightUp,
      announceHits,
      aimCamera,
      camera(),
      render(),
      drawNames,
      ...more,
    ],
  })
}
