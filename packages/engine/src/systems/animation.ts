import { Sprite } from '../drawing/sprite.ts'
import { AnimationPlayer } from '../sheets/animation.ts'
import { animationsOf, type Tags } from '../sheets/tags.ts'
import { checked, OBJECT } from '../world/arguments.ts'
import type { Entity } from '../world/entity.ts'
import { event } from '../world/events.ts'
import { isWorld } from '../world/kernel.ts'
import { named } from '../world/system-list.ts'
import { shown } from '../world/wording.ts'
import type { System, World } from '../world/world.ts'

/** Sent when a tag that `animation` was given has played to its end. One that never ends sends it after each lap. */
export const AnimationEnded = event<{ readonly entity: Entity; readonly tag: string }>('AnimationEnded')

/**
 * Plays each `Sprite`'s tag, from the start whenever the tag changes. List it after the systems that set tags. A game
 * runs with no images, so to hear of a tag's end it gives that sheet's tags here, under the sheet's name.
 */
export function animation(sheets: Readonly<Record<string, Tags>> = {}): System {
  const given = isWorld(sheets) ? {} : checked('What animation was given', sheets, OBJECT)
  const players = new Map(Object.entries(given).map(([sheet, tags]) => [sheet, playersOf(sheet, tags)]))
  const run = (world: World): void => {
    const { sheet, tag, speed, seconds, playing } = world.store(Sprite)
    for (const e of world.query(Sprite)) {
      const before = seconds[e]
      seconds[e] = playing[e] === tag[e] ? before + speed[e] * world.dt : 0
      playing[e] = tag[e]
      const player = players.size > 0 ? players.get(sheet[e])?.get(tag[e]) : undefined
      if (player && player.endsBy(seconds[e]) > player.endsBy(before))
        world.emit(AnimationEnded, { entity: e, tag: tag[e] })
    }
  }
  return named('animation', run, { serves: [Sprite] })
}

function playersOf(sheet: string, tags: Tags): Map<string, AnimationPlayer> {
  try {
    return new Map(animationsOf(tags).map((animation) => [animation.name, new AnimationPlayer(animation)]))
  } catch (cause) {
    throw new Error(`animation cannot use the sheet ${shown(sheet)}. ${(cause as Error).message}`, { cause })
  }
}
