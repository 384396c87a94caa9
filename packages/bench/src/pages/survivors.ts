import { gamepad, image, play, screenReader, webgl } from '@carom/engine/browser'
import { keepFighting, pack, SHEET, survivors } from '../work/survivors.ts'
import { takeOverFrames, typicalOf } from './frames.ts'

const FRAMES = 400

/** The script milliseconds of a frame's step and of its drawing. `sheet` is the image as base 64. */
export async function timeFrame(sheet: string): Promise<{ step: number; drawing: number }> {
  const nextFrame = requestAnimationFrame.bind(window)
  const assets = { survivors: await image(`data:image/png;base64,${sheet}`, SHEET) }
  const runFrame = takeOverFrames()
  const { world, onStep } = play(survivors, { seed: 1, painter: webgl, assets, devices: [gamepad(), screenReader()] })
  pack(world)
  const [steps, drawings]: number[][] = [[], []]
  let stepped = 0
  onStep(() => {
    stepped = performance.now()
  })
  while (steps.length < FRAMES) {
    await new Promise(nextFrame)
    keepFighting(world)
    const began = performance.now()
    runFrame()
    drawings.push(performance.now() - Math.max(stepped, began))
    steps.push(Math.max(stepped - began, 0))
  }
  return { step: typicalOf(steps), drawing: typicalOf(drawings) }
}
