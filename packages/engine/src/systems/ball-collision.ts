import { installMoverContacts } from '../physics/mover-contacts.ts'
import type { ContactSystem } from '../physics/stages.ts'
import { Circle } from '../shapes/circle.ts'
import { kernelOf } from '../world/kernel.ts'
import { checkNoOptions } from './system-options.ts'

/** Makes round movers collide with each other, by mass, in the same time order as walls and bricks. */
export function ballCollision(...none: []): ContactSystem {
  checkNoOptions('ballCollision', none)
  return {
    kind: 'contact',
    name: 'ballCollision',
    install(world, tables, stages) {
      if (!kernelOf(world).systems.some((system) => (system as ContactSystem).pairsAllMovers))
        installMoverContacts(world, tables, stages, [Circle])
    },
  }
}
