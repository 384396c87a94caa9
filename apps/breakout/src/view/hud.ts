import type { Level } from '../levels/level-set.ts'
import type { Court } from '../rules/schema.ts'
import { rules } from './court.ts'
import { element, setText } from './dom.ts'

export function showHud(world: Court, levels: readonly Level[], meter: number, isReplay: boolean): void {
  const { score, lives, level, phase, powers } = world.state
  const active = Object.entries(powers).flatMap(([kind, ticks]) =>
    ticks > 0 ? `${kind} ${Math.ceil(ticks / 60)}` : [],
  )
  const name = `Level ${level + 1}: ${levels[level]?.name}`
  const { Held } = rules
  const waits = world.query(Held).some((ball) => world.store(Held).ticks[ball] <= 0)
  setText('score', `Score ${score}`)
  setText('lives', `Lives ${lives}`)
  setText('level', name)
  setText('powers', isReplay ? 'Replay' : active.join(' · '))
  setText('hint', phase === 'cleared' ? 'Cleared!' : waits && !isReplay ? 'Press Space, click or tap to serve' : '')
  element<HTMLMeterElement>('meter').value = meter

  // A screen reader hears the score at the pauses in play, rather than at every brick.
  const moment = `${phase === 'cleared' ? 'Cleared' : name}. ${lives} ${lives === 1 ? 'life' : 'lives'}.`
  if (!element('news').textContent?.startsWith(moment)) setText('news', `${moment} ${score} points.`)
}
