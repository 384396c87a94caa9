import { box2d } from '../engines/box2d.ts'
import { crowd, type Job, pile, STEERING_SPEED, settled, stirrer } from './scenes.ts'

export const WORK = {
  pile: async (count: number, seed: number) => settled(await box2d(pile(count, seed))),

  async stirredPile(count: number, seed: number) {
    const scene = pile(count, seed)
    const [loaded, paddle] = [await box2d(scene), stirrer(scene)]
    const setSpeed = loaded.addPaddle(paddle)
    let tick = 0
    return settled({ prepare: () => setSpeed(paddle.speedAt(tick++)), step: loaded.step })
  },

  async crowd(count: number, seed: number) {
    const scene = crowd(count, seed)
    const loaded = await box2d(scene)
    const middle = scene.size[0] / 2
    const prepare = (): void => {
      for (const [ball, { x, y }] of loaded.balls().entries()) {
        const pace = STEERING_SPEED / Math.hypot(middle - x, middle - y)
        loaded.steer(ball, (middle - x) * pace, (middle - y) * pace)
      }
    }
    return settled({ prepare, step: loaded.step })
  },
} satisfies Record<string, (count: number, seed: number) => Promise<Job>>
