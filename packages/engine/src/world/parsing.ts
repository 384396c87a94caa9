// Valibot schemas and parsing for data from outside: sheets, tiles, maps, saves and network messages.

import * as v from 'valibot'

export const count = v.pipe(v.number(), v.integer(), v.minValue(0))

export function positiveCount(): v.GenericSchema<number> {
  return v.pipe(count, v.minValue(1))
}

export function finiteNumber(): v.GenericSchema<number> {
  return v.pipe(v.number(), v.finite())
}

export function positiveNumber(): v.GenericSchema<number> {
  return v.pipe(finiteNumber(), v.gtValue(0))
}

/** The data as the schema gives it, or an error that says where it differs. */
export function parsed<Schema extends v.GenericSchema>(schema: Schema, data: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data, { abortEarly: true })
  if (result.success) return result.output
  const [issue] = result.issues
  const path = v.getDotPath(issue)
  if (issue.expected === 'never') throw new Error(`It has the unknown field ${path}.`)
  throw new Error(
    path && issue.input === undefined ? `It lacks ${path}.` : `${path ? `At ${path}: ` : ''}${issue.message}.`,
  )
}

/** As `count`, with an upper limit. */
export function boundedCount(most = Number.MAX_SAFE_INTEGER) {
  return v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most))
}
