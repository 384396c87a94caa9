type Numbers = Float64Array | Int32Array | Uint8Array

/** The array itself if it is long enough, or else a longer copy with room to spare. */
export function lengthened<Array extends Numbers>(array: Array, length: number): Array {
  if (array.length >= length) return array
  const Same = array.constructor as new (length: number) => Array
  const longer = new Same(Math.ceil(Math.max(length * 1.05, array.length * 1.3)))
  longer.set(array)
  return longer
}

/** The first `count` numbers of `source`, copied into `target` if that is long enough. */
export function copied(
  target: Float64Array<ArrayBuffer>,
  source: Float64Array,
  count: number,
): Float64Array<ArrayBuffer> {
  const copy = lengthened(target, count)
  copy.set(source.subarray(0, count))
  return copy
}
