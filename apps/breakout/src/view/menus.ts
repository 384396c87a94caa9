// The keys that work every dialog.

import { element, shownScreen } from './dom.ts'
import { moveFocusByArrows } from './focus-navigation.ts'

/** `back` is what Escape does on the court or on a screen. Over a screen, Escape closes only the topmost dialog. */
export function workMenus(back: () => unknown): void {
  for (const dialog of document.querySelectorAll('.screen')) {
    dialog.addEventListener('cancel', (event) => {
      event.preventDefault()
      back()
    })
  }
  for (const closer of document.querySelectorAll('.close'))
    closer.addEventListener('click', () => closer.closest('dialog')?.close())

  window.addEventListener('keydown', (event) => {
    const { code, repeat, ctrlKey, metaKey, altKey, shiftKey, target } = event
    if (ctrlKey || metaKey || altKey || (code === 'Escape' && event.defaultPrevented)) return
    if (!shiftKey) moveFocusByArrows(event)
    if (repeat) return
    const overlay = [...document.querySelectorAll<HTMLDialogElement>('dialog[open]:not(.screen)')].at(-1)
    const isOnControl = target instanceof Element && target.matches('button, input')
    if (code === 'Space' && shownScreen() === 'title' && !overlay && !isOnControl)
      element(element('continue').hidden ? 'play' : 'continue').click()
    if (code !== 'Escape' && !(code === 'KeyP' && !overlay && (shownScreen() ?? 'paused') === 'paused')) return
    // Left to the browser, one Escape can close the screen beneath as well.
    event.preventDefault()
    overlay?.dispatchEvent(new Event('cancel'))
    if (overlay) overlay.close()
    else back()
  })
}
