import * as v from 'valibot'
import { NO_TINT } from '../../drawing/style.ts'
import { isRecord } from '../../world/arguments.ts'
import { parsed } from '../../world/parsing.ts'
import { shown } from '../../world/wording.ts'
import { resolved } from '../files.ts'
import { type Properties, sortedProperties } from '../game-map.ts'
import { propertySchema, type RawProperty } from './schema.ts'

/** `path` is that of the file that they are in. */
export function propertiesOf(list: readonly RawProperty[], path: string): Properties {
  return sortedProperties(list.map((property) => [property.name, plainValue(property, path)]))
}

function plainValue({ name, type, value }: RawProperty, path: string): unknown {
  const members = (): RawProperty[] => parsed(v.array(propertySchema()), value)
  if (type === 'list') return members().map((item) => plainValue(item, path))
  if (type === 'class') return Array.isArray(value) ? propertiesOf(members(), path) : sortedThrough(value ?? {})
  if (type === 'object') return value ? { $ref: `${value}` } : null
  if (type === 'color') return value ? cssColor(`${value}`) : null
  if (type === 'file') return value ? resolved(`${value}`, path) : ''
  if (/^(int|float)$/.test(type) && !Number.isFinite(value))
    throw new Error(`The property ${shown(name)} is ${shown(value)}, but must be a number.`)
  return value ?? null
}

function sortedThrough(value: unknown): unknown {
  if (!isRecord(value)) return value
  return sortedProperties(Object.entries(value).map(([name, member]) => [name, sortedThrough(member)]))
}

/** The later ones win. A class has only the members that were set, so those add up too. */
export function merged(...all: readonly (Properties | undefined)[]): Properties {
  const values = new Map<string, unknown>()
  for (const [name, value] of all.flatMap((properties) => Object.entries(properties ?? {}))) {
    const former = values.get(name)
    values.set(name, isRecord(former) && isRecord(value) ? merged(former, value) : value)
  }
  return sortedProperties([...values])
}

/** Tiled puts alpha first, and CSS last. */
export function cssColor(color: string): string {
  const digits = color.replace('#', '').toLowerCase()
  const alpha = digits.slice(0, -6)
  return `#${digits.slice(-6)}${alpha === 'ff' ? '' : alpha}`
}

/** One tint inside another. */
export function tinted(outer: string, inner: string | undefined): string {
  if (!inner) return outer
  if (outer === NO_TINT) return cssColor(inner)
  const channel = (color: string, at: number): number => Number.parseInt(color.slice(at, at + 2) || 'ff', 16)
  const product = (at: number): number => Math.round((channel(outer, at) * channel(cssColor(inner), at)) / 255)
  return `#${[1, 3, 5, 7].map((at) => product(at).toString(16).padStart(2, '0')).join('')}`
}
