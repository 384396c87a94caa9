import { SequencePlayer } from '../sequences/player.ts'
import type { Script } from '../sequences/script.ts'
import type { Sequence } from '../sequences/sequence.ts'
import { isWorld, kernelOf } from '../world/kernel.ts'
import { perWorld } from '../world/per-world.ts'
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
      new SequencePlayer(world, storage.table(component), scripts[index]).play()
    })
  }
  const attach = (world: World): void => {
    for (const [index, component] of given.entries()) adopt(world, component.name, scripts[index])
  }
  return named('sequences', run, { serves: given, attach })
}

/** The script that each of a world's sequences has been playing, by name. */
const scriptsOf = perWorld(() => new Map<string, Script>())

/** After a reload, keeps each entity at the step that it had reached. */
function adopt(world: World, name: string, script: Script): void {
  const former = scriptsOf(world).get(name)
  const table = kernelOf(world).storage.tables.named(name)
  scriptsOf(world).set(name, script)
  if (!former || !table) return
  const moved = script.stopsLike(former)
  const stops = table.store.stop as Float64Array
  for (const e of world.query(table.component)) stops[e] = moved[stops[e]] ?? stops[e]
}
