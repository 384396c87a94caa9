// Walkers and spatial queries in a level whose tiles are entities, or one layer.

import {
  brickCollision,
  Character,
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
  type System,
  spawnTiles,
  Velocity,
  type World,
} from '@carom/engine'
import { emptyWorld, spawnBrick } from '../../engines/carom.ts'
import type { Ball } from '../../scenes.ts'
import type { Job } from '../job.ts'
import * as scenes from '../scenes.ts'

const { GRAVITY, PROBE_SIZE, TILE, WALKER } = scenes

const Walker = component('Walker', { speed: 0 })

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

type Query = (world: World, place: Omit<Ball, 'radius'>) => unknown

const queryOverlaps: Query = (world, { x, y }) => overlapsOf(world, { x, y, width: PROBE_SIZE, height: PROBE_SIZE })
const queryCast: Query = (world, { x, y, vx, vy }) => cast(world, { x, y }, { x: vx, y: vy })
const queryNearest: Query = (world, { x, y }) => nearest(world, { x, y })

function querying(query: Query, build = asEntities) {
  return (count: number, seed: number): Job => {
    const level = scenes.level(count, 0, seed)
    const [world, places] = [levelWorld(level, build), scenes.places(level, seed)]
    return {
      step() {
        for (const place of places) query(world, place)
      },
    }
  }
}

export const LEVEL_WORK = {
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
  overlapsOnLayer: querying(queryOverlaps, asLayer),
  castsOnLayer: querying(queryCast, asLayer),
  nearestOnLayer: querying(queryNearest, asLayer),
} satisfies Record<string, (count: number, seed: number) => Job>
