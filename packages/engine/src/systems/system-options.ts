import { checkedOptions, checkNoMore, type OptionRules } from '../world/arguments.ts'
import { isWorld } from '../world/kernel.ts'

/** A maker of systems that was listed without its call gets the world as its options. That has an error of its own. */
export function checkedSystemOptions<Options extends object>(
  taker: string,
  options: Options,
  rules: NoInfer<OptionRules<Options>>,
): Options {
  return isWorld(options) ? options : checkedOptions(taker, options, rules)
}

export function checkNoOptions(taker: string, given: readonly object[]): void {
  if (!isWorld(given[0])) checkNoMore(`${taker}()`, 'no options', given)
}
