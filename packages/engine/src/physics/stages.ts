import type { Entity } from '../world/entity.ts'
import type { OtherSystem } from '../world/system-list.ts'
import type { World } from '../world/world.ts'
import type { Budget } from './impact/budget.ts'
import type { ColliderSource, Impacts } from './impact/impacts.ts'
import type { TurningShapes } from './impact/solid-pieces.ts'
import type { CharacterResponse, Extensions } from './response/extensions.ts'
import type { PreSolve } from './response/pre-solve.ts'
import type { Bodies } from './state/bodies.ts'
import type { HitLog } from './state/hit-log.ts'
import type { Collector, Manifold } from './state/manifold.ts'
import type { Materials } from './state/materials.ts'
import type { PairCache } from './state/pair-cache.ts'

/** The core's tables. A system picks out those that its stages work on, as it installs them. */
export interface PhysicsTables {
  readonly bodies: Bodies
  readonly materials: Materials
  /** That of the mover whose contact is being answered. */
  readonly manifold: Manifold
  /** The colliders that each mover is passing through. A pair is not reported again until it has parted. */
  readonly disabledPairs: PairCache
  readonly budget: Budget
  readonly impacts: Impacts
  readonly hits: HitLog
  readonly preSolve: PreSolve | undefined
}

/** Contacts between two movers. */
interface MoverStage extends Collector {
  /** Whether movers of every shape take part. */
  readonly hasAll: boolean
  /** Finds the pairs, and answers those in lasting contact. */
  solve(): void
  predictAll(): void
  predict(mover: Entity): void
  /** Answers an impact that it booked. False if the two turn out not to touch. */
  respond(mover: Entity, partner: Entity): boolean
}

interface CharacterStage extends CharacterResponse {
  /** Gives each its true velocity. */
  plan(): void
  predictAll(): void
  predict(mover: Entity): void
  finish(): void
}

/** What `Rotation` adds. */
export interface TurningStage {
  readonly solids: TurningShapes
  readonly hopping: { lift(mover: Entity): void }
  /** Says how each entity turns in this step. */
  plan(): void
  turnMovers(): void
  /** Puts a mover back as it was before it turned. False if it has not. */
  takeBack(mover: Entity): boolean
  finish(): void
}

/** Takes some entities where something other than their own velocity says. */
export interface SteeringStage {
  /** Sets their velocities, before anything is gathered. */
  steer(): void
  /** Puts them exactly in place, once the step has been written back. */
  finish(): void
}

/** What the listed systems have brought. Nothing depends on the order of a list here, unless it says so. */
export interface Stages extends Extensions {
  readonly colliders: ColliderSource[]
  forces?: { apply(): void; finish(): void }
  movers?: MoverStage
  turning?: TurningStage
  characters?: CharacterStage
  /** These alone have an order: tweens, and then attachments. */
  readonly steering: SteeringStage[]
  /** Each runs once the forces are on, before anything moves. */
  readonly before: (() => void)[]
  /** Fills in components once the step has been written back, before anything is sent. */
  report?: () => void
  /** Each runs once the step has been written back. */
  readonly after: ((changed: readonly Entity[]) => void)[]
}

/** A system that `movement` runs: a kind of contact, or a force. Its place in the list changes nothing. */
export interface ContactSystem extends OtherSystem {
  readonly kind: 'contact'
  /** Whether it makes movers of every shape collide, which leaves a system for balls nothing to do. */
  readonly pairsAllMovers?: boolean
  readonly install: (world: World, tables: PhysicsTables, stages: Stages) => void
}

/** Any other system that has a stage, or a component that installs its own when a world first meets it. */
export type PhysicsTraits = Partial<Pick<ContactSystem, 'install'>>
