import { ANYTHING, checked, checkedOptions, FUNCTION, OBJECT, TEXT } from '../world/arguments.ts'
import { shown } from '../world/wording.ts'

export interface StoreOptions<Data> {
  /** A whole number. Raise it when a field changes its meaning or its kind; a new field needs nothing. */
  readonly version: number
  /** Every field, with its value at first. JSON data only. */
  readonly defaults: Data
  /** Turns the data of an older version into this one's. By default it is taken as it is. */
  readonly migrate?: (data: Record<string, unknown>, version: number) => Partial<Data>
}

/** Scores and settings that last from visit to visit. */
export interface LocalStore<Data> {
  /** A copy of the data as it is now, which another tab may have changed. */
  readonly get: () => Data
  /** Changes some fields. False if the browser would not keep them, in which case they last until the page closes. */
  readonly set: (changes: Partial<Data>) => boolean
}

/** Rubbish under a key is left alone, and the next of this many keys is used. */
const MOST_KEYS = 8

/** Keeps a game's data in `localStorage`, as `{ version, data }` under `carom:<name>`. It never throws for the browser's sake. */
export function localStore<Data extends object>(name: string, options: StoreOptions<Data>): LocalStore<Data> {
  const { version, defaults } = checkedOptions('localStore', options, {
    version: ANYTHING,
    defaults: OBJECT,
    migrate: FUNCTION,
  })
  checked("The store's name", name, TEXT)
  if (!Number.isSafeInteger(version))
    throw new Error(`The store's version must be a whole number, but is ${shown(version)}.`)
  checkChanges(defaults, defaults)
  let unsaved: Partial<Data> = {}
  /** What was stored in each unsaved field's place, as JSON. */
  const displaced = new Map<string, string | undefined>()
  let hasComplained = false

  /** With no key, there is nowhere that it would be safe to save. */
  const find = (): { key?: string; data: object } => {
    const found = lookUp(name)
    if (!found?.stored) return { key: found?.key, data: {} }
    try {
      return { key: found.key, data: current(found.stored, options) }
    } catch (error) {
      if (!hasComplained) console.warn(`The store "${name}" is left as it is, and nothing will be saved. ${error}`)
      hasComplained = true
      return { data: {} }
    }
  }

  /** A change that could not be saved gives way to one that another tab has saved since. */
  const findLatest = (): ReturnType<typeof find> => {
    const found = find()
    for (const field of Object.keys(unsaved)) {
      if (JSON.stringify(Reflect.get(found.data, field)) !== displaced.get(field))
        Reflect.deleteProperty(unsaved, field)
    }
    return found
  }

  return {
    get: () => structuredClone(withDefaults({ ...findLatest().data, ...unsaved }, defaults) as Data),
    set(changes) {
      checked('What set was given', changes, OBJECT)
      const { key, data } = findLatest()
      // `get` gives fields that the defaults no longer have, so those may come back.
      checkChanges(changes, { ...data, ...defaults })
      unsaved = { ...unsaved, ...structuredClone(changes) }
      const isSaved = key !== undefined && write(key, { version, data: { ...data, ...unsaved } })
      if (isSaved) unsaved = {}
      for (const field of Object.keys(unsaved)) displaced.set(field, JSON.stringify(Reflect.get(data, field)))
      return isSaved
    },
  }
}

interface Stored {
  readonly version: number
  readonly data: Record<string, unknown>
}

function write(key: string, stored: Stored): boolean {
  try {
    localStorage.setItem(key, JSON.stringify(stored))
    return true
  } catch {
    return false
  }
}

/** The first key that is empty or holds a store. None if the browser forbids storage here. */
function lookUp(name: string): { key: string; stored?: Stored } | undefined {
  for (let spare = 0; spare < MOST_KEYS; spare++) {
    const key = `carom${spare || ''}:${name}`
    try {
      const text = localStorage.getItem(key)
      const stored: Stored = JSON.parse(text ?? 'null')
      if (text === null) return { key }
      if (Number.isInteger(stored?.version) && kindOf(stored.data) === 'object') return { key, stored }
    } catch (error) {
      if (!(error instanceof SyntaxError)) return undefined
    }
  }
  return undefined
}

/** Throws for data that this code cannot use, but that other code may. */
function current<Data extends object>(stored: Stored, { version, defaults, migrate }: StoreOptions<Data>): object {
  if (stored.version > version) throw new Error(`It is from version ${stored.version}.`)
  const migrated = stored.version < version && migrate ? migrate(stored.data, stored.version) : stored.data
  const data = Object.fromEntries(Object.entries(migrated).filter(([, value]) => value !== undefined))
  const misfit = misfitIn(data, defaults)
  if (misfit !== undefined) throw new Error(`Its "${misfit}" is not of the default's kind.`)
  return data
}

function withDefaults(data: unknown, defaults: unknown): unknown {
  if (kindOf(data) !== 'object' || kindOf(defaults) !== 'object') return data === undefined ? defaults : data
  const filled = Object.entries(defaults as object).map(([field, fallback]) => [
    field,
    withDefaults(Reflect.get(data as object, field), fallback),
  ])
  return { ...(data as object), ...Object.fromEntries(filled) }
}

/** Refuses what would not come back as it went in. */
function checkChanges(changes: object, defaults: object): void {
  const misfit = Object.keys(changes).find((field) => !Object.hasOwn(defaults, field)) ?? misfitIn(changes, defaults)
  if (misfit !== undefined) throw new Error(`Cannot store "${misfit}": the defaults have no such field of that kind.`)
  for (const [field, value] of Object.entries(changes)) {
    if (!isJson(value)) throw new Error(`Cannot store "${field}": it is ${shown(value)}, which is not all JSON data.`)
  }
}

/** A field whose default is null may hold anything. */
function misfitIn(data: object, defaults: object): string | undefined {
  const given = new Map(Object.entries(data))
  return Object.entries(defaults).find(
    ([field, fallback]) => given.has(field) && fallback !== null && kindOf(given.get(field)) !== kindOf(fallback),
  )?.[0]
}

function isJson(value: unknown): boolean {
  if (typeof value !== 'object')
    return typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value)
  if (value === null) return true
  if (Array.isArray(value)) return Array.from(value).every(isJson)
  return (
    Object.getPrototypeOf(value) === Object.prototype &&
    Object.values(value).every((part) => part === undefined || isJson(part))
  )
}

function kindOf(value: unknown): string {
  return value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value
}
