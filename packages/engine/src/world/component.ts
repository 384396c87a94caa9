import { checked, checkedOptions, LIST, OBJECT, oneOf, TEXT } from './arguments.ts'
import { copyOf } from './copy.ts'
import type { Entity } from './entity.ts'
import { shown } from './wording.ts'

/** The default of a field that holds an entity. Made by `ref()`. */
export interface Ref {
  readonly holds: 'entity'
}

export type Fields = Record<string, number | string | boolean | Ref | readonly unknown[]>

export type FieldKind = 'number' | 'string' | 'boolean' | 'ref' | 'array'

type Value<Default> = Default extends Ref
  ? Entity | undefined
  : Default extends boolean
    ? boolean
    : Default extends readonly never[]
      ? unknown[]
      : Default

type Column<Default> = [Default] extends [number]
  ? Float64Array & Record<Entity, Default>
  : [Default] extends [Ref]
    ? Record<Entity, Entity | undefined>
    : Value<Default>[] & Record<Entity, Value<Default>>

/** One world's columns for a component, indexed by entity. */
export type Store<F extends Fields> = { readonly [Field in keyof F]: Column<F[Field]> }

/** The same, to read only. */
export type ReadonlyStore<F extends Fields> = {
  readonly [Field in keyof F]: Readonly<
    ArrayLike<Readonly<Value<F[Field]>>> & Record<Entity, Readonly<Value<F[Field]>>>
  >
}

/** One entity's fields. */
export type Values<F extends Fields> = { -readonly [Field in keyof F]: Value<F[Field]> }

/** A component with values, ready for `spawn` or `add`. */
export interface Filled {
  readonly component: AnyComponent
  readonly values: Readonly<Record<string, unknown>>
}

/** What `spawn` and `add` take: `Position({ x: 1 })`, or a bare `Position` for its defaults. */
export type Part = AnyComponent | Filled

/** What a component's entities must keep to. */
interface ComponentRules {
  /** Components that they must also have. */
  readonly needs?: readonly AnyComponent[]
  /** Components that they must not have. */
  readonly excludes?: readonly AnyComponent[]
  /** The fields that must not be below zero. */
  readonly nonNegative?: readonly string[]
  /** The name of the system that they need. In development, a game that lacks it is warned. */
  readonly system?: string
}

/** A component whose fields do not matter to the code that takes it. */
export interface AnyComponent {
  readonly name: string
  readonly id: number
  readonly defaults: Fields
  readonly rules: ComponentRules
  /** Counts up with each declaration, so that after a hot reload the newer of two is known. */
  readonly declaredAt: number
  /** The engine's own upkeep of a component that needs no system. It runs at the end of each step. */
  readonly afterStep?: (world: object) => void
  /** The engine's own check of an array field: what is wrong with it, as the end of a sentence. */
  readonly faultInArray?: (items: readonly unknown[]) => string | undefined
}

/** A kind of data that entities can have. Call it to give values to some of its fields. */
export interface Component<F extends Fields> extends AnyComponent {
  (values: Partial<Values<F>>): Filled
  readonly defaults: F
}

const REF: Ref = { holds: 'entity' }

/** Declares a field that holds an entity, and reads as `undefined` once that entity has died. */
export function ref(): Ref {
  return REF
}

// bitECS tells components apart by identity, so a declaration that runs twice must give the same object.
const declared = new Map<string, AnyComponent>()
let nextId = 0
let serial = 0

/** Declares a component. The defaults give its fields and their types; without fields it is a tag. */
export function component<F extends Fields = Record<never, never>>(
  name: string,
  defaults: F = {} as F,
  rules: ComponentRules = {},
): Component<F> {
  if (typeof name !== 'string' || name === '') throw new Error(`A component needs a name, but got ${shown(name)}.`)
  checked(`The second argument of component ${shown(name)}`, defaults, OBJECT)
  checkedOptions(`component ${shown(name)}`, rules, { needs: LIST, excludes: LIST, nonNegative: LIST, system: TEXT })
  for (const field of rules.nonNegative ?? [])
    checked(`A nonNegative field of ${name}`, field, oneOf(Object.keys(defaults)))
  for (const [field, value] of Object.entries(defaults)) checkDefault(name, field, value)

  const signature = JSON.stringify([name, defaults])
  const created = declared.get(signature) ?? createComponent(name, defaults)
  declared.set(signature, created)
  return Object.assign(created, { rules, declaredAt: ++serial }) as Component<F>
}

/** The best guess at a component that a snapshot names: one with its fields, the latest of its name, or a stand-in. */
export function declaredLike(name: string, defaults: Fields): AnyComponent {
  const namesakes = [...declared.values()]
    .filter((each) => each.name === name)
    .sort((a, b) => b.declaredAt - a.declaredAt)
  const same = declared.get(JSON.stringify([name, defaults]))
  return same ?? namesakes[0] ?? createComponent(name, defaults)
}

function createComponent(name: string, defaults: Fields): AnyComponent {
  const fill = (values: Filled['values']): Filled => ({ component: created, values })
  Object.defineProperty(fill, 'name', { value: name })
  const created: AnyComponent = Object.assign(fill, { id: nextId++, defaults, rules: {}, declaredAt: 0 })
  // In plain bitECS a component holds its own columns, so that is where people look first.
  for (const field of Object.keys(defaults).filter((field) => !(field in created))) {
    Object.defineProperty(created, field, {
      get() {
        throw new Error(`Each world has its own columns. Use world.store(${name}).${field}.`)
      },
    })
  }
  return created
}

/** A field whose name starts with "#" is the engine's own. Hashes and the inspector skip it. */
export function isInternalField(field: string): boolean {
  return field.startsWith('#')
}

export function isComponent(value: unknown): value is AnyComponent {
  return typeof value === 'function' && 'defaults' in value
}

export function filledOf(part: Part): Filled {
  return isComponent(part) ? { component: part, values: {} } : part
}

export function kindOf(fallback: Fields[string] | undefined): FieldKind {
  return Array.isArray(fallback) ? 'array' : typeof fallback === 'object' ? 'ref' : (typeof fallback as FieldKind)
}

/**
 * A deep copy of an array field's value. One of the engine's own is shared instead, and frozen to tell its writer so.
 */
export function copyOfCell(cell: unknown, { name }: { readonly name: string }, field: string): unknown {
  if (isInternalField(field)) return Object.freeze(cell)
  const isFlat = Array.isArray(cell) && !cell.some((item) => item instanceof Object)
  return isFlat ? cell.slice() : copyOf(cell, `${name}.${field}`)
}

function checkDefault(name: string, field: string, value: unknown): void {
  if (Array.isArray(value)) copyOfCell(value, { name }, field)
  else if (!(value === REF || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value))) {
    throw new Error(
      `The default of ${name}.${field} is ${shown(value)}. Use a finite number, a string, a boolean, an array or ref().`,
    )
  }
}
