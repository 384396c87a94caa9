import { boundsOf, Camera, type Point, type World } from '@carom/engine'
import { clamp } from '../clamp.ts'
import { aimCamera } from '../rules.ts'
import { probeOf } from '../scene/parts.ts'
import type { Shape } from '../scene/shape.ts'
import { cameraOf, FURTHEST_VIEW, HOME, type View, ZOOM } from '../scene/view.ts'
import { element } from './dom.ts'

/** Left round shapes that are brought into sight, in pixels of the screen. */
const MARGIN = 8

export type Bounds = ReturnType<typeof boundsOf>

/** Pans and zooms. "In sight" is the part of the window that the panel leaves free. */
export class Viewer {
  view = HOME

  constructor(private readonly world: World) {}

  /** The middle of what is in sight, in the window's pixels. */
  get screenMiddle(): Point {
    const { offsetWidth, offsetHeight } = element('free')
    return { x: offsetWidth / 2, y: offsetHeight / 2 }
  }

  get middle(): Point {
    return this.toScene(this.screenMiddle)
  }

  /** Where a point of the window is in the scene. */
  toScene({ x, y }: Point): Point {
    const { left, top, zoom } = this.view
    return { x: this.snapped(left + x / zoom), y: this.snapped(top + y / zoom) }
  }

  /** Rounds to whole pixels of the scene or, zoomed well in, to tenths or hundredths. */
  snapped(value: number): number {
    return Number(value.toFixed(decimalsAt(this.view.zoom)))
  }

  to(view: View): void {
    const tidy = (value: number): number => Number(clamp(value, -FURTHEST_VIEW, FURTHEST_VIEW).toFixed(2))
    this.view = { left: tidy(view.left), top: tidy(view.top), zoom: view.zoom }
    this.aim()
  }

  /** Zooms from a view, and puts what was at one point of the window at another. */
  zoomBy(factor: number, at: Point, { left, top, zoom: from } = this.view, to = at): void {
    const zoom = Number(clamp(from * factor, ZOOM.least, ZOOM.most).toPrecision(4))
    this.to({ left: left + at.x / from - to.x / zoom, top: top + at.y / from - to.y / zoom, zoom })
  }

  sees(shape: Shape): boolean {
    const [own, sight] = [this.boundsOf([shape]), this.sight]
    return own.right > sight.left && own.left < sight.right && own.bottom > sight.top && own.top < sight.bottom
  }

  fallsShortOf({ x, y }: Point): boolean {
    return x > this.sight.right || y > this.sight.bottom
  }

  /** Brings a shape to the middle, if its own middle is out of sight. */
  reveal({ x, y }: Point): void {
    const { view, sight, middle } = this
    if (x >= sight.left && x <= sight.right && y >= sight.top && y <= sight.bottom) return
    this.to({ ...view, left: Math.round(view.left + x - middle.x), top: Math.round(view.top + y - middle.y) })
  }

  /** Pans as little as keeps all of a shape in sight or, of one that is too large, the middle. */
  follow(shape: Shape): void {
    const { view, sight } = this
    const own = this.boundsOf([shape])
    const shift = (low: 'left' | 'top', high: 'right' | 'bottom'): number => {
      const margin = MARGIN / view.zoom
      const middle = (own[low] + own[high]) / 2
      const fits = own[high] - own[low] + 2 * margin <= sight[high] - sight[low]
      const [from, to] = fits ? [own[low], own[high]] : [middle, middle]
      return Math.min(from - margin - sight[low], 0) + Math.max(to + margin - sight[high], 0)
    }
    this.to({ ...view, left: view.left + shift('left', 'right'), top: view.top + shift('top', 'bottom') })
  }

  /** Shows all the shapes: from the origin at full size if they fit so, and otherwise in the middle, as large as fits. */
  fit(shapes: readonly Shape[]): void {
    const { offsetWidth, offsetHeight } = element('free')
    const { left, top, right, bottom } = this.boundsOf(shapes)
    if (left >= 0 && top >= 0 && right <= offsetWidth && bottom <= offsetHeight) return void this.to(HOME)
    const fitting = Math.min((offsetWidth - 6 * MARGIN) / (right - left), (offsetHeight - 6 * MARGIN) / (bottom - top))
    const zoom = Number(clamp(fitting, ZOOM.least, 1).toPrecision(2))
    this.to({ left: (left + right - offsetWidth / zoom) / 2, top: (top + bottom - offsetHeight / zoom) / 2, zoom })
  }

  /** Call it whenever the world may have lost its camera. */
  aim(): void {
    const { world } = this
    const [camera = world.spawn()] = world.query(Camera)
    world.add(camera, ...cameraOf(this.view))
    aimCamera(world)
  }

  get sight(): Bounds {
    const { offsetWidth, offsetHeight } = element('free')
    const { left, top, zoom } = this.view
    return { left, top, right: left + offsetWidth / zoom, bottom: top + offsetHeight / zoom }
  }

  private boundsOf(shapes: readonly Shape[]): Bounds {
    const all = shapes.map((shape) => boundsOf(this.world, probeOf(shape)))
    const side = (name: keyof Bounds): number[] => all.map((bounds) => bounds[name])
    const [left, top] = [Math.min(...side('left')), Math.min(...side('top'))]
    return { left, top, right: Math.max(...side('right')), bottom: Math.max(...side('bottom')) }
  }
}

/** How many decimal places of the scene a pointer can tell apart. */
export function decimalsAt(zoom: number): number {
  return Math.max(Math.round(Math.log10(zoom)), 0)
}
