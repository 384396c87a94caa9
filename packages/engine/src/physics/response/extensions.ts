import type { Point } from '../../geometry/box.ts'
import type { Entity } from '../../world/entity.ts'
import type { CharacterGrounding } from '../solver/lasting-contacts.ts'
import type { ContactPoint } from '../state/manifold.ts'
import type { Facing } from '../state/vertical.ts'
import type { Bounce } from './restitution.ts'

/** What solids add to the response. Walls need none of it: they have no corners, never move and never break. */
export interface SolidResponse {
  /** Gives a contact with a sharp polygon the normal that suits the mover's velocity. */
  facePolygon(contact: ContactPoint): void
  /** Says which sharp corners are struck, and as which side. False if none is. */
  strikeCorners(isSideStruck: boolean): boolean
  /** Turns the velocity that is about to be bounced along any curve that the mover is sliding on. */
  followCurves(velocity: Point): void
  /** Moves a mover out of what it is inside. */
  depenetrate(mover: Entity): void
  /** Slows a bounce off kinematic solids to what they may give. False if the mover cannot get away at that. */
  limitSpeed(mover: Entity, bounce: Bounce): boolean
  crush(mover: Entity, contact: ContactPoint): void
  /** Applies the consequences of a hit. */
  strike(mover: Entity, contact: ContactPoint): void
}

/** What gravity adds, for a mover that it pulls. */
export interface FallResponse {
  /** Before a contact is answered. */
  begin(mover: Entity): void
  /** Adjusts the velocity that is about to be bounced. */
  restrain(velocity: Point): void
  /** Sets the new course, by what holds the mover up. */
  launch(mover: Entity): void
}

/** What characters add. Each call may be about any mover. */
export interface CharacterResponse extends CharacterGrounding {
  /** What answers the mover's contacts in place of gravity, if anything does. */
  responseOf(mover: Entity): FallResponse | undefined
  rides(mover: Entity, other: Entity): boolean
  /** Says which of the struck contacts in the manifold would be hits. */
  screenHits(mover: Entity): void
  /** Turns the way of a push on the mover into the way that it gives. One that stands gives only along its ground. */
  restrict(mover: Entity, way: Point): void
  /** Another mover has changed its velocity. */
  disturb(mover: Entity, contact: Facing, sign: number): void
  /** The pre-solve callback has chosen its velocity. */
  adoptVelocity(mover: Entity): void
}

/** What contacts between movers add. */
interface CrowdResponse {
  /** Keeps a solved mover on its course, along what it touches. False if it has had an impact, and is solved no more. */
  slide(mover: Entity): boolean
  release(mover: Entity): void
  /** Crushes a mover that a solid pushes against a row of others with no room to give way. */
  crushIfPinned(mover: Entity): void
}

/** Each is there only if the game lists the system that brings it. */
export interface Extensions {
  solids?: SolidResponse
  fall?: FallResponse
  crowd?: CrowdResponse
  characters?: CharacterResponse
}
