import { type Side, Walls } from '../physics/impact/walls.ts'
import { Exits } from '../physics/sensors/exits.ts'
import type { ContactSystem } from '../physics/stages.ts'
import { ANYTHING } from '../world/arguments.ts'
import { kernelOf } from '../world/kernel.ts'
import { listed, shown } from '../world/wording.ts'
import { checkedSystemOptions } from './system-options.ts'

interface WallOptions {
  /** The sides that have no wall. */
  readonly open?: readonly Side[]
}

const SIDES: readonly Side[] = ['left', 'right', 'top', 'bottom']

/** Makes movers collide with the edges of the stage, and sends `Exited` for shapes that leave by an open side. */
export function wallBounce(options: WallOptions = {}): ContactSystem {
  const { open = [] } = checkedSystemOptions('wallBounce', options, { open: ANYTHING })
  if (!Array.isArray(open) || !open.every((side) => SIDES.includes(side))) {
    throw new Error(`wallBounce's open is ${shown(open)}, but must be a list out of ${listed(SIDES)}.`)
  }
  const sides = (areOpen: boolean): Side[] => SIDES.filter((side) => open.includes(side) === areOpen)
  return {
    kind: 'contact',
    name: 'wallBounce',
    install(world, { bodies, impacts }, stages) {
      stages.colliders.push(new Walls(world, bodies, impacts, sides(false)))
      if (open.length === 0) return
      const exits = new Exits(world, bodies, sides(true))
      kernelOf(world).memory.keep('exits', exits)
      stages.after.push((changed) => exits.report(changed))
    },
  }
}
