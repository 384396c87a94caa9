import { Position } from '../components/motion.ts'
import type { DrawTraits } from '../drawing/drawable.ts'
import { TurnedStyler } from '../drawing/turned-styler.ts'
import type { PhysicsTraits } from '../physics/stages.ts'
import { Turning } from '../physics/turning.ts'
import type { RotationTraits } from '../shapes/kinds.ts'
import { turnerOf } from '../shapes/turn-shape.ts'
import { type Component, component } from '../world/component.ts'

const DEFAULTS = { angle: 0, speed: 0, min: 0, max: 0 }

const parts: RotationTraits & PhysicsTraits & DrawTraits = {
  turner: turnerOf,
  install(world, tables, stages) {
    stages.turning = new Turning(world, tables, stages, Rotation)
  },
  restyler: (world, rows, looks) => new TurnedStyler(world, rows, looks, Rotation),
}

/**
 * Turns an entity's shape and its picture about `Position`, in radians clockwise. `movement` advances it by `speed`, in
 * radians a second. If `min` and `max` differ, it stops exactly at them.
 */
export const Rotation: Component<typeof DEFAULTS> = Object.assign(
  component('Rotation', DEFAULTS, { needs: [Position] }),
  parts,
)
