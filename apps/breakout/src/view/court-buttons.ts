// The two buttons beside the court. A finger must be able to work either while another is steering.
import { element, onClicks } from './dom.ts'

const rewind = element('rewind')
const holders = new Set<number | string>()

export function isRewindHeld(): boolean {
  return holders.size > 0
}

export function showRewind(share: number, isRewinding: boolean): void {
  element<HTMLMeterElement>('meter').value = share
  document.body.toggleAttribute('data-rewinding', isRewinding)
}

export function onPauseButton(pause: () => void): void {
  onClicks({ '#pause, #menu': pause })
  // A browser makes no click of a second finger's tap.
  element('pause').addEventListener('touchend', (event) => {
    if (event.cancelable) event.preventDefault()
    pause()
  })
}

rewind.addEventListener('pointerdown', ({ pointerId }) => holders.add(pointerId))
rewind.addEventListener('keydown', ({ code }) => /^(Space|Enter)$/.test(code) && holders.add(code))
for (const type of ['pointerup', 'pointercancel'] as const)
  window.addEventListener(type, ({ pointerId }) => holders.delete(pointerId))
window.addEventListener('keyup', ({ code }) => holders.delete(code))
window.addEventListener('blur', () => holders.clear())
// A long press would open a menu, and a focused button would take Space from the game.
for (const type of ['contextmenu', 'mousedown']) rewind.addEventListener(type, (event) => event.preventDefault())
