import { Position } from '../components/motion.ts'
import { Point } from '../geometry/box.ts'
import type { Entity } from '../world/entity.ts'
import type { Schema } from '../world/game.ts'
import { listed, shown } from '../world/wording.ts'
import type { World } from '../world/world.ts'
import type { Arena } from './arena.ts'
import type { Hit } from './events.ts'

/** A hit as it happens. Change its fields to decide it. */
export interface Contact extends Hit {
  /** How many seconds into the step it happens. */
  readonly time: number
  /** `'stop'` leaves the mover at rest against the obstacle, and `'pass'` lets it through. `'bounce'` at first. */
  response: 'bounce' | 'stop' | 'pass'
  /** The hits that a `Breakable` obstacle loses. 1 at first. */
  damage: number
  /** The mover's velocity afterwards. At first, what a bounce would give. */
  velocityX: number
  velocityY: number
}

/** Decides a contact. The `Position` of both bodies is that of the instant; the mover's `Velocity` is the incoming one. */
export type ContactHandler<S extends Schema = Schema> = (world: World<S>, contact: Contact) => void

export interface Decision {
  readonly response: Contact['response']
  readonly damage: number
  /** The outgoing velocity, if the game chose one. */
  readonly velocity: Point | undefined
}

const RESPONSES = ['bounce', 'stop', 'pass']

/** Asks the game's `onContact` about a hit. */
export function decide(arena: Arena, hit: Hit, bounce: Point): Decision {
  const { entity, other } = hit
  const { velocity, now: time } = arena.bodies
  const incoming = { x: velocity.x[entity], y: velocity.y[entity] }
  const contact: Contact = { ...hit, time, response: 'bounce', damage: 1, velocityX: bounce.x, velocityY: bounce.y }

  // Setting a misspelt field then throws.
  Object.seal(contact)
  atThisInstant(arena, other ? [entity, other] : [entity], () => arena.onContact?.(arena.world, contact))

  const chosen = { x: contact.velocityX, y: contact.velocityY }
  const written = { x: velocity.x[entity], y: velocity.y[entity] }
  const outgoing = differ(chosen, bounce) ? chosen : differ(written, incoming) ? written : undefined
  check(contact, outgoing)
  return { response: contact.response, damage: contact.damage, velocity: outgoing }
}

/** Runs code while `Position` shows where some bodies are now, and notes those that it teleports. */
function atThisInstant({ kernel, bodies }: Arena, entities: readonly Entity[], code: () => void): void {
  const position = kernel.store(Position)
  const read = (e: Entity): Point => ({ x: position.x[e], y: position.y[e] })
  const write = (e: Entity, { x, y }: Point): void => {
    position.x[e] = x
    position.y[e] = y
  }
  const places = entities
    .filter((e) => !bodies.wasTeleported(e))
    .map((e) => ({ e, before: read(e), now: bodies.placeNow(e, new Point()) }))

  for (const { e, now } of places) write(e, now)
  code()
  for (const { e, before, now } of places) {
    if (differ(read(e), now)) bodies.teleported.add(e)
    else write(e, before)
  }
}

export function differ(a: Point, b: Point): boolean {
  return a.x !== b.x || a.y !== b.y
}

function check({ entity, response, damage }: Contact, velocity: Point | undefined): void {
  const fail = (what: string, rule: string): never => {
    throw new Error(`onContact set ${what} for entity ${entity}, but it must be ${rule}.`)
  }
  if (!RESPONSES.includes(response)) fail(`the response to ${shown(response)}`, `one of ${listed(RESPONSES)}`)
  if (!(Number.isFinite(damage) && damage >= 0)) fail(`the damage to ${shown(damage)}`, 'a finite number, 0 or more')
  if (velocity && !(Number.isFinite(velocity.x) && Number.isFinite(velocity.y))) {
    fail(`the Velocity to ${shown([velocity.x, velocity.y])}`, 'finite')
  }
}
