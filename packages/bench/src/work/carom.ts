import {
  ballCollision,
  bodyCollision,
  brickCollision,
  Character,
  Circle,
  cast,
  characters,
  component,
  type Game,
  gravity,
  Material,
  movement,
  nearest,
  overlapsOf,
  type Part,
  Position,
  Rect,
  Segment,
  Solid,
  type System,
  spawnTiles,
  Velocity,
  type World,
  wallBounce,
} from '@carom/engine'
import { emptyWorld, spawnBall, spawnBrick, worldOf } from '../engines/carom.ts'
import { type Ball, gas } from '../scenes.ts'
import { LAYER_WORK } from './layer.ts'
import { PIECE_WORK } from './pieces.ts'
import * as scenes from './scenes.ts'
import { TURNING_WORK } from './turning.ts'

const { GRAVITY, PROBE_SIZE, STEERING_SPEED, TILE, WALKER } = scenes

const Walker = component('Walker', { speed: 0 })
const Health = component('Health', { points: 10 })
const Burning = component('Burning', { seconds: 1 })

/** A walker that has been stopped turns back. */
const walk: System = (world) => {
  const { speed } = world.store(Walker)
  const { x } = world.store(Velocity)
  for (const e of world.query(Walker)) {
    if (x[e] === 0) speed[e] = -speed[e]
    x[e] = speed[e]
  }
}

/** Puts a level's tiles in a world. */
type Builder = (world: World, level: scenes.Level) => void

const asEntities: Builder = (world, { tiles }) => {
  for (const tile of tiles) spawnBrick(world, tile)
}

const asLayer: Builder = (world, { size, tiles }) => {
  const rows = Array.from({ length: size[1] / TILE + 1 }, () => new Uint8Array(size[0] / TILE))
  for (const { x, y } of tiles) rows[Math.floor(y / TILE)][Math.floor(x / TILE)] = 1
  spawnTiles(world, { rows, tiles: { 1: { solid: true } }, tileSize: TILE })
}

function levelWorld(
  level: scenes.Level,
  build = asEntities,
  kind: Part = Material({ bounce: 0 }),
  ...first: Game['systems']
): World {
  const { size, walkers } = level
  const systems = [...first, walk, gravity({ y: GRAVITY }), movement(), brickCollision()]
  const world = emptyWorld(size, systems)
  build(world, level)
  const body = [Rect({ width: WALKER.size, height: WALKER.size }), kind]
  for (const { x, y, vx } of walkers)
    world.spawn(Position({ x, y }), Velocity({ x: vx }), Walker({ speed: vx }), ...body)
  return world
}

/** Carom has no switch for sleep. Stacks on a lift never sleep, and this one is too slow to change anything else. */
function stacked({ size, crates }: ReturnType<typeof scenes.stacks>, maySleep = true): scenes.Job {
  const systems = [gravity({ y: GRAVITY }), movement(), brickCollision(), bodyCollision()]
  const world = emptyWorld(size, systems)
  const floor = spawnBrick(world, { x: size[0] / 2, y: size[1] + 50, width: size[0], height: 100 })
  if (!maySleep) world.add(floor, Velocity({ y: -0.001 }))
  for (const { x, y, width, height } of crates)
    world.spawn(
      Position({ x, y }),
      Velocity,
      Rect({ width, height }),
      Material({ bounce: 0, friction: scenes.CRATE_FRICTION }),
    )
  return scenes.settled(world)
}

type Query = (world: World, place: Omit<Ball, 'radius'>) => unknown

const queryOverlaps: Query = (world, { x, y }) => overlapsOf(world, { x, y, width: PROBE_SIZE, height: PROBE_SIZE })
const queryCast: Query = (world, { x, y, vx, vy }) => cast(world, { x, y }, { x: vx, y: vy })
const queryNearest: Query = (world, { x, y }) => nearest(world, { x, y })

function querying(query: Query, build = asEntities) {
  return (count: number, seed: number): scenes.Job => {
    const level = scenes.level(count, 0, seed)
    const [world, places] = [levelWorld(level, build), scenes.places(level, seed)]
    return {
      step() {
        for (const place of places) query(world, place)
      },
    }
  }
}

