import { addComponent, observe, onAdd, onRemove, query, removeComponent } from 'bitecs'
import { type AnyComponent, declaredLike, isComponent } from './component.ts'
import type { Entity } from './entity.ts'
import { entitiesIn } from './entity-set.ts'
import type { Ids } from './ids.ts'
import { Table, type TableData } from './table.ts'
import { shown } from './wording.ts'

const NOBODY = new Int32Array(0)

/** Finds each component's table, by name, and keeps its members in step with bitECS. */
export class Tables {
  readonly all: Table[] = []
  /** The length of every column that is in use. */
  private capacity = 0
  private byId: (Table | undefined)[] = []
  private readonly unfollow = new Map<Table, () => void>()
  /** The tables that a snapshot brought, whose component is a guess until the game uses one of that name. */
  private readonly guessed = new Set<Table>()
  private hasReloaded = false

  constructor(
    private readonly world: object,
    private readonly ids: Ids,
  ) {}

  of(component: AnyComponent): Table {
    return this.byId[component?.id] ?? this.find(component)
  }

  /** Unlike `of`, it makes no table and needs no import of the component. */
  named(name: string): Table | undefined {
    return this.all.find((table) => table.component.name === name)
  }

  /** From now on, components that share a name are versions of one, and the latest declared counts. */
  noteReload(): void {
    this.hasReloaded = true
    this.byId = []
  }

  /** Goes back to earlier declarations of some components. */
  revertTo(components: readonly AnyComponent[]): void {
    this.byId = []
    for (const component of components) {
      const table = this.named(component.name)
      if (table && table.component !== component) this.replace(table, component)
    }
  }

  growTo(length: number): void {
    if (length <= this.capacity) return
    this.capacity = Math.ceil(length * 1.5)
    for (const table of this.all) table.grow(this.capacity)
  }

  load(saved: readonly TableData[], formerHighest: number): void {
    for (const { name, defaults } of saved)
      if (!this.named(name)) this.guessed.add(this.create(declaredLike(name, defaults)))
    const joining: [Entity, AnyComponent][] = []
    for (const table of this.all) {
      const { component, members } = table
      const data = saved.find(({ name }) => name === component.name)
      members.forEachDifference(data?.members ?? NOBODY, (entity, joins) => {
        if (!joins) return removeComponent(this.world, entity, component)
        members.add(entity)
        joining.push([entity, component])
      })
      table.load(data, formerHighest)
    }
    // All values go in first, so that bitECS observers see the whole entity.
    for (const [entity, component] of joining) addComponent(this.world, entity, component)
  }

  private find(component: AnyComponent): Table {
    if (!isComponent(component)) throw new Error(`Expected a component, but got ${shown(component)}.`)
    const table = this.named(component.name) ?? this.create(component)
    const wasGuessed = this.guessed.delete(table)
    if (table.component !== component) {
      if (!wasGuessed && !this.hasReloaded) {
        throw new Error(`Two different components are both named "${component.name}". Rename one of them.`)
      }
      if (wasGuessed || component.declaredAt > table.component.declaredAt) this.replace(table, component)
    }
    this.byId[component.id] = table
    return table
  }

  private create(component: AnyComponent): Table {
    const table = new Table(component, (entity) => this.ids.lifeOf(entity))
    table.grow(this.capacity)
    this.all.push(table)
    this.follow(table)
    return table
  }

  private replace(table: Table, component: AnyComponent): void {
    this.unfollow.get(table)?.()
    for (const entity of entitiesIn(table.members.words)) {
      removeComponent(this.world, entity, table.component)
      addComponent(this.world, entity, component)
    }
    table.become(component)
    this.follow(table)
  }

  /** bitECS owns membership; the table follows it, whichever API makes the change. */
  private follow(table: Table): void {
    const { world } = this
    const { component, members } = table
    const admit = (entity: Entity): void => {
      if (!members.has(entity)) table.insert(entity, {})
    }
    for (const entity of query(world, [component])) admit(entity)
    const stopAdding = observe(world, onAdd(component), admit)
    const stopRemoving = observe(world, onRemove(component), (entity) => members.delete(entity))
    this.unfollow.set(table, () => [stopAdding(), stopRemoving()])
  }
}
