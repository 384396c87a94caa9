import type { Point } from '../../geometry/box.ts'
import type { InputContext } from './input-context.ts'

/** By their bit in `PointerEvent.buttons`. */
export const POINTER_BINDINGS = ['Pointer', 'PointerRight', 'PointerMiddle']

/**
 * Follows the mouse, a pen and each finger. Presses count on the canvas; the mouse is followed all over the window.
 * Of several fingers, the latest is the pointer. Returns a function that gives where that is on the stage.
 * While the game `isHalted`, a pointer can only let go: a click or a move then is meant for something else.
 */
export function listenToPointer(
  context: InputContext,
  toStage: (event: PointerEvent) => Point | undefined,
  isHalted: () => boolean,
): () => Point | undefined {
  const { buffer, canvas, signal } = context
  /** The buttons of each pointer that went down on the canvas, oldest first. */
  const down = new Map<number, number>()
  let place: Point | undefined

  // A second mouse button comes as a move, so every kind of event is read alike.
  const onEvent = (event: PointerEvent): void => {
    const { pointerId, buttons, type, target } = event
    const isOnCanvas = event.composedPath()[0] === canvas
    const before = down.get(pointerId) ?? (type === 'pointerdown' && isOnCanvas && !isHalted() ? 0 : undefined)
    if (before !== undefined) {
      down.set(pointerId, buttons)
      POINTER_BINDINGS.forEach((binding, bit) => {
        if (!(buttons & (1 << bit))) buffer.release(binding + pointerId)
        else buffer.hold(binding + pointerId, buffer.actionsOf(binding))
        if (buttons & ~before & (1 << bit)) buffer.press(buffer.actionsOf(binding))
      })
    }
    const isOverOtherGame = target instanceof Element && target.closest('[data-carom]') !== null
    const hovers = event.pointerType !== 'touch' && (isOnCanvas || (context.isInFront && !isOverOtherGame))
    const leads = down.size > 0 ? [...down.keys()].at(-1) === pointerId : hovers
    if (leads && type !== 'pointercancel' && !isHalted()) place = toStage(event) ?? place
    if (buttons === 0) down.delete(pointerId)
  }
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const) {
    window.addEventListener(type, onEvent, { signal, capture: true })
  }
  window.addEventListener('blur', () => down.clear(), { signal })
  canvas.addEventListener('contextmenu', (event) => buffer.bindings.has('PointerRight') && event.preventDefault(), {
    signal,
  })
  preventFlings(canvas, signal)
  return () => place
}

/** Chromium takes a flick for a fling even where nothing may scroll, and then spends the next tap on stopping it. */
export function preventFlings(element: HTMLElement, signal: AbortSignal): void {
  const onMove = (event: TouchEvent): void => {
    if (getComputedStyle(event.target as Element).touchAction === 'none') event.preventDefault()
  }
  element.addEventListener('touchmove', onMove, { signal, passive: false })
}
