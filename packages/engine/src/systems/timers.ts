import { component } from '../world/component.ts'
import type { Entity } from '../world/entity.ts'
import { event } from '../world/events.ts'
import { kernelOf } from '../world/kernel.ts'
import { removeOrDespawn } from '../world/remove-or-despawn.ts'
import { named } from '../world/system-list.ts'
import type { System, World } from '../world/world.ts'
import { checkNoOptions } from './system-options.ts'

/** Counts `ticks` down to an `Elapsed`, and then starts again from `repeat` if that is above zero. */
export const Timer = component('Timer', { name: '', ticks: 60, repeat: 0 }, { nonNegative: ['repeat'] })

/** Sent when a `Timer` runs out. */
export const Elapsed = event<{ readonly entity: Entity; readonly name: string }>('Elapsed')

/** Runs each `Timer`. One that is over is removed, along with its entity if that has nothing else. */
export function timers(...none: []): System {
  checkNoOptions('timers', none)
  const run = (world: World): void => {
    const { name, ticks, repeat } = world.store(Timer)
    for (const entity of world.query(Timer)) {
      if (--ticks[entity] > 0) continue
      kernelOf(world).events.emit(Elapsed, { entity, name: name[entity] })
      if (repeat[entity] > 0) ticks[entity] += repeat[entity]
      else removeOrDespawn(world, entity, Timer)
    }
  }
  return named('timers', run, { serves: [Timer] })
}
