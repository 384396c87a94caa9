declare function structuredClone<Data>(data: Data): Data

/** A deep copy of plain data. `what` names it if it is not that. */
export function copyOf<Data>(data: Data, what: string): Data {
  try {
    return structuredClone(data)
  } catch (cause) {
    throw new Error(`${what} must be plain data: ${(cause as Error).message}`, { cause })
  }
}
