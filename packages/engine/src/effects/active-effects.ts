import type { DrawList } from '../drawing/draw-list.ts'
import type { Picture } from '../drawing/picture.ts'
import { shown } from '../world/wording.ts'
import { DT, type World } from '../world/world.ts'

/** Past this many effects at once, the oldest give way. */
const MOST_EFFECTS = 5000

/** One effect. Each stage gets the share of its time that has gone. */
export interface Effect {
  readonly prepare?: (picture: Picture, share: number) => void
  readonly draw?: (list: DrawList, share: number, picture: Picture) => void
}

/** The effects that are playing in one world. They keep the game's time, so they pause with it. */
export class ActiveEffects {
  private effects: (Effect & { readonly from: number; readonly seconds: number })[] = []

  constructor(private readonly world: World) {}

  /** It starts with the step that has just ended, since that is the one about to be drawn. */
  start(seconds: number, effect: Effect): void {
    if (!(Number.isFinite(seconds) && seconds > 0)) throw new Error(`An effect cannot last ${shown(seconds)} seconds.`)
    this.effects.push({ ...effect, from: (this.world.tick - 1) * DT, seconds })
  }

  dropFinished(): void {
    const now = (this.world.tick - 1) * DT
    this.effects = this.effects.filter(({ from, seconds }) => from <= now && now < from + seconds).slice(-MOST_EFFECTS)
  }

  play(picture: Picture, stage: (effect: Effect, share: number) => void): void {
    for (const effect of this.effects) {
      const share = (picture.seconds - effect.from) / effect.seconds
      // After a rewind, some have yet to begin.
      if (share >= 0 && share < 1) stage(effect, share)
    }
  }
}
