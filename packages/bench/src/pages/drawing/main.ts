// Draws a scene in one of several ways. Changing it is not timed: only all that it takes to draw it.
import { webgl } from '@carom/engine/browser'
import { typicalOf } from '../frames.ts'
import { carom } from './carom.ts'
import { pixi } from './pixi.ts'
import { COLORS, HEIGHT, type SceneName, thingsOf, WIDTH } from './scenes.ts'

const MOST_FRAMES = 400
const LEAST_FRAMES = 10
/** Without a GPU, one frame of a large scene takes seconds to be drawn. */
const MOST_MILLISECONDS = 15_000

/** Bound early, because Carom's drawer replaces `requestAnimationFrame`. */
const nextFrame = requestAnimationFrame.bind(window)

const DRAWERS = {
  Carom: carom(webgl),
  'Carom, Canvas 2D': carom(undefined),
  Sprite: pixi(false),
  ParticleContainer: pixi(true),
}

export type DrawerName = keyof typeof DRAWERS

/** A corner of the picture. Reading waits for the renderer, so no frame holds up the next. */
function pixelsOf(canvas: HTMLCanvasElement): Uint32Array {
  const [side, gl] = [HEIGHT / 4, canvas.getContext('webgl2')]
  const bytes = gl ? new Uint8Array(4 * side * side) : canvas.getContext('2d')?.getImageData(0, 0, side, side).data
  gl?.readPixels(0, HEIGHT - side, side, side, gl.RGBA, gl.UNSIGNED_BYTE, bytes as Uint8Array)
  return new Uint32Array((bytes as Uint8Array).buffer)
}

/** A frame's script time in milliseconds. */
export async function timeDrawing(name: DrawerName, scene: SceneName, count: number): Promise<number> {
  const canvas = document.body.appendChild(document.createElement('canvas'))
  canvas.style.cssText = `width: ${WIDTH}px; height: ${HEIGHT}px`
  const show = await DRAWERS[name](canvas, scene, thingsOf(scene, count))
  if (!canvas.getContext(name.endsWith('2D') ? '2d' : 'webgl2')) throw new Error(`${name} is not drawing as it should.`)
  const times: number[] = []
  const deadline = performance.now() + MOST_MILLISECONDS
  while (times.length < LEAST_FRAMES || (times.length < MOST_FRAMES && performance.now() < deadline)) {
    await new Promise(nextFrame)
    times.push(show())
    const pixels = pixelsOf(canvas)
    if (times.length === 2 && new Set(pixels).size < COLORS.length - 1) throw new Error(`${name} drew nothing.`)
  }
  return typicalOf(times)
}
