import {
  Breakable,
  Broken,
  Circle,
  Elapsed,
  type Entity,
  Hit,
  Layer,
  overlapsOf,
  Position,
  pick,
  Rect,
  Solid,
  Timer,
  ticksIn,
} from '@carom/engine'
import { CELL, GRID_TOP, type PlacedBrick, ROWS, WIDTH } from '../levels/level.ts'
import { BOSS_RADIUS, type BrickKind, legendOf } from '../levels/marks.ts'
import { storedBrickLook } from './editions.ts'
import { placement } from './motion.ts'
import { Boss, Brick, type Court, Exploded, Healing, type Rule } from './schema.ts'

const FUSE_TICKS = ticksIn(0.1)
const HEALING_TICKS = ticksIn(4)
const GROWN_MARKS = [...'fghijk']

const AROUND = [-1, 0, 1].flatMap((across) => [-1, 0, 1].map((down) => ({ across, down })))

export function spawnBrick(world: Court, placed: PlacedBrick): Entity {
  const found = legendOf(world.state.isClassic).get(placed.mark)
  if (!found) throw new Error(`"${placed.mark}" is not a kind of brick.`)
  const { kind, color, hits, fullHits = hits } = found
  return world.spawn(
    Brick({ kind, bonus: placed.bonus, color, fullHits }),
    ...placement(world, placed),
    ...(kind === 'boss' ? [Boss, Circle({ radius: BOSS_RADIUS })] : [Rect(CELL)]),
    ...(kind === 'healing' ? [Healing({ fullHits })] : []),
    hits > 0 ? Breakable({ hits }) : Solid,
    Layer({ is: 'brick' }),
    ...storedBrickLook(world, color),
  )
}

/** Breaks a brick outright, however many hits it has left. A boss can only be worn down. */
export function shatter(world: Court, brick: Entity, by: Entity): void {
  if (!world.alive(brick) || world.has(brick, Boss)) return
  world.despawn(brick)
  world.emit(Broken, { entity: brick, by })
}

/** A blast comes a moment after its brick breaks, so that a chain of them can be seen to run. */
export const explodeBricks: Rule = (world) => {
  for (const { entity, name } of world.events(Elapsed)) {
    if (name !== 'fuse') continue
    const blast = { ...world.get(entity, Position), width: 2 * CELL.width, height: 2 * CELL.height }
    for (const caught of overlapsOf(world, blast, { among: [Breakable] })) shatter(world, caught.entity, entity)
    world.emit(Exploded, { x: blast.x, y: blast.y })
    world.despawn(entity)
  }
  for (const entity of brokenOfKind(world, 'explosive')) {
    world.spawn(Position(world.get(entity, Position)), Timer({ name: 'fuse', ticks: FUSE_TICKS }))
  }
}

/** New bricks take the cells around that are empty, even of a ball. */
export const growBricks: Rule = (world) => {
  const position = world.read(Position)
  for (const entity of brokenOfKind(world, 'growing')) {
    for (const { across, down } of AROUND) {
      const x = position.x[entity] + across * CELL.width
      const y = position.y[entity] + down * CELL.height
      const isOnGrid = x > 0 && x < WIDTH && y > GRID_TOP && y < GRID_TOP + ROWS * CELL.height
      if ((across === 0 && down === 0) || !isOnGrid) continue
      if (overlapsOf(world, { x, y, ...CELL }, { hits: 'brick ball' }).length > 0) continue
      spawnBrick(world, { x, y, mark: world.state.isClassic ? 'i' : pick(world, GROWN_MARKS), bonus: '.' })
    }
  }
}

export const healBricks: Rule = (world) => {
  const { fullHits, ticks } = world.store(Healing)
  const { hits } = world.store(Breakable)
  for (const { other } of world.events(Hit)) if (other && world.has(other, Healing)) ticks[other] = 0
  for (const brick of world.query(Healing)) {
    if (hits[brick] < fullHits[brick] && ++ticks[brick] % HEALING_TICKS === 0)
      hits[brick] = Math.min(hits[brick] + 1, fullHits[brick])
  }
}

export function brokenOfKind(world: Court, wanted: BrickKind): Entity[] {
  const { kind } = world.read(Brick)
  return world.events(Broken).flatMap(({ entity }) => (kind[entity] === wanted ? [entity] : []))
}
