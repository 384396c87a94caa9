declare function structuredClone<Data>(data: Data): Data

/** A deep copy of plain data. `what` names it if it is not that. */
export function copyOf<Data>(data: Data, what: string): Data {
  try {
    checkNoMethods(data, new Set())
    return structuredClone(data)
  } catch (cause) {
    throw new Error(`${what} must be plain data: ${(cause as Error).message}`, { cause })
  }
}

/** A copy of a class's instance would lose its methods without a word. */
function checkNoMethods(data: unknown, seen: Set<object>): void {
  if (typeof data !== 'object' || !data || seen.has(data) || ArrayBuffer.isView(data)) return
  seen.add(data)
  const kind = Object.getPrototypeOf(data)
  const isInstance = kind && Object.getPrototypeOf(kind) && Object.prototype.toString.call(data) === '[object Object]'
  if (isInstance && Object.getOwnPropertyNames(kind).length > 1)
    throw new Error(`a ${kind.constructor.name} has methods.`)
  for (const part of data instanceof Map || data instanceof Set ? data : Object.values(data)) checkNoMethods(part, seen)
}
