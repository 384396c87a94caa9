import { setMusic } from '../audio/mixer.ts'
import { putOnCourt, rules } from '../court.ts'
import { showChapter } from '../hud.ts'
import { prefersReducedMotion } from '../reduced-motion.ts'
import { CAMPAIGN } from '../storage/library.ts'
import { isOver } from './run.ts'

/** For a player who wants less motion, the picture stands still from here. */
const STILL_TICK = 60

/** The bot plays the campaign behind the title. */
export function showBot(): void {
  const { world, intercept } = putOnCourt(CAMPAIGN, 'bot')
  const start = world.snapshot()
  setMusic({ tune: 'meadow', mood: 'full' })
  intercept((_, next) => {
    if (prefersReducedMotion() && world.tick >= STILL_TICK) return
    if (isOver(world)) world.restore(start)
    next(rules.botInput(world))
    showChapter(world.state.level)
  })
}
