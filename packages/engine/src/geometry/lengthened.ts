type Numbers = Float64Array | Int32Array | Uint8Array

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
