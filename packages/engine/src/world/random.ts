import { checked, FINITE, LIST, type Rule } from './arguments.ts'
import { isWorld } from './kernel.ts'
import { shown } from './wording.ts'
import type { World } from './world.ts'

const WHOLE: Rule = { wanted: 'a whole number', accepts: Number.isSafeInteger }

/** A seeded random number, from `least` up to but not including `most`. */
export function randomBetween(world: World, least: number, most: number): number {
  checkRange('randomBetween', world, least, most, FINITE)
  return least + world.random() * (most - least)
}

/** A seeded random whole number, from `least` to `most`. Both can come up. */
export function randomInt(world: World, least: number, most: number): number {
  checkRange('randomInt', world, least, most, WHOLE)
  return least + Math.floor(world.random() * (most - least + 1))
}

/** One of a list's items, at random. An empty list is an error. */
export function pick<Item>(world: World, items: readonly Item[]): Item {
  checkWorld(world)
  if (checked('What pick was given', items, LIST).length === 0) throw new Error('Cannot pick from an empty list.')
  return items[randomInt(world, 0, items.length - 1)]
}

/** A copy of a list in a random order, any as likely as another. */
export function shuffled<Item>(world: World, items: readonly Item[]): Item[] {
  checkWorld(world)
  const copy = [...checked('What shuffled was given', items, LIST)]
  // Fisher and Yates.
  for (let last = copy.length - 1; last > 0; last--) {
    const other = Math.floor(world.random() * (last + 1))
    const item = copy[other]
    copy[other] = copy[last]
    copy[last] = item
  }
  return copy
}

function checkRange(taker: string, world: World, least: number, most: number, rule: Rule): void {
  checkWorld(world)
  if (rule.accepts(least) && rule.accepts(most) && least <= most) return
  for (const end of [least, most]) checked(`An end of the range of ${taker}`, end, rule)
  throw new Error(`${taker} takes the least number first, but got ${least} and then ${most}.`)
}

/** The world is easily left out, and then the next argument would be blamed. */
function checkWorld(world: World): void {
  if (!isWorld(world)) throw new Error(`A random draw takes the world first, but got ${shown(world)}.`)
}
