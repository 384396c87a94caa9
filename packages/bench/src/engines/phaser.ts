import { createRequire } from 'node:module'
import type { Loaded, Scene } from '../scenes.ts'

export const DYNAMIC = 0
export const STATIC = 1

interface Body {
  center: { x: number; y: number }
  velocity: { x: number; y: number }
  blocked: { left: boolean; right: boolean }
  setCircle(radius: number): Body
  setBounce(x: number, y: number): Body
  setVelocity(x: number, y: number): Body
  setCollideWorldBounds(value: boolean): Body
}

interface ArcadeWorld {
  enableBody<Sprite>(sprite: Sprite, type: number): Sprite & { body: Body }
  addCollider(a: object, b?: object): void
  singleStep(): void
  staticTree: { search(box: Record<'minX' | 'minY' | 'maxX' | 'maxY', number>): unknown[] }
}

export function fromPhaser<Module>(path: string): Module {
  return createRequire(createRequire(import.meta.url).resolve('phaser/package.json'))(`./src/${path}`)
}

/** Phaser's own Arcade `World`. The rest of Phaser needs a browser, so sprites and groups are plain stand-ins. */
export function arcadeWorld([width, height]: Scene['size'], config: object): ArcadeWorld {
  const World = fromPhaser<new (scene: object, config: object) => ArcadeWorld>('physics/arcade/World.js')
  return new World({ sys: { scale: { width, height } } }, config)
}

export function phaser({ size, bricks, balls, ballsCollide }: Scene): Loaded {
  // The tree of moving bodies only serves contacts between them; Phaser is faster without it when there are none.
  const world = arcadeWorld(size, { useTree: ballsCollide })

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

export function sprite(x: number, y: number, width: number, height: number): object {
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

export function group(sprites: object[], physicsType: number): object {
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
