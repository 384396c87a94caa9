import type { Appearance } from '../drawing/style.ts'
import { checkedOptions, FINITE, type OptionRules, TEXT } from '../world/arguments.ts'
import type { Entity } from '../world/entity.ts'
import { kernelOf } from '../world/kernel.ts'
import type { World } from '../world/world.ts'
import type { Effect } from './active-effects.ts'

/** A change to how an entity looks. `x`, `y` and `rotation` add to it, and the scales and `opacity` multiply it. */
export type LookChange = Partial<
  Readonly<Pick<Appearance, 'x' | 'y' | 'rotation' | 'scaleX' | 'scaleY' | 'opacity'>>
> & {
  readonly color?: string
}

const CHANGE_FIELDS: OptionRules<LookChange> = {
  x: FINITE,
  y: FINITE,
  rotation: FINITE,
  scaleX: FINITE,
  scaleY: FINITE,
  opacity: FINITE,
  color: TEXT,
}

/** Eases an entity from a changed look back to its own. A colour holds for the first half. */
export function lookTween(world: World, e: Entity, change: LookChange, curve: (share: number) => number): Effect {
  const {
    x = 0,
    y = 0,
    rotation = 0,
    scaleX = 1,
    scaleY = 1,
    opacity = 1,
    color,
  } = checkedOptions('tween', change, CHANGE_FIELDS)
  const { ids } = kernelOf(world).storage
  const life = ids.lifeOf(e)
  return {
    prepare({ modifiers, calm }, share) {
      if (life === undefined || ids.lifeOf(e) !== life) return
      const left = 1 - curve(share)
      const modify = (look: Appearance): void => {
        look.opacity *= 1 + (opacity - 1) * left
        if (color && share < 0.5) look.tint = color
        if (calm) return
        look.x += x * left
        look.y += y * left
        look.rotation += rotation * left
        look.scaleX *= 1 + (scaleX - 1) * left
        look.scaleY *= 1 + (scaleY - 1) * left
      }
      modifiers.set(e, [...(modifiers.get(e) ?? []), modify])
    },
  }
}
