import type { Level } from '../levels/level-set.ts'
import type { Court } from '../rules/schema.ts'
import { rules } from './court.ts'
import { element, setText } from './dom.ts'

type Mode = 'playing' | 'waiting' | 'replay'

export function showHud(world: Court, levels: readonly Level[], meter: number, mode: Mode): void {
  const { score, lives, level, phase, powers } = world.state
  const active = Object.entries(powers).flatMap(([kind, ticks]) =>
    ticks > 0 ? `${kind} ${Math.ceil(ticks / 60)}` : [],
  )
  const name = `Level ${level + 1}: ${levels[level]?.name}`
  const { Held } = rules
  const canServe = world.query(Held).some((ball) => world.store(Held).ticks[ball] <= 0)
  const cue = mode === 'waiting' ? 'go on' : canServe && mode === 'playing' ? 'serve' : ''
  setText('score', `Score ${score}`)
  setText('lives', `Lives ${lives}`)
  setText('level', name)
  setText('powers', mode === 'replay' ? 'Replay' : active.join(' · '))
  setText('hint', cue ? `Press Space, click or tap to ${cue}` : phase === 'cleared' ? 'Cleared!' : '')
  element<HTMLMeterElement>('meter').value = meter

  // A screen reader hears the score at the pauses in play, rather than at every brick.
  const moment = `${phase === 'cleared' ? 'Cleared' : name}. ${lives} ${lives === 1 ? 'life' : 'lives'}.`
  if (!element('news').textContent?.startsWith(moment)) setText('news', `${moment} ${score} points.`)
}
