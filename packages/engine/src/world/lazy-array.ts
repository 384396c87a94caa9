const pending = new WeakSet<object>()

/** An array that knows its length, and is filled at the first use of anything else. */
export function lazyArray<Item>(length: number, fill: () => readonly Item[]): readonly Item[] {
  const items: Item[] = []
  let isFilled = false
  const trapFor =
    (trap: 'get') =>
    (...given: Parameters<typeof Reflect.get>): unknown => {
      if (!isFilled && trap === 'get' && given[1] === 'length') return length
      if (!isFilled) for (const item of fill()) items.push(item)
      isFilled = true
      return Reflect[trap](...given)
    }
  const array = new Proxy(items, new Proxy({}, { get: (_, trap) => trapFor(trap as 'get') }))
  pending.add(array)
  return array
}

export function isLazyArray(data: unknown): data is readonly unknown[] {
  return pending.has(data as object)
}
