import { gamepad, hotReload, type Playing, play } from '@carom/engine/browser'
import type { schema } from '../rules/schema.ts'
import { sprites } from './art/sprites.ts'
import { element } from './dom.ts'
import * as firstRules from './scene/scene.ts'
import type { LevelSet } from './storage/library.ts'

export type OnCourt = Playing<typeof schema>

/** The rest of the page reaches the rules only through this, so that an edit to them does not reload it. */
export let rules = firstRules
let current: OnCourt | undefined
let reload: ((edited: typeof rules | undefined) => void) | undefined

/** Puts a new game on the canvas in place of the last. */
export function putOnCourt({ id, levels }: LevelSet, player: 'person' | 'bot' | 'replay'): OnCourt {
  const canvas = element<HTMLCanvasElement>('stage')
  current?.stop()
  const playing = play(rules.shownBreakout(id, levels), { canvas, assets: sprites, devices: [gamepad()] })
  current = playing
  document.body.dataset.player = player
  if (import.meta.hot) {
    const useGame = hotReload(playing)
    reload = (edited) => useGame(edited?.shownBreakout(id, levels))
  }
  if (player === 'person' && new URLSearchParams(location.search).has('inspect')) {
    void import('@carom/engine/inspector').then(({ inspect }) => playing === current && inspect(playing))
  }
  return playing
}

import.meta.hot?.accept('./scene/scene.ts', (module) => {
  const edited = module as unknown as typeof rules | undefined
  reload?.(edited)
  rules = edited ?? rules
})
