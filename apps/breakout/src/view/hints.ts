// Hints name the device that was last used.

const WORDS = {
  keyboard: { serve: 'Press Space to serve', goOn: 'Press Space to go on', rewind: 'Hold R to take it back' },
  mouse: { serve: 'Click to serve', goOn: 'Click to go on', rewind: 'Hold the right button to take it back' },
  touch: { serve: 'Drag to move, and let go to serve', goOn: 'Tap to go on', rewind: 'Hold ◀◀ to take it back' },
  pad: { serve: 'Press A to serve', goOn: 'Press A to go on', rewind: 'Hold X to take it back' },
}

let device: keyof typeof WORDS = matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard'

function use(used: typeof device): void {
  device = used
  document.body.dataset.device = used
}

export function hintTo(action: keyof typeof WORDS.keyboard): string {
  return WORDS[device][action]
}

window.addEventListener('pointerdown', ({ pointerType }) => use(pointerType === 'mouse' ? 'mouse' : 'touch'), true)
// A phone's own keyboard, as for a level's name, has no codes.
window.addEventListener('keydown', ({ code }) => code && use('keyboard'), true)
window.addEventListener('gamepadconnected', () => use('pad'))
use(device)
