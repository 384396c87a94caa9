import {
  Attached,
  attachments,
  brickCollision,
  component,
  defineGame,
  type Entity,
  findPath,
  flowField,
  type Game,
  loop,
  menu,
  menuActions,
  movement,
  type Part,
  Position,
  Rect,
  Rotation,
  Solid,
  sequence,
  sequences,
  shuffled,
  spawnTiles,
  tween,
  tweens,
  Velocity,
  World,
  wait,
} from '@carom/engine'
import { seededRandom } from '../../scenes.ts'
import type { Job } from '../job.ts'
import { maze, TILE } from '../scenes.ts'

const Gauge = component('Gauge', { level: 0 })
const TO_AND_FRO = { ease: 'inOut', yoyo: true, repeat: Number.POSITIVE_INFINITY } as const

function worldWith(...systems: Game['systems']): World {
  return new World(defineGame({ name: 'bench', size: [800, 600], actions: menuActions, systems }))
}

function spawnAll(world: World, count: number, ...parts: Part[]): Entity[] {
  const placeOf = (at: number) => Position({ x: 40 * (at % 300), y: 40 * Math.floor(at / 300) })
  return Array.from({ length: count }, (_, at) => world.spawn(placeOf(at), ...parts))
}

function families(count: number, ...parts: Part[]): Job {
  const world = worldWith(movement(), attachments())
  for (const to of spawnAll(world, count, Velocity({ x: 20 }), ...parts)) world.spawn(Position, Attached({ to, x: 12 }))
  return world
}

function mazeWorld(count: number, seed: number) {
  const [world, rows] = [worldWith(), maze(count, seed)]
  return { world, last: rows.length - 1, layer: spawnTiles(world, { rows, tiles: { 1: { solid: true } } }) }
}

export const PIECE_WORK = {
  children: (count: number) => families(count),
  orbiters: (count: number) => families(count, Rotation({ speed: 4 })),

  chain(count: number) {
    const world = worldWith(movement(), attachments())
    let to = world.spawn(Position, Velocity({ x: 20 }), Rotation({ speed: 1 }))
    for (let link = 0; link < count; link++) to = world.spawn(Position, Attached({ to, x: 1 }))
    return world
  },

  orphans: (count: number) =>
    worldWith(
      (world) => {
        for (const to of spawnAll(world, count, Gauge)) world.spawn(Position, Attached({ to, x: 12 }))
      },
      (world) => world.despawnAll(Gauge),
      attachments(),
    ),

  tweens(count: number) {
    const world = worldWith(tweens())
    for (const e of spawnAll(world, count, Gauge)) tween(world, e, Gauge, { level: 9 }, TO_AND_FRO)
    return world
  },

  briefTweens(count: number) {
    const world = worldWith((world) => {
      for (const e of world.query(Gauge)) tween(world, e, Gauge, { level: world.tick }, { seconds: 0.01 })
    }, tweens())
    spawnAll(world, count, Gauge)
    return world
  },

  tweenedSolids(count: number) {
    const world = worldWith(tweens(), movement(), brickCollision())
    for (const e of spawnAll(world, count, Rect, Solid))
      tween(world, e, Position, { x: world.get(e, Position).x + 20 }, TO_AND_FRO)
    return world
  },

  sequences(count: number) {
    const tally = { acts: 0 }
    const Pulse = sequence(
      'Pulse',
      loop(Number.POSITIVE_INFINITY, wait(0.5), () => tally.acts++),
    )
    const world = worldWith(sequences(Pulse))
    spawnAll(world, count, Pulse)
    return world
  },

  menu(count: number) {
    const items = Array.from({ length: count }, (_, at) => ({ label: `Level ${at}`, choose() {} }))
    const world = worldWith(menu('Levels', { items }))
    return { step: () => world.step({ pressed: ['menuDown'] }) }
  },

  path(count: number, seed: number) {
    const { world, layer, last } = mazeWorld(count, seed)
    return { step: () => void findPath(world, layer, { column: 0, row: 0 }, { column: last, row: last }) }
  },

  field(count: number, seed: number) {
    const { world, layer, last } = mazeWorld(count, seed)
    let turn = 0
    // New costs make a new search, and the far corner is the last cell that it comes to.
    const fieldOf = () => flowField(world, layer, { column: 0, row: 0 }, { costs: { '.': 1 + (turn++ % 99) } })
    return { step: () => void fieldOf().distanceAt(TILE * last, TILE * last) }
  },

  fieldWalkers(count: number, seed: number) {
    const { world, layer } = mazeWorld(200 * 200, seed)
    const random = seededRandom(seed)
    const places = Float64Array.from({ length: 2 * count }, () => 200 * TILE * random())
    const ways = new Float64Array(count)
    return {
      step() {
        const field = flowField(world, layer, { column: 0, row: 100 })
        for (let at = 0; at < count; at++) ways[at] = field.directionAt(places[2 * at], places[2 * at + 1]).x
      },
    }
  },

  shuffle(count: number) {
    const [world, items] = [worldWith(), Array.from({ length: count }, (_, at) => at)]
    return { step: () => void shuffled(world, items) }
  },
} satisfies Record<string, (count: number, seed: number) => Job>
