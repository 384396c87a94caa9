import { Player } from '../sequences/player.ts'
import type { Sequence } from '../sequences/sequence.ts'
import { isWorld, kernelOf } from '../world/kernel.ts'
import type { Schema } from '../world/schema.ts'
import { named } from '../world/system-list.ts'
import { shown } from '../world/wording.ts'
import type { System, World } from '../world/world.ts'

/** Plays these sequences, in this order. One that is over is removed, along with its entity if that has nothing else. */
export function sequences<S extends Schema = Schema>(...list: NoInfer<[Sequence<S>, ...Sequence<S>[]]>): System<S> {
  const given = isWorld(list[0]) ? [] : list
  if (list.length === 0 || given.some((each) => !each?.script))
    throw new Error(`sequences takes what sequence(name, ...steps) gave, but got ${shown(list)}.`)
  const twice = given.find(({ name }, index) => given.findIndex((other) => other.name === name) !== index)
  if (twice) throw new Error(`Two sequences are both named "${twice.name}". Rename one of them.`)
  // A reload declares the same components again, and its code counts only once the game has taken it.
  const scripts = given.map(({ script }) => script)
  const run = (world: World): void => {
    const { storage } = kernelOf(world)
    given.forEach((component, index) => {
      new Player(world, storage.table(component), scripts[index]).play()
    })
  }
  return named('sequences', run, { serves: given })
}
