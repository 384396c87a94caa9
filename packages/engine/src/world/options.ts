import { isWorld } from './kernel.ts'
import { listed, shown } from './wording.ts'

/** Plain JavaScript has no compiler to catch a misspelt option, or a value that is given in place of the options. */
export function checkedOptions<Options extends object>(
  taker: string,
  options: Options,
  known: readonly (keyof Options & string)[],
): Options {
  // A maker of systems that was listed without its call gets the world. That has an error of its own.
  if (isWorld(options)) return options
  const isPlain = Object.prototype.toString.call(options) === '[object Object]'
  const stray = isPlain ? Object.keys(options).find((name) => !known.some((each) => each === name)) : options
  if (isPlain && stray === undefined) return options
  throw new Error(`${taker} takes an object of options, out of ${listed(known)}, but got ${shown(stray)}.`)
}
