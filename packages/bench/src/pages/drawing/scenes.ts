import { heading, seededRandom } from '../../scenes.ts'

export const [WIDTH, HEIGHT] = [1280, 720]
export const COLORS = ['#fdf500', '#ff384e', '#8b8cd9', '#ffffff']
export const SIDE = 16
export const RADIUS = 2
export const FONT_SIZE = 14
/** Radians a frame. */
export const SPIN = 0.02

export type SceneName = 'circles' | 'sprites' | 'rects' | 'sorted' | 'text' | 'tiles' | 'scenery'

/** Sets a scene up, and returns a function that shows one frame and says how long its drawing took. */
export type Drawer = (canvas: HTMLCanvasElement, scene: SceneName, things: readonly Thing[]) => Promise<() => number>

export type Thing = Record<'x' | 'y' | 'vx' | 'vy' | 'rotation' | 'kind', number>

export function scrolls(scene: SceneName): boolean {
  return scene === 'tiles' || scene === 'scenery'
}

/** Things that scroll fill a square, row by row. The rest are scattered over the stage. */
export function thingsOf(scene: SceneName, count: number): Thing[] {
  const random = seededRandom(1)
  const columns = columnsFor(count)
  return Array.from({ length: count }, (_, at) => ({
    x: scrolls(scene) ? SIDE * ((at % columns) + 0.5) : SIDE + random() * (WIDTH - 2 * SIDE),
    y: scrolls(scene) ? SIDE * (Math.floor(at / columns) + 0.5) : SIDE + random() * (HEIGHT - 2 * SIDE),
    ...heading(random, 120),
    rotation: scene === 'sprites' ? 2 * Math.PI * random() : 0,
    kind: Math.floor(random() * COLORS.length),
  }))
}

export function columnsFor(count: number): number {
  return Math.ceil(Math.sqrt(count))
}

/** The top left of the view in a frame. */
export function scrollAt(frame: number): { x: number; y: number } {
  return { x: 1.3 * frame, y: 0.7 * frame }
}

export function numberAt(frame: number, thing: number): string {
  return `${(7 * frame + 31 * thing) % 1000}`
}

/** A frame in each colour, side by side. */
export function sheetCanvas(): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE * COLORS.length, height: SIDE })
  const context = canvas.getContext('2d') as CanvasRenderingContext2D
  for (const [at, color] of COLORS.entries()) {
    context.fillStyle = color
    context.fillRect(at * SIDE + 1, 1, SIDE - 2, SIDE - 2)
  }
  return canvas
}
