import { gamepad, hotReload, play, screenReader } from '@carom/engine/browser'
import { game } from './game.ts'

const playing = play(game, { devices: [gamepad(), screenReader()] })

// While you develop, an edit to the game takes effect from where it is.
if (import.meta.hot) {
  const reload = hotReload(playing)
  import.meta.hot.accept('./game.ts', (module) => reload(module?.game))
}

// Add ?inspect to the address to pause, scrub back and edit entities.
if (new URLSearchParams(location.search).has('inspect')) {
  const { inspect } = await import('@carom/engine/inspector')
  inspect(playing)
}
