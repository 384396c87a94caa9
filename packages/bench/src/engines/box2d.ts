import Box2D from 'box2d3-wasm'
import type { Brick, Loaded, Scene } from '../scenes.ts'
import { PIXELS_PER_METRE, wallsAround } from './rigid-bodies.ts'

/** Box2D's own recommendation. */
const SUB_STEPS = 4

type Place = Pick<Brick, 'x' | 'y'>

interface Steerable extends Loaded {
  steer(ball: number, vx: number, vy: number): void
  /** Adds a kinematic box that turns at its `speed`, and returns a function that sets its speed to the right. */
  addPaddle(brick: Brick & { speed?: number }): (speed: number) => void
  addCrate(crate: Brick, friction: number): void
  addLine(from: Place, to: Place): void
}

/** Box2D v3, set up to be fast and lossless: no sleep, friction, rotation, speed cap or bullet flag. */
export async function box2d(scene: Scene): Promise<Steerable> {
  const { size, bricks, balls, ballsCollide, bounce = 1, gravity = 0 } = scene
  const b2 = await Box2D()
  const metres = (x: number, y: number) => new b2.b2Vec2(x / PIXELS_PER_METRE, y / PIXELS_PER_METRE)

  const worldDef = b2.b2DefaultWorldDef()
  worldDef.gravity = metres(0, gravity)
  worldDef.enableSleep = false
  worldDef.restitutionThreshold = 0
  worldDef.maximumLinearSpeed = 1e5
  const world = b2.b2CreateWorld(worldDef)

  const shapeDef = b2.b2DefaultShapeDef()
  shapeDef.material.friction = 0
  shapeDef.material.restitution = bounce
  const bodyDef = b2.b2DefaultBodyDef()
  const addBox = ({ x, y, width, height }: Brick) => {
    bodyDef.position = metres(x, y)
    bodyDef.linearVelocity = metres(0, 0)
    shapeDef.filter.groupIndex = 0
    const [body, half] = [b2.b2CreateBody(world, bodyDef), metres(width / 2, height / 2)]
    b2.b2CreatePolygonShape(body, shapeDef, b2.b2MakeBox(half.x, half.y))
    return body
  }
  for (const brick of [...bricks, ...wallsAround(size)]) addBox(brick)

  bodyDef.type = b2.b2BodyType.b2_dynamicBody
  bodyDef.motionLocks.angularZ = true
  shapeDef.filter.groupIndex = ballsCollide ? 0 : -1
  const circle = new b2.b2Circle()
  circle.center = metres(0, 0)
  const bodies = balls.map(({ x, y, vx, vy, radius }) => {
    bodyDef.position = metres(x, y)
    bodyDef.linearVelocity = metres(vx, vy)
    circle.radius = radius / PIXELS_PER_METRE
    const body = b2.b2CreateBody(world, bodyDef)
    b2.b2CreateCircleShape(body, shapeDef, circle)
    return body
  })

  const velocity = metres(0, 0)
  const setVelocity = (body: (typeof bodies)[number], vx: number, vy: number): void => {
    velocity.Set(vx / PIXELS_PER_METRE, vy / PIXELS_PER_METRE)
    b2.b2Body_SetLinearVelocity(body, velocity)
  }

  return {
    steer: (ball, vx, vy) => setVelocity(bodies[ball], vx, vy),
    addPaddle({ speed = 0, ...brick }) {
      bodyDef.type = b2.b2BodyType.b2_kinematicBody
      bodyDef.motionLocks.angularZ = false
      bodyDef.angularVelocity = speed
      const paddle = addBox(brick)
      return (speed) => setVelocity(paddle, speed, 0)
    },
    addCrate(crate, friction) {
      shapeDef.material.friction = friction
      addBox(crate)
    },
    addLine(from, to) {
      bodyDef.type = b2.b2BodyType.b2_staticBody
      bodyDef.position = metres(0, 0)
      const segment = new b2.b2Segment()
      segment.point1 = metres(from.x, from.y)
      segment.point2 = metres(to.x, to.y)
      shapeDef.filter.groupIndex = 0
      b2.b2CreateSegmentShape(b2.b2CreateBody(world, bodyDef), shapeDef, segment)
    },
    step: () => b2.b2World_Step(world, 1 / 60, SUB_STEPS),
    balls: () =>
      bodies.map((body) => {
        const at = b2.b2Body_GetPosition(body)
        const velocity = b2.b2Body_GetLinearVelocity(body)
        const [x, y, vx, vy] = [at.x, at.y, velocity.x, velocity.y].map((value) => value * PIXELS_PER_METRE)
        return { x, y, vx, vy }
      }),
  }
}
