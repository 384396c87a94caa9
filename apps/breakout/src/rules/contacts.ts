import { atan2, type Contact, cos, type Entity, Position, randomBetween, sin, ticksIn } from '@carom/engine'
import { aimed, ballSpeed } from './ball.ts'
import { shatter } from './bricks.ts'
import { Brick, type Court, Held, Paddle, Shot } from './schema.ts'

const STICKY_TICKS = ticksIn(2)
/** A chaotic brick sends a ball off up to this many radians to either side of straight out. */
const WIDEST_SCATTER = 1.2

export function decideContact(world: Court, contact: Contact): void {
  const { entity, other } = contact
  if (world.has(entity, Shot)) world.despawn(entity)
  else if (other && world.has(other, Paddle)) meetPaddle(world, contact, other)
  else if (other && world.has(other, Brick)) meetBrick(world, contact, other)
}

function meetPaddle(world: Court, contact: Contact, paddle: Entity): void {
  const offset = contact.x - world.get(paddle, Position).x
  if (world.state.powers.sticky > 0) {
    contact.response = 'stop'
    world.add(contact.entity, Held({ offset, ticks: STICKY_TICKS }))
    return
  }
  const { x, y } = aimed(world, paddle, offset)
  contact.velocityX = x
  contact.velocityY = y
}

function meetBrick(world: Court, contact: Contact, brick: Entity): void {
  const kind = world.get(brick, Brick).kind
  if (world.state.powers.energy > 0 && kind !== 'wall') {
    contact.response = 'pass'
    shatter(world, brick, contact.entity)
  } else if (kind === 'chaotic') {
    const angle = atan2(contact.normalY, contact.normalX) + randomBetween(world, -1, 1) * WIDEST_SCATTER
    contact.velocityX = ballSpeed(world) * cos(angle)
    contact.velocityY = ballSpeed(world) * sin(angle)
  }
}