function inOneSystem(system: System): World {
  return emptyWorld([800, 600], [system])
}

export const WORK = {
  oneWalker: (count: number, seed: number) => levelWorld(scenes.level(count, 1, seed)),
  oneWalkerWithStore: (count: number, seed: number) =>
    levelWorld(scenes.level(count, 1, seed), asEntities, undefined, (world) => void world.store(Position)),
  walkers: (count: number, seed: number) => levelWorld(scenes.level(19 * count, count, seed)),
  overlaps: querying(queryOverlaps),
  casts: querying(queryCast),
  nearest: querying(queryNearest),
  walkersOnLayer: (count: number, seed: number) => levelWorld(scenes.level(19 * count, count, seed), asLayer),
  characters: (count: number, seed: number) =>
    levelWorld(scenes.level(19 * count, count, seed), asLayer, Character, characters()),
  crates: (count: number, seed: number) => stacked(scenes.stacks(count, seed)),
  crateWall: (count: number, seed: number) => stacked(scenes.stacks(count, seed, 0)),
  cratesAwake: (count: number, seed: number) => stacked(scenes.stacks(count, seed), false),
  ...TURNING_WORK,
  ...PIECE_WORK,
  overlapsOnLayer: querying(queryOverlaps, asLayer),
  castsOnLayer: querying(queryCast, asLayer),
  nearestOnLayer: querying(queryNearest, asLayer),
  ...LAYER_WORK,
  pile: (count: number, seed: number) => scenes.settled(worldOf(scenes.pile(count, seed))),

  stirredPile(count: number, seed: number) {
    const scene = scenes.pile(count, seed)
    const stirrer = scenes.stirrer(scene)
    const world = worldOf(scene)
    const paddle = spawnBrick(world, stirrer)
    const prepare = (): void => world.add(paddle, Velocity({ x: stirrer.speedAt(world.tick) }))
    return scenes.settled({ prepare, step: () => world.step() })
  },

  crowd(count: number, seed: number) {
    const world = worldOf(scenes.crowd(count, seed))
    const middle = world.size[0] / 2
    const prepare = (): void => {
      const [{ x, y }, velocity] = [world.read(Position), world.store(Velocity)]
      for (const e of world.query(Circle)) {
        const pace = STEERING_SPEED / Math.hypot(middle - x[e], middle - y[e])
        velocity.x[e] = (middle - x[e]) * pace
        velocity.y[e] = (middle - y[e]) * pace
      }
    }
    return scenes.settled({ prepare, step: () => world.step() })
  },

  gas: (count: number, seed: number) => worldOf(gas(count, seed)),

  gasWithHandler(count: number, seed: number) {
    const { size, balls } = gas(count, seed)
    const systems = [movement({ onContact() {} }), wallBounce(), brickCollision(), ballCollision()]
    const world = emptyWorld(size, systems)
    for (const ball of balls) spawnBall(world, ball)
    return world
  },

  spawning: (count: number) =>
    inOneSystem((world) => {
      const entities = []
      for (let x = 0; x < count; x++)
        entities.push(world.spawn(Position({ x, y: 1 }), Velocity({ x: 2, y: 3 }), Health({ points: 5 })))
      for (const e of entities) world.despawn(e)
    }),

  addingAndRemoving(count: number) {
    const world = inOneSystem((world) => {
      for (const e of entities) world.add(e, Burning({ seconds: 2 }))
      for (const e of entities) world.remove(e, Burning)
    })
    const entities = Array.from({ length: count }, () => world.spawn(Position))
    return world
  },

  spawningUntilEnough: (count: number) => ({
    step: () =>
      inOneSystem((world) => {
        while (world.query(Health).length < count) world.spawn(Health)
      }).step(),
  }),

  lanes(count: number, seed: number) {
    const { size, lines, balls } = scenes.lanes(count, seed)
    const world = worldOf({ size, bricks: [], balls, ballsCollide: false })
    for (const line of lines) world.spawn(Position, Segment(line), Solid)
    return world
  },
} satisfies Record<string, (count: number, seed: number) => scenes.Job>
