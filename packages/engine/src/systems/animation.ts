import { Sprite } from '../components/looks.ts'
import { named } from '../world/system-list.ts'
import type { System, World } from '../world/world.ts'
import { checkNoOptions } from './system-options.ts'

/** Plays each `Sprite`'s tag, from the start whenever the tag changes. List it after the systems that set tags. */
export function animation(...none: []): System {
  checkNoOptions('animation', none)
  const run = (world: World): void => {
    const { tag, speed, seconds, playing } = world.store(Sprite)
    for (const e of world.query(Sprite)) {
      seconds[e] = playing[e] === tag[e] ? seconds[e] + speed[e] * world.dt : 0
      playing[e] = tag[e]
    }
  }
  return named('animation', run, { serves: [Sprite] })
}
