import { Breakable, Broken, type Entity, not, overlapsOf, Position, Rect, ticksIn, Velocity } from '@carom/engine'
import type { Level } from '../levels/level.ts'
import { isBallInFlight } from './ball.ts'
import { shatter, spawnBrick } from './bricks.ts'
import { spawnCapsule } from './capsules.ts'
import { PADDLE_TOP } from './paddle.ts'
import { Ball, Bolt, Boss, Brick, type Court, Enraged, Paddle, type Rule } from './schema.ts'

/**
 * The boss's stages, each an equal share of its hits. Every `ticks` it throws a bolt at each of the `aims`, which are
 * offsets from the paddle's middle.
 */
export const RAGES = [
  { ticks: ticksIn(4), aims: [0] },
  { ticks: ticksIn(3), aims: [-130, 130] },
  { ticks: ticksIn(3), aims: [-230, 0, 230] },
]
const BOLT_SECONDS = 1.6

/** The level's other loose bricks are the boss's shield. */
export function fightBoss(levels: readonly Level[]): Rule {
  return function fight(world) {
    for (const boss of world.query(Boss)) {
      const lost = 1 - world.get(boss, Breakable).hits / world.get(boss, Brick).fullHits
      const rage = Math.floor(lost * RAGES.length)
      if (rage > world.get(boss, Boss).rage) {
        world.set(boss, Boss, { rage })
        world.emit(Enraged, { entity: boss })
        raiseShield(world, levels[world.state.level])
      }
      throwFrost(world, boss)
    }
    for (const { entity } of world.events(Broken)) {
      if (world.has(entity, Boss)) for (const brick of world.query(Breakable)) shatter(world, brick, entity)
    }
  }
}

function raiseShield(world: Court, level: Level | undefined): void {
  world.despawnAll(Brick, not(Boss))
  for (const placed of level?.loose?.filter(({ mark }) => mark !== 'B') ?? []) {
    const brick = spawnBrick(world, placed)
    if (overlapsOf(world, brick, { among: [Ball] }).length > 0) world.despawn(brick)
  }
}

/** It holds its throw while the player has yet to serve. */
function throwFrost(world: Court, boss: Entity): void {
  const { rage, charge } = world.get(boss, Boss)
  const { ticks = 0, aims = [] } = RAGES[rage] ?? {}
  const isDue = charge >= ticks
  world.set(boss, Boss, { charge: isDue || !isBallInFlight(world) ? 0 : charge + 1 })
  const from = world.get(boss, Position)
  for (const aim of isDue ? aims : []) {
    const toGo = { x: world.get(world.one(Paddle), Position).x + aim - from.x, y: PADDLE_TOP - from.y }
    const velocity = Velocity({ x: toGo.x / BOLT_SECONDS, y: toGo.y / BOLT_SECONDS })
    world.add(spawnCapsule(world, from, { kind: 'freeze' }), Bolt, velocity, Rect({ width: 18, height: 18 }))
  }
}
