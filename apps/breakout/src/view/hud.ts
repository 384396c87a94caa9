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
  setText('score', `Score ${score}`)
  setText('lives', `Lives ${lives}`)
  setText('level', name)
  setText('powers', mode === 'replay' ? 'Replay' : active.join(' · '))
  setText('hint', hintFor(world, mode))
  element<HTMLMeterElement>('meter').value = meter

  // A screen reader hears the score at the pauses in play, rather than at every brick.
  const moment = `${phase === 'cleared' ? 'Cleared' : name}. ${lives} ${lives === 1 ? 'life' : 'lives'}.`
  if (!element('news').textContent?.startsWith(moment)) setText('news', `${moment} ${score} points.`)
}

function hintFor(world: Court, mode: Mode): string {
  if (mode === 'waiting') return 'Press Space, click or tap to go on'
  if (world.state.phase === 'cleared') return 'Cleared!'
  const { Held } = rules
  const canServe = mode === 'playing' && world.query(Held).some((ball) => world.get(ball, Held).ticks <= 0)
  return canServe ? 'Press Space, click or tap to serve' : ''
}
