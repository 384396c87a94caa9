import { installMoverContacts } from '../physics/mover-contacts.ts'
import type { ContactSystem } from '../physics/stages.ts'
import { checkNoOptions } from './system-options.ts'

/** Makes movers of every shape collide with each other, by mass, in the same time order as walls and solids. */
export function bodyCollision(...none: []): ContactSystem {
  checkNoOptions('bodyCollision', none)
  return {
    kind: 'contact',
    name: 'bodyCollision',
    pairsAllMovers: true,
    install: (world, tables, stages) => installMoverContacts(world, tables, stages, []),
  }
}
