import { atan2, Breakable, type Contact, cos, type Entity, Position, randomBetween, sin, ticksIn } from '@carom/engine'
import { aimed, ballSpeed } from './ball.ts'
import { shatter } from './bricks.ts'
import { isPaddleSolid } from './paddle.ts'
import { Brick, type Court, Hail, Held, Paddle, Shot } from './schema.ts'

const STICKY_TICKS = ticksIn(2)
/** A chaotic bounce sends a ball off up to this many radians to either side of straight out. */
const WIDEST_SCATTER = 1.2
/** The share of a weak ball's hits that do no damage. */
const WEAKNESS = 0.4
const HAIL_DAMAGE = 1 / 8

export function decideContact(world: Court, contact: Contact): void {
  const { entity, other } = contact
  if (world.has(entity, Shot)) world.despawn(entity)
  else if (world.has(entity, Hail)) contact.damage = hailDamageTo(world, other)
  else if (other && world.has(other, Paddle)) meetPaddle(world, contact, other)
  else if (other && world.has(other, Brick)) meetBrick(world, contact, other)
}

/** One storm does not let out the next: that is left to the player. */
function hailDamageTo(world: Court, other: Entity | undefined): number {
  return other && world.has(other, Brick) && world.get(other, Brick).kind === 'storm' ? 0 : HAIL_DAMAGE
}

function meetPaddle(world: Court, contact: Contact, paddle: Entity): void {
  const offset = contact.x - world.get(paddle, Position).x
  if (!isPaddleSolid(world)) contact.response = 'pass'
  else if (world.state.powers.sticky > 0) {
    contact.response = 'stop'
    world.add(contact.entity, Held({ offset, ticks: STICKY_TICKS }))
  } else {
    const { x, y } = aimed(world, paddle, offset)
    contact.velocityX = x
    contact.velocityY = y
  }
}

function meetBrick(world: Court, contact: Contact, brick: Entity): void {
  const { energy, bomb, weak, chaos } = world.state.powers
  const { kind } = world.get(brick, Brick)
  if (energy > 0 && kind !== 'wall' && kind !== 'boss') {
    contact.response = 'pass'
    shatter(world, brick, contact.entity)
    return
  }
  if (kind === 'chaotic' || chaos > 0) scatter(world, contact)
  if (weak > 0 && world.random() < WEAKNESS) contact.damage = 0
  if (bomb > 0 && world.has(brick, Breakable) && kind !== 'boss' && kind !== 'storm') {
    world.set(brick, Brick, { kind: 'explosive' })
    contact.damage = world.get(brick, Breakable).hits
  }
}

function scatter(world: Court, contact: Contact): void {
  const angle = atan2(contact.normalY, contact.normalX) + randomBetween(world, -1, 1) * WIDEST_SCATTER
  contact.velocityX = ballSpeed(world) * cos(angle)
  contact.velocityY = ballSpeed(world) * sin(angle)
}
