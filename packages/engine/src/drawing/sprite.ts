import { Position, Velocity } from '../components/motion.ts'
import { type Component, component } from '../world/component.ts'
import type { Entity } from '../world/entity.ts'
import { isInUse } from '../world/in-use.ts'
import { kernelOf } from '../world/kernel.ts'
import { not, type Term } from '../world/queries.ts'
import type { World } from '../world/world.ts'
import { type Drawable, drawn, NameCache, SPRITE_RANK } from './drawable.ts'
import type { FrameSource } from './media.ts'
import { addCopies, Repeat } from './repeat.ts'
import { MOVING, type Rows, SPRITE } from './rows.ts'
import { frameSourceOf } from './sheet-sources.ts'
import { NO_TINT } from './style.ts'

const DEFAULTS = { sheet: '', frame: 0, tag: '', speed: 1, seconds: 0, playing: '', tint: NO_TINT }

/**
 * A picture centred on `Position`: a `frame` of a loaded sheet or, given a `tag`, that animation. Its colours are
 * multiplied by `tint`. `animation` keeps `seconds`, the time for which the tag in `playing` has run.
 */
export const Sprite: Component<typeof DEFAULTS> = drawn(
  component('Sprite', DEFAULTS, { needs: [Position], nonNegative: ['frame', 'speed'] }),
  { parts, hidesShape: true },
)

function parts(world: World, rows: Rows): Drawable[] {
  const sprite = kernelOf(world).peek(Sprite)
  const colors = new NameCache((color) => rows.colorId(color))
  const sources: FrameSource[] = []
  const sourceIds = new Map<string, number>()
  const sheets = new NameCache((name) => {
    if (!sourceIds.has(name)) sourceIds.set(name, sources.push(frameSourceOf(rows.media, name)) - 1)
    return sourceIds.get(name) as number
  })

  function frameOf(e: Entity): number {
    const tag = sprite.tag[e]
    const played = sprite.playing[e] === tag ? sprite.seconds[e] : 0
    return sources[sheets.idOf(e, sprite.sheet[e])].pick(tag, played, sprite.frame[e])
  }

  const single = (flags: number, ...terms: Term[]): Drawable => ({
    rank: SPRITE_RANK,
    terms: [Sprite, ...terms],
    sources: [Sprite],
    measure(entities, reach) {
      for (const e of entities) reach[e] = sources[sheets.idOf(e, sprite.sheet[e])].reach
    },
    write(e, tint) {
      rows.color = colors.idOf(e, tint ?? sprite.tint[e])
      rows.setForm(SPRITE, frameOf(e), flags)
    },
  })
  const repeated: Drawable = {
    rank: SPRITE_RANK,
    terms: [Sprite, Repeat],
    addTiles(e, look) {
      const { x, y } = kernelOf(world).peek(Repeat)
      rows.color = colors.idOf(e, look.tint ?? sprite.tint[e])
      addCopies(rows, look, frameOf(e), x[e], y[e])
    },
  }
  const repeats = isInUse(world, Repeat) ? [Repeat] : []
  const simple = [single(MOVING, Velocity, not(...repeats)), single(0, not(Velocity, ...repeats))]
  return repeats.length > 0 ? [...simple, repeated] : simple
}
