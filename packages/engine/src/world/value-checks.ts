import { type AnyComponent, copyOfCell, type Filled, kindOf } from './component.ts'
import type { Entity } from './entity.ts'
import { listed, shown } from './wording.ts'

export function checkValues(component: AnyComponent, values: Filled['values'], entity: Entity): void {
  const { name, defaults } = component
  if (typeof values !== 'object') {
    throw new Error(`${name} takes an object, not ${shown(values)}. Its fields: ${listed(Object.keys(defaults))}.`)
  }
  for (const field in values) {
    const value = values[field]
    // Nearly every value is settled by this.
    if (typeof value === 'number' && typeof defaults[field] === 'number' && value >= 0 && value < Infinity) continue
    if (!Object.hasOwn(defaults, field)) {
      throw new Error(`${name} has no field "${field}". Its fields: ${listed(Object.keys(defaults))}.`)
    }
    const fault = value === undefined ? undefined : faultIn(component, field, value)
    if (fault) throw new Error(`${name}.${field} of entity ${entity} ${fault}.`)
    if (Array.isArray(value)) copyOfCell(value, component, field)
  }
}

/** What is wrong with a value for a field, as the end of a sentence. */
export function faultIn(component: AnyComponent, field: string, value: unknown): string | undefined {
  const kind = kindOf(component.defaults[field])
  if (kind === 'ref') return Number.isInteger(value) ? undefined : `is ${shown(value)}, but must be an entity`
  if (kind === 'array') {
    if (!Array.isArray(value)) return `is ${shown(value)}, but must be an array`
    const bad = value.find((item) => Number.isNaN(item) || typeof item === 'function')
    return bad === undefined
      ? component.faultInArray?.(value)
      : `holds ${shown(bad)}, but must be plain data with no NaN`
  }
  if (typeof value !== kind) return `is ${shown(value)}, but must be a ${kind}`
  if (typeof value !== 'number') return undefined
  if (!Number.isFinite(value)) return `is ${value}, but must be a finite number`
  return value < 0 && component.rules.nonNegative?.includes(field) ? `is ${value}, but must not be negative` : undefined
}
