import {
  Breakable,
  Broken,
  Elapsed,
  type Entity,
  Fill,
  Hit,
  Layer,
  Outline,
  overlapsOf,
  Position,
  Rect,
  Solid,
  Timer,
  ticksIn,
} from '@carom/engine'
import { COLUMNS, type Level, ROWS } from '../levels/level-set.ts'
import { BRICK_MARKS } from '../levels/marks.ts'
import { Brick, type Court, Exploded, Healing, type Rule, WIDTH } from './schema.ts'

const CELL = { width: WIDTH / COLUMNS, height: 22 }
const TOP = 30
const FUSE_TICKS = ticksIn(0.1)
const HEALING_TICKS = ticksIn(4)
const GROWN_MARK = 'i'

const AROUND = [-1, 0, 1].flatMap((across) => [-1, 0, 1].map((down) => ({ across, down })))

export function spawnBricks(world: Court, { bricks, bonuses }: Level): void {
  for (const [cell, mark] of [...bricks].entries()) {
    const x = ((cell % COLUMNS) + 0.5) * CELL.width
    const y = TOP + (Math.floor(cell / COLUMNS) + 0.5) * CELL.height
    spawnBrick(world, x, y, mark, bonuses[cell])
  }
}

function spawnBrick(world: Court, x: number, y: number, mark: string, bonus?: string): void {
  const found = BRICK_MARKS.get(mark)
  if (!found) return
  const { kind, color, hits } = found
  const brick = world.spawn(Brick({ kind, bonus }), Position({ x, y }), Rect(CELL), Layer({ is: 'brick' }))
  world.add(brick, hits > 0 ? Breakable({ hits }) : Solid, Fill({ color }), Outline({ color: '#190f3a' }))
  if (kind === 'healing') world.add(brick, Healing({ fullHits: hits }))
}

/** Breaks a brick outright, however many hits it has left. */
export function shatter(world: Court, brick: Entity, by: Entity): void {
  if (!world.alive(brick)) return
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
      const isOnGrid = (across !== 0 || down !== 0) && x > 0 && x < WIDTH && y > TOP && y < TOP + ROWS * CELL.height
      if (isOnGrid && overlapsOf(world, { x, y, ...CELL }, { hits: 'brick ball' }).length === 0)
        spawnBrick(world, x, y, GROWN_MARK)
    }
  }
}

export const healBricks: Rule = (world) => {
  const { fullHits, ticks } = world.store(Healing)
  const { hits } = world.store(Breakable)
  for (const { other } of world.events(Hit)) if (other && world.has(other, Healing)) ticks[other] = 0
  for (const brick of world.query(Healing)) {
    if (hits[brick] < fullHits[brick] && ++ticks[brick] % HEALING_TICKS === 0) hits[brick]++
  }
}

function brokenOfKind(world: Court, wanted: typeof Brick.defaults.kind): Entity[] {
  const { kind } = world.read(Brick)
  return world.events(Broken).flatMap(({ entity }) => (kind[entity] === wanted ? [entity] : []))
}
