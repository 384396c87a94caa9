import { box2d } from '../engines/box2d.ts'
import { type Job, settled } from './job.ts'
import {
  CRATE_FRICTION,
  crowd,
  GRAVITY,
  HORDE_SPEED,
  hills,
  mill,
  pile,
  STEERING_SPEED,
  stacks,
  stirrer,
} from './scenes.ts'

async function stacked({ size, crates }: ReturnType<typeof stacks>): Promise<Job> {
  const loaded = await box2d({ size, bricks: [], balls: [], ballsCollide: true, bounce: 0, gravity: GRAVITY })
  for (const crate of crates) loaded.addCrate(crate, CRATE_FRICTION)
  return settled(loaded)
}

async function steered(count: number, seed: number, speed: number): Promise<Job> {
  const scene = crowd(count, seed)
  const loaded = await box2d(scene)
  const middle = scene.size[0] / 2
  const prepare = (): void => {
    for (const [ball, { x, y }] of loaded.balls().entries()) {
      const pace = speed / Math.hypot(middle - x, middle - y)
      loaded.steer(ball, (middle - x) * pace, (middle - y) * pace)
    }
  }
  return settled({ prepare, step: loaded.step })
}

export const WORK = {
  pile: async (count: number, seed: number) => settled(await box2d(pile(count, seed))),

  crates: (count: number, seed: number) => stacked(stacks(count, seed)),
  crateWall: (count: number, seed: number) => stacked(stacks(count, seed, 0)),

  async mill(count: number, seed: number) {
    const scene = mill(count, seed)
    const loaded = await box2d(scene)
    for (const blade of scene.blades) loaded.addPaddle(blade)
    return loaded
  },

  async hills(count: number, seed: number) {
    const { outline, ...scene } = hills(count, seed)
    const loaded = await box2d(scene)
    for (let at = 1; at < outline.length; at++) loaded.addLine(outline[at - 1], outline[at])
    return loaded
  },

  async stirredPile(count: number, seed: number) {
    const scene = pile(count, seed)
    const [loaded, paddle] = [await box2d(scene), stirrer(scene)]
    const setSpeed = loaded.addPaddle(paddle)
    let tick = 0
    return settled({ prepare: () => setSpeed(paddle.speedAt(tick++)), step: loaded.step })
  },

  crowd: (count: number, seed: number) => steered(count, seed, STEERING_SPEED),

  /** Survivors' enemies, with nothing else. */
  horde: (count: number, seed: number) => steered(count, seed, HORDE_SPEED),

  async hordeAndSteering(count: number, seed: number) {
    const { prepare, step } = await steered(count, seed, HORDE_SPEED)
    return {
      step() {
        prepare?.()
        step()
      },
    }
  },
} satisfies Record<string, (count: number, seed: number) => Promise<Job>>
