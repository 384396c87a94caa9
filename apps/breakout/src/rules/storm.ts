// A storm is hundreds of small balls for a while. Each does little damage, and a floor keeps them all in play.
import { Circle, Lifetime, Position, randomBetween, ticksIn } from '@carom/engine'
import { launchBall } from './ball.ts'
import { brokenOfKind } from './bricks.ts'
import { Hail, type Rule } from './schema.ts'

const STONES = 150
const RADIUS = 4
const SECONDS = { least: 7, most: 10 }

export const releaseStorms: Rule = (world) => {
  for (const entity of brokenOfKind(world, 'storm')) {
    const { x, y } = world.get(entity, Position)
    world.state.powers.floor = Math.max(world.state.powers.floor, ticksIn(SECONDS.most + 1))
    for (let stone = 0; stone < STONES; stone++) {
      const ball = launchBall(world, x, y, randomBetween(world, -Math.PI, Math.PI))
      const seconds = randomBetween(world, SECONDS.least, SECONDS.most)
      world.add(ball, Hail, Circle({ radius: RADIUS }), Lifetime({ seconds }))
    }
  }
}
