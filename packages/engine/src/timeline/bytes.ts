import { isInternalField } from '../world/component.ts'

/** What snapshots share, such as the chunks of a tile layer, counts only for the first that has it. */
const shared = new WeakSet<object>()

/**
 * About how much memory some data holds, erring on the high side. The figures are V8's without pointer compression: 8
 * bytes a slot, 16 more for a fractional number in an object, and room to spare in a copied object or a grown array.
 */
export function bytesOf(data: unknown, seen = new WeakSet<object>()): number {
  if (typeof data === 'string') return 24 + 2 * data.length
  if (typeof data !== 'object' || data === null) return 0
  if (seen.has(data)) return 0
  seen.add(data)
  if (data instanceof ArrayBuffer || ArrayBuffer.isView(data)) return 200 + data.byteLength

  let bytes = 64
  if (Array.isArray(data)) {
    // A column of strings holds one string many times over.
    for (let at = 0; at < data.length; at++) bytes += data[at] === data[at - 1] ? 12 : 12 + bytesOf(data[at], seen)
  } else if (data instanceof Map || data instanceof Set) {
    for (const [key, value] of data.entries()) bytes += 64 + bytesOf(key, seen) + bytesOf(value, seen)
  } else {
    for (const key in data) bytes += 32 + bytesOf(data[key as keyof object], isInternalField(key) ? shared : seen)
  }
  return bytes
}
