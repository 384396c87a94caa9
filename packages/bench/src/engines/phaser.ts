import { createRequire } from 'node:module'
import type { Loaded, Scene } from '../scenes.ts'

const DYNAMIC = 0
const STATIC = 1

interface Body {
  center: { x: number; y: number }
  velocity: { x: number; y: number }
  setCircle(radius: number): Body
  setBounce(x: number, y: number): Body
  setVelocity(x: number, y: number): Body
  setCollideWorldBounds(value: boolean): Body
}

interface ArcadeWorld {
  enableBody<Sprite>(sprite: Sprite, type: number): Sprite & { body: Body }
  addCollider(a: object, b?: object): void
  singleStep(): void
}

/** Phaser's own Arcade `World`. The rest of Phaser needs a browser, so sprites and groups are plain stand-ins. */
export function phaser({ size: [width, height], bricks, balls, ballsCollide }: Scene): Loaded {
  const World: new (scene: object, config: object) => ArcadeWorld = createRequire(
    createRequire(import.meta.url).resolve('phaser/package.json'),
  )('./src/physics/arcade/World.js')
  // The tree of moving bodies only serves contacts between them; Phaser is faster without it when there are none.
  const world = new World({ sys: { scale: { width, height } } }, { useTree: ballsCollide })

  const brickSprites = bricks.map(({ x, y, width, height }) => world.enableBody(sprite(x, y, width, height), STATIC))
  const ballSprites = balls.map(({ x, y, vx, vy, radius }) => {
    const ball = world.enableBody(sprite(x, y, 2 * radius, 2 * radius), DYNAMIC)
    ball.body.setCircle(radius).setBounce(1, 1).setVelocity(vx, vy).setCollideWorldBounds(true)
    return ball
  })
  if (bricks.length > 0) world.addCollider(group(ballSprites, DYNAMIC), group(brickSprites, STATIC))
  if (ballsCollide) world.addCollider(group(ballSprites, DYNAMIC))

  return {
    step: () => world.singleStep(),
    balls: () => ballSprites.map(({ body }) => ({ ...body.center, vx: body.velocity.x, vy: body.velocity.y })),
  }
}

function sprite(x: number, y: number, width: number, height: number): object {
  return {
    hasTransformComponent: true,
    x,
    y,
    width,
    height,
    displayWidth: width,
    displayHeight: height,
    originX: 0.5,
    originY: 0.5,
    displayOriginX: width / 2,
    displayOriginY: height / 2,
    scaleX: 1,
    scaleY: 1,
    angle: 0,
    body: null,
  }
}

function group(sprites: object[], physicsType: number): object {
  const members = new Set(sprites)
  return {
    isParent: true,
    physicsType,
    collisionCategory: 1,
    collisionMask: 1,
    getLength: () => sprites.length,
    getChildren: () => sprites,
    contains: (member: object) => members.has(member),
  }
}
