import { gamepad, hotReload, type Playing, play, touchButtons } from '@carom/engine/browser'
import * as firstRules from '../rules/game.ts'
import type { schema } from '../rules/schema.ts'
import { element } from './dom.ts'
import type { LevelSet } from './library.ts'

export type OnCourt = Playing<typeof schema>

/** The rest of the page reaches the rules only through this, so that an edit to them does not reload it. */
export let rules = firstRules
let current: OnCourt | undefined
let reload: ((edited: typeof rules | undefined) => void) | undefined

/** Puts a new game on the canvas in place of the last. */
export function putOnCourt({ id, levels }: LevelSet, player: 'person' | 'machine'): OnCourt {
  const devices = [gamepad(), ...(player === 'person' ? [touchButtons({ right: { rewind: '↺' } })] : [])]
  current?.stop()
  const playing = play(rules.breakout(id, levels), { canvas: element<HTMLCanvasElement>('stage'), devices })
  current = playing
  if (import.meta.hot) {
    const useGame = hotReload(playing)
    reload = (edited) => useGame(edited?.breakout(id, levels))
  }
  if (player === 'person' && new URLSearchParams(location.search).has('inspect')) {
    void import('@carom/engine/inspector').then(({ inspect }) => playing === current && inspect(playing))
  }
  return playing
}

import.meta.hot?.accept('../rules/game.ts', (module) => {
  const edited = module as unknown as typeof rules | undefined
  reload?.(edited)
  rules = edited ?? rules
})
