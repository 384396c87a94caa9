import type { Entity } from '../world/entity.ts'
import { type Kernel, kernelOf } from '../world/kernel.ts'
import type { Snapshot } from '../world/snapshot.ts'
import { faultIn } from '../world/value-checks.ts'
import type { World } from '../world/world.ts'

export type FieldValue = number | string | boolean

/** A change between two steps that is small enough to be made again on a world that has gone another way. */
export type Edit =
  | {
      readonly kind: 'field'
      readonly entity: Entity
      readonly component: string
      readonly field: string
      readonly value: FieldValue
    }
  | { readonly kind: 'state'; readonly path: readonly string[]; readonly value: FieldValue }
  | { readonly kind: 'switch'; readonly system: string; readonly on: boolean }

/** All of a world, and the systems that are switched off in it. It stands for any change that is not an `Edit`. */
export interface Checkpoint {
  readonly snapshot: Snapshot
  readonly off: readonly string[]
}

/** An edit whose field is no longer there, or is now of another kind, does nothing. */
export function applyEdit(kernel: Kernel, edit: Edit): void {
  if (edit.kind === 'switch') {
    const others = kernel.off.filter((label) => label !== edit.system)
    kernel.switchOff(edit.on ? others : [...others, edit.system])
  } else if (edit.kind === 'state') {
    if (typeof valueAt(kernel.state, edit.path) !== typeof edit.value) return
    Reflect.set(Object(valueAt(kernel.state, edit.path.slice(0, -1))), edit.path[edit.path.length - 1], edit.value)
  } else {
    const table = kernel.storage.tables.named(edit.component)
    if (!table?.members.has(edit.entity) || !Object.hasOwn(table.component.defaults, edit.field)) return
    if (!faultIn(table.component, edit.field, edit.value)) table.write(edit.entity, { [edit.field]: edit.value })
  }
}

/** Only own fields are followed, since a path may come from a file. */
export function valueAt(state: object, path: readonly string[]): unknown {
  return path.reduce<unknown>(
    (holder, key) => (holder instanceof Object && Object.hasOwn(holder, key) ? Reflect.get(holder, key) : undefined),
    state,
  )
}

export function applyCheckpoint(world: World, { snapshot, off }: Checkpoint): void {
  const kernel = kernelOf(world)
  world.restore(snapshot)
  if (`${off}` !== `${kernel.off}`) kernel.switchOff(off)
}
