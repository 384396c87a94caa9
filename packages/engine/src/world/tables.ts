import { type AnyComponent, declaredLike, isComponent } from './component.ts'
import type { EntitySet } from './entity-set.ts'
import { Table, type TableData } from './table.ts'
import { shown } from './wording.ts'

/** Finds each component's table, by name. */
export class Tables {
  readonly all: Table[] = []
  /** The length of every column that is in use. */
  private capacity = 0
  private byId: (Table | undefined)[] = []
  /** The tables that a snapshot brought, whose component is a guess until the game uses one of that name. */
  private readonly guessed = new Set<Table>()
  private hasReloaded = false

  /** Counts the tables that have been made, or have taken another declaration. */
  version = 0

  /** `onDeclared` is called for each table that is made or redeclared. */
  constructor(
    private readonly living: EntitySet,
    private readonly onDeclared: (table: Table) => void,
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

  /** Makes the tables that a snapshot has and this world lacks. */
  makeFor(saved: readonly TableData[]): void {
    for (const { name, defaults } of saved)
      if (!this.named(name)) this.guessed.add(this.create(declaredLike(name, defaults)))
  }

  private find(component: AnyComponent): Table {
    if (!isComponent(component)) throw new Error(`Expected a component, such as Position, but got ${shown(component)}.`)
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
    const table = new Table(component, this.living)
    table.grow(this.capacity)
    this.all.push(table)
    this.replace(table, component)
    return table
  }

  private replace(table: Table, component: AnyComponent): void {
    table.become(component)
    this.version++
    this.onDeclared(table)
  }
}
