import { drawSystem } from '@carom/engine'
import { chapterOf } from '../../levels/campaign/index.ts'
import { HEIGHT, WIDTH } from '../../levels/level.ts'
import type { schema } from '../../rules/schema.ts'
import { hashNoise } from '../art/backdrops.ts'
import { prefersReducedMotion } from '../reduced-motion.ts'
import { ORDER } from './pen.ts'

const MOTES = 16
const MOTE_SPEED = 9

export const drawBackdrop = drawSystem<typeof schema>('drawBackdrop', ({ state }, list) => {
  const order = ORDER.backdrop
  // It is a little too large, so that a shake shows no edge.
  const style = { order, scaleX: 0.515, scaleY: 0.515, opacity: state.powers.darkness > 0 ? 0.1 : 1 }
  list.sprite(`backdrop ${chapterOf(state.level)}`, WIDTH / 2, HEIGHT / 2, style)
  for (let mote = 0; mote < (prefersReducedMotion() ? 0 : MOTES); mote++) {
    const risen = (hashNoise(mote, 10) * HEIGHT + list.seconds * MOTE_SPEED * (1 + hashNoise(mote, 11))) % HEIGHT
    const x = hashNoise(mote, 12) * WIDTH + 10 * Math.sin(list.seconds / 2 + mote)
    list.circle(x, HEIGHT - risen, 1.3, '#ffffff', { order, opacity: 0.3 * Math.sin((Math.PI * risen) / HEIGHT) })
  }
})
