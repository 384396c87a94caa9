import { checkedOptions, OBJECT } from '../../world/arguments.ts'
import type { Device, InputContext } from './input-context.ts'
import { preventFlings } from './pointer.ts'

/** The buttons in one corner: a label for each action. */
type Corner = Readonly<Record<string, string>>

const STYLE = `@layer carom {
  [data-carom-buttons] {
    position: absolute; display: none; justify-content: space-between; align-items: end; gap: 8px;
    max-width: 100%; box-sizing: border-box; padding: 12px; pointer-events: none; direction: ltr;
  }
  [data-carom-buttons] > div { display: flex; flex-wrap: wrap-reverse; gap: 8px }
  [data-carom-buttons] > div + div { justify-content: end }
  [data-carom-buttons] button {
    min-width: 64px; height: 64px; border: 2px solid #fff9; border-radius: 32px; background: #0006; color: #fff;
    font: 22px system-ui; pointer-events: auto; touch-action: none; user-select: none; -webkit-user-select: none;
  }
  [data-carom-buttons] [aria-pressed=true] { background: #fff6 }
  @media (any-pointer: coarse) { [data-carom-buttons] { display: flex } }
}`

/** For `play`: buttons over the canvas's lower corners, on touch screens. A finger may slide from one to the next. */
export function touchButtons(corners: { readonly left?: Corner; readonly right?: Corner }): Device {
  const { left = {}, right = {} } = checkedOptions('touchButtons', corners, { left: OBJECT, right: OBJECT })
  return {
    connect(context) {
      const { canvas, signal } = context
      context.checkActions([left, right].flatMap((corner) => Object.keys(corner)))
      const layer = document.createElement('div')
      layer.dataset.caromButtons = ''
      layer.append(cornerOf(left), cornerOf(right))
      const style = Object.assign(document.createElement('style'), { textContent: STYLE })
      canvas.after(style, layer)
      signal.addEventListener('abort', () => {
        style.remove()
        layer.remove()
      })
      followFingers(layer, context)
      preventFlings(layer, signal)

      const cover = (): void => {
        const sides = {
          ...offsetOf(canvas, layer.offsetParent),
          width: canvas.offsetWidth,
          height: canvas.offsetHeight,
        }
        for (const [side, pixels] of Object.entries(sides)) layer.style.setProperty(side, `${pixels}px`)
      }
      if (getComputedStyle(canvas).position === 'fixed') layer.style.position = 'fixed'
      const observer = new ResizeObserver(cover)
      observer.observe(canvas)
      signal.addEventListener('abort', () => observer.disconnect())
      cover()
      return cover
    },
  }
}

/** Where an element is in an ancestor, through any table cells and scrolling boxes in between. */
function offsetOf(element: HTMLElement, ancestor: Element | null): { left: number; top: number } {
  const offset = { left: element.offsetLeft, top: element.offsetTop }
  let origin = element.offsetParent
  for (let box = element.parentElement; ancestor && box && box !== ancestor; box = box.parentElement) {
    offset.left += (box === origin ? box.offsetLeft + box.clientLeft : 0) - box.scrollLeft
    offset.top += (box === origin ? box.offsetTop + box.clientTop : 0) - box.scrollTop
    if (box === origin) origin = box.offsetParent
  }
  return offset
}

function cornerOf(labels: Corner): HTMLElement {
  const corner = document.createElement('div')
  for (const [action, label] of Object.entries(labels)) {
    const properties = { type: 'button', name: action, ariaLabel: action, textContent: label, tabIndex: -1 }
    corner.append(Object.assign(document.createElement('button'), properties))
  }
  return corner
}

function followFingers(layer: HTMLElement, { buffer, signal }: InputContext): void {
  const buttons = [...layer.querySelectorAll('button')]
  const underFinger = new Map<number, HTMLButtonElement | undefined>()
  const onEvent = ({ type, pointerId, buttons: isDown, clientX, clientY }: PointerEvent): void => {
    if (type !== 'pointerdown' && !underFinger.has(pointerId)) return
    const button = buttons.find((button) => {
      const { left, top, right, bottom } = button.getBoundingClientRect()
      return isDown && clientX >= left && clientX <= right && clientY >= top && clientY <= bottom
    })
    if (button && button !== underFinger.get(pointerId)) buffer.press([button.name])
    if (button) buffer.hold(`Button${pointerId}`, [button.name])
    else buffer.release(`Button${pointerId}`)
    if (isDown) underFinger.set(pointerId, button)
    else underFinger.delete(pointerId)
    for (const each of buttons) each.ariaPressed = `${[...underFinger.values()].includes(each)}`
  }
  layer.addEventListener('pointerdown', onEvent, { signal })
  for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) {
    window.addEventListener(type, onEvent, { signal, capture: true })
  }
  // A long press would open a menu, and a focused button would take Space from the game.
  for (const type of ['contextmenu', 'mousedown'])
    layer.addEventListener(type, (event) => event.preventDefault(), { signal })
}
