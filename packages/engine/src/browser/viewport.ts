import type { Placement } from '../drawing/view.ts'
import type { Point } from '../geometry/box.ts'
import type { Size } from '../world/schema.ts'
import { shown } from '../world/wording.ts'

const STYLE_ID = 'carom-style'
// A page's own rules win over these. A focus ring shows only where there are two games to tell apart.
const DEFAULT_STYLE = `@layer carom {
  canvas[data-carom] { display: block; width: 100%; height: 100%; aspect-ratio: var(--carom-ratio); touch-action: none }
  canvas[data-carom-fitted] { width: var(--carom-width); max-width: 100% }
  body:not(:has(canvas[data-carom]:not(:focus))) canvas[data-carom] { outline: none }
  body > canvas[data-carom="follow"] { height: 100dvh }
  body > canvas[data-carom="own"] { position: fixed; inset: 0 }
}`

/** The canvas: its size on the page, the size of its bitmap, and where the stage falls on it. */
export class Viewport {
  readonly canvas: HTMLCanvasElement
  /** The canvas inside its border and padding, in CSS pixels. */
  private content: { width: number; height: number }
  /** The same in the screen's pixels, where the browser tells. */
  private device: ResizeObserverSize | undefined
  private mayHaveCollapsed = false

  /** Without a canvas, it makes one that fills the window. It undoes everything when `signal` aborts. */
  constructor(given: HTMLCanvasElement | null | undefined, stage: Size, followsWindow: boolean, signal: AbortSignal) {
    if (given !== undefined && !(given instanceof HTMLCanvasElement)) {
      throw new Error(`play() needs a <canvas> element as its canvas, but got ${shown(given)}. Check the selector.`)
    }
    const canvas = given ?? document.body.appendChild(document.createElement('canvas'))
    const root = canvas.getRootNode()
    const tree = root instanceof ShadowRoot ? root : document
    const style = tree.getElementById(STYLE_ID) ?? addStyle(tree)
    canvas.dataset.carom = given ? (followsWindow ? 'follow' : 'letterbox') : 'own'
    canvas.style.setProperty('--carom-ratio', stage.join(' / '))
    // Without this, each sharper bitmap would make the element grow.
    canvas.style.contain = 'size'
    // A parent that fits its content has no size to fill, and gets the stage's.
    canvas.style.containIntrinsicSize = `${stage[0]}px ${stage[1]}px`
    if (given && !given.hasAttribute('tabindex')) given.tabIndex = 0

    canvas.style.setProperty('--carom-width', `${stage[0]}px`)

    this.canvas = canvas
    this.content = this.fit()
    const onResize = (entries: ResizeObserverEntry[]): void => {
      const own = entries.find(({ target }) => target === canvas)
      if (own) [this.content, this.device] = [own.contentRect, own.devicePixelContentBoxSize?.[0]]
      this.mayHaveCollapsed = true
    }
    const observers = [new ResizeObserver(onResize), new ResizeObserver(onResize)]
    for (const element of [canvas, canvas.parentElement]) if (element) observers[0].observe(element)
    // At a fractional scale, moving the canvas can change how many of the screen's pixels it covers. Safari cannot tell.
    if ('devicePixelContentBoxSize' in ResizeObserverEntry.prototype)
      observers[1].observe(canvas, { box: 'device-pixel-content-box' })

    signal.addEventListener('abort', () => {
      for (const observer of observers) observer.disconnect()
      if (!given) canvas.remove()
      // A canvas that stays keeps its size, and its last picture.
      if (!tree.querySelector('canvas[data-carom]')) style.remove()
    })
  }

  /** The canvas's size in CSS pixels; `undefined` while it is hidden. */
  get size(): Size | undefined {
    const { width, height } = this.content
    return width > 0 && height > 0 ? [width, height] : undefined
  }

  /** Gives the bitmap one pixel for each of the screen's. True if that changed it, which also clears it. */
  sharpen(): boolean {
    if (this.mayHaveCollapsed) this.fit()
    const { canvas, content, device } = this
    const width = pixelsIn(content.width, device?.inlineSize)
    const height = pixelsIn(content.height, device?.blockSize)
    if (canvas.width === width && canvas.height === height) return false
    canvas.width = width
    canvas.height = height
    return true
  }

  /** Whole pixels keep the stage's edges crisp. */
  place(stage: Size): Placement {
    const box = letterbox(stage, this.canvas)
    const [left, top, width, height] = [box.left, box.top, box.width, box.height].map(Math.round)
    return { left, top, width, height, scale: box.scale }
  }

  /** Where a point of the window is on the stage; `undefined` while the canvas is hidden. */
  toStage({ clientX, clientY }: PointerEvent, stage: Size): Point | undefined {
    const { canvas, content } = this
    if (!this.size) return undefined
    const { left, top, scale } = letterbox(stage, content)
    const padding = paddingOf(canvas)
    const { x, y } = offsetIn(canvas, { clientX, clientY })
    return { x: (x - padding.left - left) / scale, y: (y - padding.top - top) / scale }
  }

  /**
   * Safari 16 has no `contain-intrinsic-size`, so a parent that fits its content would give the canvas no width. It then
   * asks for the stage's. Returns its size inside its border and padding.
   */
  private fit(): { width: number; height: number } {
    const { canvas } = this
    const widthIf = (isFitted: boolean): number => {
      canvas.toggleAttribute('data-carom-fitted', isFitted)
      return canvas.clientWidth
    }
    this.mayHaveCollapsed = false
    widthIf(widthIf(true) > widthIf(false))
    const { left, top, right, bottom } = paddingOf(canvas)
    return { width: canvas.clientWidth - left - right, height: canvas.clientHeight - top - bottom }
  }
}

/** The browser's own count takes in how the edges were rounded. It is out of date just after the scale has changed. */
function pixelsIn(cssPixels: number, counted: number | undefined): number {
  const estimate = cssPixels * devicePixelRatio
  return Math.max(counted !== undefined && Math.abs(counted - estimate) <= 1 ? counted : Math.round(estimate), 1)
}

/** Where a point of the window is inside an element's border. Only an event on it is taken through every CSS transform. */
function offsetIn(element: Element, place: PointerEventInit): Point {
  const offset = { x: 0, y: 0 }
  // Without its window, the event would leave out the screen's scale.
  const event = new PointerEvent('carom-locate', { ...place, view: window })
  element.addEventListener(event.type, () => Object.assign(offset, { x: event.offsetX, y: event.offsetY }), {
    once: true,
  })
  element.dispatchEvent(event)
  return offset
}

function addStyle(tree: Document | ShadowRoot): HTMLElement {
  const style = Object.assign(document.createElement('style'), { id: STYLE_ID, textContent: DEFAULT_STYLE })
  const parent = tree instanceof ShadowRoot ? tree : tree.head
  parent.prepend(style)
  return style
}

function letterbox([width, height]: Size, within: { width: number; height: number }): Placement {
  const scale = Math.min(within.width / width, within.height / height)
  const fitted = { width: width * scale, height: height * scale }
  return { left: (within.width - fitted.width) / 2, top: (within.height - fitted.height) / 2, ...fitted, scale }
}

function paddingOf(element: Element): Record<'left' | 'top' | 'right' | 'bottom', number> {
  const style = getComputedStyle(element)
  const side = (name: string): number => Number.parseFloat(style.getPropertyValue(`padding-${name}`)) || 0
  return { left: side('left'), top: side('top'), right: side('right'), bottom: side('bottom') }
}
