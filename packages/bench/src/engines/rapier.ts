import Rapier from '@dimforge/rapier2d-compat'
import type { Loaded, Scene } from '../scenes.ts'
import { PIXELS_PER_METRE, wallsAround } from './rigid-bodies.ts'

/** Membership is in the high half and the filter in the low: these are in group 1, and hit only group 0. */
const IGNORE_EACH_OTHER = 0x0002_0001

/** Rapier, set up to be fast and lossless: no sleep, friction, rotation or bullet flag. */
export async function rapier({ size, bricks, balls, ballsCollide }: Scene): Promise<Loaded> {
  await Rapier.init()
  const { ColliderDesc, RigidBodyDesc, World } = Rapier
  const world = new World({ x: 0, y: 0 })
  const metres = (x: number, y: number) => [x / PIXELS_PER_METRE, y / PIXELS_PER_METRE] as const

  for (const { x, y, width, height } of [...bricks, ...wallsAround(size)]) {
    const box = ColliderDesc.cuboid(...metres(width / 2, height / 2)).setTranslation(...metres(x, y))
    world.createCollider(box.setFriction(0).setRestitution(1))
  }
  const bodies = balls.map(({ x, y, vx, vy, radius }) => {
    const motion = RigidBodyDesc.dynamic()
      .setTranslation(...metres(x, y))
      .setLinvel(...metres(vx, vy))
    const body = world.createRigidBody(motion.lockRotations().setCanSleep(false))
    const ball = ColliderDesc.ball(radius / PIXELS_PER_METRE)
    if (!ballsCollide) ball.setCollisionGroups(IGNORE_EACH_OTHER)
    world.createCollider(ball.setFriction(0).setRestitution(1), body)
    return body
  })

  return {
    step: () => world.step(),
    balls: () =>
      bodies.map((body) => {
        const [at, velocity] = [body.translation(), body.linvel()]
        const [x, y, vx, vy] = [at.x, at.y, velocity.x, velocity.y].map((value) => value * PIXELS_PER_METRE)
        return { x, y, vx, vy }
      }),
  }
}
