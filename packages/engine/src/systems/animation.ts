import { Sprite } from '../components/looks.ts'
import { named, type System } from '../world/game.ts'
import { checkNoOptions } from './system-options.ts'

/** Plays each `Sprite`'s tag, from the start whenever the tag changes. List it after the systems that set tags. */
export function animation(...none: []): System {
  checkNoOptions('animation', none)
  return named('animation', (world) => {
    const { tag, speed, seconds, playing } = world.store(Sprite)
    for (const e of world.query(Sprite)) {
      seconds[e] = playing[e] === tag[e] ? seconds[e] + speed[e] * world.dt : 0
      playing[e] = tag[e]
    }
  })
}
