import { gamepad, hotReload, play } from '@carom/engine/browser'
import { breakout } from './rules/game.ts'
import type { Phase } from './rules/schema.ts'

/** A headline, and what to do next. */
const MESSAGES: Record<Phase | 'paused', [string, string]> = {
  serving: ['', 'Press Space, click or tap to serve'],
  playing: ['', ''],
  paused: ['Paused', 'Press P, click or tap to go on'],
  won: ['You win!', 'Press Space, click or tap to play again'],
  lost: ['Game over', 'Press Space, click or tap to play again'],
}

const canvas = element('stage') as HTMLCanvasElement
const playing = play(breakout, { canvas, devices: [gamepad()] })
const { world, onStep, press, pause, resume } = playing
let paused = false

function element(id: string): HTMLElement {
  const found = document.getElementById(id)
  if (!found) throw new Error(`The page has no element #${id}.`)
  return found
}

/** Leaves unchanged text alone, or a screen reader would repeat it at every step. */
function setText(id: string, text: string): void {
  const target = element(id)
  if (target.textContent !== text) target.textContent = text
}

function showState(): void {
  const { score, lives, phase } = world.state
  const [headline, hint] = MESSAGES[paused ? 'paused' : phase]
  setText('score', `Score ${score}`)
  setText('lives', `Lives ${lives}`)
  setText('headline', headline)
  setText('hint', hint)
  setText('pause', paused ? 'Resume' : 'Pause')
}

function setPaused(value: boolean): void {
  paused = value
  if (paused) pause()
  else resume()
  showState()
}

function restart(): void {
  setPaused(false)
  press('restart')
}

/** Hands the keyboard back to the game afterwards, so that Space serves rather than pressing the button again. */
function onButton(id: string, action: () => void): void {
  element(id).addEventListener('click', () => {
    action()
    canvas.focus()
  })
}

onStep(showState)
onButton('pause', () => setPaused(!paused))
onButton('restart', restart)
canvas.addEventListener('click', () => setPaused(false))
window.addEventListener('blur', () => setPaused(paused || world.state.phase === 'playing'))
window.addEventListener('keydown', ({ code, repeat, ctrlKey, metaKey, altKey }) => {
  if (repeat || ctrlKey || metaKey || altKey) return
  if (code === 'KeyP' || code === 'Escape') setPaused(!paused)
  if (code === 'KeyR' && paused) restart()
})
showState()

if (import.meta.hot) {
  const reload = hotReload(playing)
  import.meta.hot.accept('./rules/game.ts', (module) => reload(module?.breakout))
}
if (new URLSearchParams(location.search).has('inspect')) {
  void import('@carom/engine/inspector').then(({ inspect }) => inspect(playing))
}
