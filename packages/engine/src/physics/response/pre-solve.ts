import { Position, Velocity } from '../../components/motion.ts'
import { Point } from '../../geometry/box.ts'
import type { Store } from '../../world/component.ts'
import type { Entity } from '../../world/entity.ts'
import type { EntitySet } from '../../world/entity-set.ts'
import { kernelOf } from '../../world/kernel.ts'
import type { Schema } from '../../world/schema.ts'
import type { Table } from '../../world/table.ts'
import { listed, shown } from '../../world/wording.ts'
import type { World } from '../../world/world.ts'
import type { Bodies } from '../state/bodies.ts'
import { type Hit, type HitLog, hitAt } from '../state/hit-log.ts'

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

/** What the game has made of a hit. */
export class PreSolveResult extends Point {
  response: Contact['response'] = 'bounce'
  damage = 1
  /** Whether it chose the outgoing velocity, which is then `x` and `y`. */
  hasVelocity = false
}

/** How many fields a contact has, besides `other` and `tile`. */
const CONTACT_FIELDS = 10
const RESPONSES = ['bounce', 'stop', 'pass']

/** One of the two bodies, while its `Position` shows where it is now. */
class PositionSwap {
  readonly before = new Point()
  readonly now = new Point()
}

/** The pre-solve callback: asks the game's `onContact` about each hit, before it takes effect. */
export class PreSolve {
  private readonly table: Table
  private readonly moving: EntitySet
  private readonly position: Store<typeof Position.defaults>
  private readonly mover = new PositionSwap()
  private readonly other = new PositionSwap()

  constructor(
    private readonly world: World,
    private readonly bodies: Bodies,
    private readonly hits: HitLog,
    private readonly onContact: ContactHandler,
  ) {
    this.table = kernelOf(world).storage.table(Position)
    this.moving = kernelOf(world).storage.table(Velocity).members
    this.position = kernelOf(world).peek(Position)
  }

  /** `hit` is an index in the log, and `bounce` the velocity that the mover would leave with. */
  ask(hit: number, bounce: Point, result: PreSolveResult): void {
    const contact = this.contactAt(hit, bounce)
    const { entity, other, tile } = contact
    const { x, y } = this.bodies.velocity
    const incomingX = x[entity]
    const incomingY = y[entity]
    const isMoverShown = this.show(entity, this.mover)
    const isOtherShown = other !== undefined && this.show(other, this.other)
    this.table.motions++
    this.onContact(this.world, contact)
    if (isMoverShown) this.hide(entity, this.mover)
    if (isOtherShown) this.hide(other, this.other)
    this.table.motions++

    const isChosen = contact.velocityX !== bounce.x || contact.velocityY !== bounce.y
    result.hasVelocity = isChosen || x[entity] !== incomingX || y[entity] !== incomingY
    result.x = isChosen ? contact.velocityX : x[entity]
    result.y = isChosen ? contact.velocityY : y[entity]
    result.response = contact.response
    result.damage = contact.damage
    check(contact, CONTACT_FIELDS + (other ? 1 : 0) + (tile ? 1 : 0), result.hasVelocity ? result : bounce)
  }

  private contactAt(hit: number, { x: velocityX, y: velocityY }: Point): Contact {
    const { entity, other, tile, x, y, normalX, normalY } = hitAt(this.hits.numbers, hit)
    const time = this.bodies.now
    if (tile)
      return { entity, other, tile, x, y, normalX, normalY, time, response: 'bounce', damage: 1, velocityX, velocityY }
    return other
      ? { entity, other, x, y, normalX, normalY, time, response: 'bounce', damage: 1, velocityX, velocityY }
      : { entity, x, y, normalX, normalY, time, response: 'bounce', damage: 1, velocityX, velocityY }
  }

  private show(e: Entity, { before, now }: PositionSwap): boolean {
    if (this.bodies.wasTeleported(e)) return false
    const { x, y } = this.position
    this.bodies.placeNow(e, now)
    before.x = x[e]
    before.y = y[e]
    this.place(e, now)
    return true
  }

  private hide(e: Entity, { before, now }: PositionSwap): void {
    const { x, y } = this.position
    if (x[e] !== now.x || y[e] !== now.y) this.bodies.teleported.add(e)
    else this.place(e, before)
  }

  private place(e: Entity, to: Point): void {
    const { x, y } = this.position
    // `motions` covers only what has a `Velocity`.
    if (!this.moving.has(e) && (x[e] !== to.x || y[e] !== to.y)) this.table.noteWrite(e)
    x[e] = to.x
    y[e] = to.y
  }
}

function check(contact: Contact, fieldCount: number, velocity: Point): void {
  const { entity, response, damage } = contact
  let fields = 0
  for (const _ in contact) fields++
  if (fields > fieldCount) refuse(entity, shown(Object.keys(contact).at(-1)), 'a field that a contact has')
  if (response !== 'bounce' && !RESPONSES.includes(response)) {
    refuse(entity, `the response to ${shown(response)}`, `one of ${listed(RESPONSES)}`)
  }
  if (!(Number.isFinite(damage) && damage >= 0))
    refuse(entity, `the damage to ${shown(damage)}`, 'a finite number, 0 or more')
  if (!(Number.isFinite(velocity.x) && Number.isFinite(velocity.y))) {
    refuse(entity, `the Velocity to ${shown([velocity.x, velocity.y])}`, 'finite')
  }
}

function refuse(entity: Entity, what: string, rule: string): never {
  throw new Error(`onContact set ${what} for entity ${entity}, but it must be ${rule}.`)
}
