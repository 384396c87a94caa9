// Plain JavaScript has no compiler to catch a misspelt option or a value of the wrong kind, so public calls check here.
import { listed, shown } from './wording.ts'

/** What a value must be. `wanted` ends the sentence "It must be...". */
export interface Rule {
  readonly wanted: string
  readonly accepts: (value: unknown) => boolean
}

/** A rule for every option. One that is left out or `undefined` is not checked. */
export type OptionRules<Options> = { readonly [Name in keyof Required<Options>]: Rule }

/** For a value that is checked where it is used. */
export const ANYTHING: Rule = { wanted: '', accepts: () => true }
export const NUMBER: Rule = {
  wanted: 'a number',
  accepts: (value) => typeof value === 'number' && !Number.isNaN(value),
}
export const FINITE: Rule = { wanted: 'a finite number', accepts: Number.isFinite }
export const TEXT: Rule = { wanted: 'a string', accepts: (value) => typeof value === 'string' }
export const FLAG: Rule = { wanted: 'true or false', accepts: (value) => typeof value === 'boolean' }
export const FUNCTION: Rule = { wanted: 'a function', accepts: (value) => typeof value === 'function' }
export const LIST: Rule = { wanted: 'a list', accepts: Array.isArray }
export const OBJECT: Rule = { wanted: 'an object', accepts: isRecord }
/** A wall's `Hit` has no `other`, and that may be passed on. */
export const ENTITY: Rule = { wanted: 'one entity', accepts: (value) => Number.isInteger(value ?? 0) }

export function between(least: number, most: number): Rule {
  return {
    wanted: most === Number.POSITIVE_INFINITY ? `${least} or more` : `from ${least} to ${most}`,
    accepts: (value) => typeof value === 'number' && value >= least && value <= most,
  }
}

export function wholeNumber(least: number, most: number): Rule {
  const { wanted, accepts } = between(least, most)
  return { wanted: `a whole number, ${wanted}`, accepts: (value) => Number.isInteger(value) && accepts(value) }
}

export function oneOf(names: readonly string[]): Rule {
  return { wanted: `one of ${listed(names)}`, accepts: (value) => names.includes(value as string) }
}

/** `subject` starts the error's sentence. */
export function checked<Value>(subject: string, value: Value, { wanted, accepts }: Rule): Value {
  if (accepts(value)) return value
  throw new Error(`${subject} is ${shown(value)}, but must be ${wanted}.`)
}

/** Refuses further arguments of a `kind` that the caller must have meant. Others come along in a `forEach`. */
export function checkNoMore(taker: string, takes: string, more: readonly unknown[], kind = typeof more[0]): void {
  if (more.length === 0 || more.some((value) => typeof value !== kind)) return
  throw new Error(`${taker} takes ${takes}, but also got ${more.map(shown).join(', ')}.`)
}

/** `ignored` names fields that may come along without being options. */
export function checkedOptions<Options extends object>(
  taker: string,
  options: Options,
  rules: NoInfer<OptionRules<Options>>,
  ignored?: readonly string[],
): Options {
  if (!isRecord(options)) refuseOption(taker, rules, options)
  for (const name in options) {
    const rule = (rules as Partial<Record<string, Rule>>)[name]
    if (rule === ANYTHING) continue
    if (!rule?.accepts) {
      if (!ignored?.includes(name)) refuseOption(taker, rules, name)
    } else if (options[name] !== undefined && !rule.accepts(options[name])) checked(`The ${name}`, options[name], rule)
  }
  return options
}

function refuseOption(taker: string, rules: object, stray: unknown): never {
  throw new Error(`${taker} takes an object of options, out of ${listed(Object.keys(rules))}, but got ${shown(stray)}.`)
}

/** What the engine's own points carry besides `x` and `y`, so that the pointer or a hit can be given as a place. */
export const POINT_EXTRAS = [
  ...['screenX', 'screenY', 'moved'],
  ...['entity', 'other', 'tile', 'normalX', 'normalY', 'fraction', 'distance'],
  ...['column', 'row', 'key', 'name', 'solid', 'oneWay', 'hitArea', 'properties'],
  ...['time', 'response', 'damage', 'velocityX', 'velocityY'],
]

export function isRecord(value: unknown): value is Record<string, unknown> {
  // The first test is the quick one, and settles it for every literal.
  return value?.constructor === Object || Object.prototype.toString.call(value) === '[object Object]'
}
