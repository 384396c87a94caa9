type Numbers = Float64Array | Float32Array | Int32Array | Uint16Array | Uint8Array

/** The array itself if it is long enough, or else a longer copy with room to spare. */
export function lengthened<Array extends Numbers>(array: Array, length: number): Array {
  if (array.length >= length) return array
  const Same = array.constructor as new (length: number) => Array
  const longer = new Same(Math.ceil(Math.max(length * 1.05, array.length * 1.3)))
  longer.set(array)
  return longer
}

/** Lengthens every typed array of a table whose columns have one number for each row. */
export function lengthenColumns(table: object, rows: number): void {
  for (const [name, column] of Object.entries(table)) {
    if (ArrayBuffer.isView(column)) Reflect.set(table, name, lengthened(column as Numbers, rows))
  }
}

/** One NaN or infinity among the numbers shows in their sum. */
export function sumOf(column: Float64Array, from: number, to: number): number {
  let sum = 0
  let at = from
  // Unrolling by four makes it twice as quick.
  for (; at + 3 < to; at += 4) sum += column[at] + column[at + 1] + (column[at + 2] + column[at + 3])
  for (; at < to; at++) sum += column[at]
  return sum
}

/** Moves the 1s in a column from the rows in one list to those in another. */
export function moveFlags(flags: Uint8Array, former: readonly number[], rows: readonly number[]): void {
  if (rows === former) return
  for (const row of former) flags[row] = 0
  for (const row of rows) flags[row] = 1
}

/** Filters a list in place, which makes no garbage. */
export function retain(ids: number[], keeps: (id: number) => boolean): void {
  let count = 0
  for (let at = 0; at < ids.length; at++) if (keeps(ids[at])) ids[count++] = ids[at]
  if (count < ids.length) ids.length = count
}

/** A list that keeps its memory. Set `count` to 0 to use it again. */
export class IdList {
  count = 0
  ids = new Int32Array(0)

  get all(): Int32Array {
    return this.ids.subarray(0, this.count)
  }

  add(id: number): void {
    if (this.count === this.ids.length) this.ids = lengthened(this.ids, this.count + 64)
    this.ids[this.count++] = id
  }
}
