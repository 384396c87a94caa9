import { Attached } from '../components/attached.ts'
import { ChildCourses } from '../physics/attachments/child-courses.ts'
import { ChildPaths } from '../physics/attachments/child-paths.ts'
import { Hierarchy } from '../physics/attachments/hierarchy.ts'
import { Offsets } from '../physics/attachments/offsets.ts'
import { Placing } from '../physics/attachments/placing.ts'
import { ShownChildren } from '../physics/attachments/shown-children.ts'
import type { PhysicsTables, PhysicsTraits, Stages } from '../physics/stages.ts'
import { tracesOf } from '../physics/state/traces.ts'
import type { Entity } from '../world/entity.ts'
import { kernelOf } from '../world/kernel.ts'
import { perWorld } from '../world/per-world.ts'
import { flattened, group, type Moment, type UpkeepSystem } from '../world/system-list.ts'
import type { System, World } from '../world/world.ts'
import { checkNoOptions } from './system-options.ts'

const partsOf = perWorld((world) => {
  const kernel = kernelOf(world)
  const hierarchy = new Hierarchy(kernel)
  const offsets = new Offsets(kernel)
  const paths = new ChildPaths(kernel, tracesOf(world), hierarchy, offsets)
  tracesOf(world).attached = new ShownChildren(kernel, tracesOf(world), hierarchy, offsets, paths)
  return { hierarchy, offsets, paths, placing: new Placing(world, hierarchy, offsets) }
})

const ENTRY: UpkeepSystem & PhysicsTraits = {
  kind: 'upkeep',
  name: 'attachments',
  serves: [Attached],
  run: place,
  install,
}

/** Keeps each `Attached` entity with its parent, as every system sees them. Its place in the list changes nothing. */
export function attachments(...none: []): System {
  checkNoOptions('attachments', none)
  return group('attachments', [ENTRY])
}

function place(world: World, moment: Moment): void {
  const kernel = kernelOf(world)
  const { placing } = partsOf(world)
  if (moment === 'setup' || !placing.isStale) return
  // Only the inspector's timing needs its place in the list.
  const index = kernel.around && flattened(kernel.game.systems).indexOf(ENTRY)
  kernel.run({ phase: 'step', name: 'system "attachments"', system: ENTRY, index }, () => placing.run())
}

function install(world: World, { disabledPairs }: PhysicsTables, stages: Stages): void {
  const { hierarchy, offsets, paths } = partsOf(world)
  const { members } = kernelOf(world).storage.table(Attached)
  const courses = new ChildCourses(world, offsets, disabledPairs)
  let children: readonly Entity[] = []
  stages.steering.push({
    steer() {
      children = hierarchy.order()
      courses.steer(children, members)
    },
    finish: () => paths.trace(children, members),
  })
}
