import { isLazyArray } from './lazy-array.ts'

declare function structuredClone<Data>(data: Data): Data

/** A deep copy of plain data. `what` names it if it is not that. */
export function copyOf<Data>(data: Data, what: string): Data {
  try {
    const holder = [data]
    makePlain(holder, new Set())
    return structuredClone(holder[0])
  } catch (cause) {
    throw new Error(`${what} must be plain data: ${(cause as Error).message}`, { cause })
  }
}

/** Refuses a class's instance, whose copy would lose its methods without a word, and fills any lazy array. */
function makePlain(data: unknown, seen: Set<object>): void {
  if (typeof data !== 'object' || !data || seen.has(data) || ArrayBuffer.isView(data)) return
  seen.add(data)
  const kind = Object.getPrototypeOf(data)
  const isInstance = kind && Object.getPrototypeOf(kind) && Object.prototype.toString.call(data) === '[object Object]'
  if (isInstance && Object.getOwnPropertyNames(kind).length > 1)
    throw new Error(`a ${kind.constructor.name} has methods.`)
  if (data instanceof Map) for (const [key, part] of data) if (isLazyArray(part)) data.set(key, [...part])
  const parts = data instanceof Map || data instanceof Set ? [...data] : Object.values(data)
  parts.forEach((part, index) => {
    if (typeof part !== 'object') return
    if (isLazyArray(part)) Reflect.set(data, Object.keys(data)[index], [...part])
    else makePlain(part, seen)
  })
}
