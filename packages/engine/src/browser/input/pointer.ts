import type { Point } from '../geometry/box.ts'
import type { ActionBuffer } from './action-buffer.ts'

const BINDING = 'Pointer'

/** Follows the mouse, a pen or the first finger. A press counts on the canvas; a move counts anywhere in the window. */
export function listenToPointer(
  buffer: ActionBuffer,
  canvas: HTMLCanvasElement,
  toStage: (event: PointerEvent) => Point | undefined,
  signal: AbortSignal,
): void {
  const onMove = (event: PointerEvent): void => {
    if (event.isPrimary) buffer.pointer = toStage(event) ?? buffer.pointer
  }
  const onDown = (event: PointerEvent): void => {
    onMove(event)
    if (event.isPrimary && event.button === 0) buffer.bindingDown(BINDING)
  }
  const onUp = (event: PointerEvent): void => {
    if (event.isPrimary) buffer.bindingUp(BINDING)
  }
  canvas.addEventListener('pointerdown', onDown, { signal })
  window.addEventListener('pointermove', onMove, { signal })
  window.addEventListener('pointerup', onUp, { signal, capture: true })
  window.addEventListener('pointercancel', onUp, { signal, capture: true })
}
