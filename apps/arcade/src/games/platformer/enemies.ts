import { type Entity, Hit, Lifetime, Look, Position, Sprite, type System, Velocity, type World } from '@carom/engine'
import { launch } from './hero.ts'
import { hurt } from './progress.ts'
import { Cue, Enemy, Hero, Home, Patrol, type Platformer } from './schema.ts'

const PATROL_SPEED = 28
const BOUNCE_SPEED = 370
const SQUASHED = { scaleY: 0.4, sinks: 3, seconds: 0.35 }

export const patrol: System = (world) => {
  for (const walker of world.query(Patrol)) {
    const strayed = world.get(walker, Position).x - world.get(walker, Home).x
    const facing = world.get(walker, Look).scaleX
    const way = Math.abs(strayed) > world.get(walker, Patrol).reach ? -strayed : facing
    world.set(walker, Velocity, { x: PATROL_SPEED * Math.sign(way) })
  }
}

/** An enemy faces the way that it goes, and away from a wall that has stopped it. */
export const turnEnemies: System = (world) => {
  for (const enemy of world.query(Enemy)) {
    const { x } = world.get(enemy, Velocity)
    if (x !== 0) world.set(enemy, Look, { scaleX: Math.sign(x) })
  }
  for (const { entity, normalX, normalY } of world.events(Hit)) {
    if (world.has(entity, Patrol) && normalY === 0) world.set(entity, Look, { scaleX: Math.sign(normalX) })
  }
}

export const stompOrBump: System<Platformer> = (world) => {
  const hero = world.one(Hero)
  for (const { entity, other, normalY } of world.events(Hit)) {
    if (entity !== hero && other !== hero) continue
    // The normal points at `entity`, which may be either of the two.
    const [enemy, upward] = entity === hero ? [other, -normalY] : [entity, normalY]
    if (!enemy || !world.alive(enemy) || !world.has(enemy, Enemy)) continue
    if (upward > 0) stomp(world, hero, enemy)
    else hurt(world)
  }
}

function stomp(world: World, hero: Entity, enemy: Entity): void {
  const { x, y } = world.get(enemy, Position)
  world.spawn(
    Position({ x, y: y + SQUASHED.sinks }),
    Sprite(world.get(enemy, Sprite)),
    Look({ ...world.get(enemy, Look), scaleY: SQUASHED.scaleY }),
    Lifetime({ seconds: SQUASHED.seconds }),
  )
  world.despawn(enemy)
  launch(world, hero, BOUNCE_SPEED)
  world.emit(Cue, { name: 'stomp', x, y })
}
