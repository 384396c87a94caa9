import {
  $internal,
  addComponent,
  addEntity,
  createEntityIndex,
  createWorld,
  type InternalWorld,
  observe,
  onAdd,
  onRemove,
  query,
  removeComponent,
  removeEntity,
} from 'bitecs'
import type { AnyComponent } from './component.ts'
import type { Entity } from './entity.ts'
import { type EntitySet, entitiesIn } from './entity-set.ts'
import type { Table } from './table.ts'

/** Calls `start` just before the first use of bitECS on an object, which must then make it a bitECS world. */
export function beforeFirstUse(world: object, start: () => void): void {
  const get = (): unknown => {
    start()
    return (world as InternalWorld)[$internal]
  }
  Object.defineProperty(world, $internal, { configurable: true, get })
}

/**
 * Keeps bitECS's own records of a world in step with the tables, in both directions. That would triple the cost of a
 * spawn, so it begins only when a game first uses plain bitECS on the world.
 */
export class BitecsView {
  private readonly index = createEntityIndex()
  /** For each table, the component that bitECS knows it by, and how to stop listening to that. */
  private readonly followed = new Map<Table, { component: AnyComponent; stops: (() => void)[] }>()
  private isAdmitting = false

  constructor(
    private readonly world: object,
    living: EntitySet,
    despawn: (entity: Entity) => void,
  ) {
    createWorld(world, this.index)
    // bitECS has no hooks for entities. These are the first call that only addEntity makes, and only removeEntity.
    const { notQueries, entitiesWithRelations } = (world as InternalWorld)[$internal]
    notQueries.forEach = (visit) => {
      if (!this.isAdmitting) this.refuseLastAdded()
      this.isAdmitting = false
      Set.prototype.forEach.call(notQueries, visit)
    }
    entitiesWithRelations.has = (entity) => {
      if (living.has(entity)) despawn(entity)
      return Set.prototype.has.call(entitiesWithRelations, entity)
    }
    for (const entity of entitiesIn(living.words)) this.admit(entity)
  }

  admit(entity: Entity): void {
    const { index } = this
    const { dense, sparse, aliveCount } = index
    while (index.maxId < entity) sparse[++index.maxId] = dense.push(index.maxId) - 1

    // bitECS issues whichever id stands just past the living ones in its index, so swap ours in there.
    const displaced = dense[aliveCount]
    dense[sparse[entity]] = displaced
    sparse[displaced] = sparse[entity]
    dense[aliveCount] = entity
    this.isAdmitting = true
    addEntity(this.world)
  }

  expel(entity: Entity): void {
    removeEntity(this.world, entity)
  }

  add(entity: Entity, { component }: Table): void {
    addComponent(this.world, entity, component)
  }

  remove(entity: Entity, { component }: Table): void {
    removeComponent(this.world, entity, component)
  }

  /** Takes in a table that is new, or has a new declaration of its component. */
  follow(table: Table): void {
    const { world } = this
    const { component, members } = table
    const former = this.followed.get(table)
    for (const stop of former?.stops ?? []) stop()
    for (const entity of entitiesIn(members.words)) {
      if (former) removeComponent(world, entity, former.component)
      addComponent(world, entity, component)
    }
    const admit = (entity: Entity): void => {
      if (!members.has(entity)) table.insert(entity, {})
    }
    for (const entity of query(world, [component])) admit(entity)
    const stops = [observe(world, onAdd(component), admit), observe(world, onRemove(component), (e) => table.remove(e))]
    this.followed.set(table, { component, stops })
  }

  /** bitECS has chosen the id by now, by a rule that a restore would not repeat. */
  private refuseLastAdded(): never {
    this.index.aliveCount--
    throw new Error(
      "bitECS's addEntity cannot be used on a Carom world, which hands out its own ids. Use world.spawn().",
    )
  }
}
