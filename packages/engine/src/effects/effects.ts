import { DrawList } from '../drawing/draw-list.ts'
import type { DrawSystem } from '../drawing/draw-system.ts'
import { Box } from '../geometry/box.ts'
import { kindsIn } from '../shapes/kinds.ts'
import {
  ANYTHING,
  between,
  checked,
  checkedOptions,
  ENTITY,
  FUNCTION,
  type OptionRules,
  TEXT,
} from '../world/arguments.ts'
import type { Entity } from '../world/entity.ts'
import { perWorld } from '../world/per-world.ts'
import type { Schema } from '../world/schema.ts'
import { group } from '../world/system-list.ts'
import { shown } from '../world/wording.ts'
import type { System, World } from '../world/world.ts'
import { ActiveEffects } from './active-effects.ts'
import { curveOf, type Ease } from './ease.ts'
import { type LookChange, lookTween } from './look-tween.ts'
import { type Burst, checkedBurst, particles } from './particles.ts'
import { trailPiece } from './trail.ts'

interface Timing {
  readonly seconds?: number
  readonly ease?: Ease
}

/** `ActiveEffects` checks the seconds, and `curveOf` the ease. */
const LASTING = { seconds: ANYTHING }
const TIMING: OptionRules<Timing> = { ...LASTING, ease: ANYTHING }
const TRAIL = { ...LASTING, width: between(0, Number.POSITIVE_INFINITY) }

const FLASH_OPACITY = 0.6
const SHAPELESS_WIDTH = 4

/** Starts effects. They are only ever drawn, and they calm down for a player who prefers reduced motion. */
export class Effects {
  constructor(
    private readonly world: World,
    private readonly active: ActiveEffects,
  ) {}

  /** Throws particles out from a point. */
  burst(burst: Burst): void {
    const { seconds = 0.6 } = checkedBurst(burst)
    this.active.start(seconds, particles(burst, seconds))
  }

  /** Lays this step's piece of a trail behind an entity, as wide as it by default. Call it at every step. */
  trail(entity: Entity, color: string, options: { seconds?: number; width?: number } = {}): void {
    const { seconds = 0.25, width } = checkedOptions('trail', options, TRAIL)
    checked('What trail was given', entity, ENTITY)
    checked("A trail's colour", color, TEXT)
    const { left, top, right, bottom } = kindsIn(this.world).bounds(entity, new Box())
    this.active.start(
      seconds,
      trailPiece(
        this.world,
        entity,
        width ?? (Math.min(right - left, bottom - top) || SHAPELESS_WIDTH),
        color,
        seconds,
      ),
    )
  }

  /** Shakes the picture by up to so many pixels. Of several at once, the strongest counts. */
  shake(pixels: number, options: Pick<Timing, 'seconds'> = {}): void {
    const { seconds = 0.3 } = checkedOptions('shake', options, LASTING)
    if (!Number.isFinite(pixels)) throw new Error(`Cannot shake by ${shown(pixels)} pixels.`)
    this.active.start(seconds, {
      prepare({ shake, calm, seconds }, share) {
        const reach = calm ? 0 : pixels * (1 - share) * (1 - share)
        const [x, y] = [reach * Math.sin(seconds * 83), reach * Math.cos(seconds * 67)]
        if (x * x + y * y > shake.x * shake.x + shake.y * shake.y) Object.assign(shake, { x, y })
      },
    })
  }

  /** Washes the whole stage with a colour that fades. */
  flash(color: string, options: Pick<Timing, 'seconds'> = {}): void {
    const { seconds = 0.25 } = checkedOptions('flash', options, LASTING)
    checked("A flash's colour", color, TEXT)
    this.active.start(seconds, {
      draw(list, share, { calm, world }) {
        const [width, height] = world.size
        const style = { opacity: FLASH_OPACITY * (1 - share), fixed: true, order: Number.MAX_SAFE_INTEGER }
        if (!calm) list.rect(width / 2, height / 2, width, height, color, style)
      },
    })
  }

  /** Eases an entity from a changed look back to its own. */
  tween(entity: Entity, from: LookChange, options: Timing = {}): void {
    const { seconds = 0.3, ease = 'out' } = checkedOptions('tween', options, TIMING)
    checked('What tween was given', entity, ENTITY)
    this.active.start(seconds, lookTween(this.world, entity, from, curveOf(ease)))
  }

  /** Calls `draw` in each frame for a while, with an amount that eases from 0 to 1. */
  animate(draw: (list: DrawList, amount: number, calm: boolean) => void, options: Timing = {}): void {
    const { seconds = 0.6, ease = 'out' } = checkedOptions('animate', options, TIMING)
    checked('What animate was given', draw, FUNCTION)
    const curve = curveOf(ease)
    this.active.start(seconds, { draw: (list, share, { calm }) => draw(list, curve(share), calm) })
  }
}

/** Calls `listen` after each step in a page, to start effects from that step's events, and draws them. */
export function effects<S extends Schema = Schema>(listen: (world: World<S>, fx: Effects) => void): System<S> {
  if (typeof listen !== 'function') throw new Error('effects takes a function: effects((world, fx) => ...).')
  const activeIn = perWorld((world) => new ActiveEffects(world))
  const system: DrawSystem<S> = {
    kind: 'draw',
    name: 'effects',
    listen(world) {
      listen(world, new Effects(world, activeIn(world)))
      activeIn(world).dropFinished()
    },
    prepare: (picture) => activeIn(picture.world).play(picture, (effect, share) => effect.prepare?.(picture, share)),
    run(world, picture) {
      const list = new DrawList(picture)
      activeIn(world).play(picture, (effect, share) => effect.draw?.(list, share, picture))
    },
  }
  return group('effects', [system])
}
