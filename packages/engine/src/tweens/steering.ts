import { Position } from '../components/motion.ts'
import { clamp } from '../geometry/box.ts'
import type { SteeringStage } from '../physics/stages.ts'
import type { Traces } from '../physics/state/traces.ts'
import { kindsIn } from '../shapes/kinds.ts'
import type { Entity } from '../world/entity.ts'
import { kernelOf } from '../world/kernel.ts'
import { DT, type World } from '../world/world.ts'
import { endTweens } from './ending.ts'
import { type Track, tracksIn } from './track.ts'

/** A speed times a step misses its goal by rounding, which is far less than this. */
const ROUNDING = 1e-7
/** A mover that has been held up goes at most this many times as fast as its curve. */
const CATCHING_UP = 2

/**
 * Takes a tweened place or angle to its value by its speed, within `movement`, so that it is swept, carries and pushes.
 * While the tweens stand still, so does it.
 */
export class TweenSteering implements SteeringStage {
  constructor(
    private readonly world: World,
    private readonly traces: Traces,
  ) {}

  steer(): void {
    const movers = kernelOf(this.world).queries.of(kindsIn(this.world).movers)
    for (const track of this.tracks) {
      const { elapsed } = track.tween
      const values = track.values as Float64Array
      for (const e of track.entities) {
        if (!isSteered(track, e)) continue
        const goal = track.valueOf(e)
        const most = movers.matches(e) ? CATCHING_UP * Math.abs(goal - track.valueOf(e, elapsed[e] - 1)) : Infinity
        const way = clamp(goal - values[e], -most, most)
        track.setSpeed(e, Math.abs(way) > ROUNDING ? way / DT : 0)
      }
    }
  }

  finish(): void {
    const ended = this.tracks.map((track) => {
      const entities = track.entities.filter((e) => track.isOver(e) && isSteered(track, e))
      for (const e of entities) this.arrive(track, e)
      return [track, entities] as const
    })
    endTweens(this.world, ended)
  }

  private get tracks(): Track[] {
    return tracksIn(this.world).filter(({ hasSpeed }) => hasSpeed)
  }

  /** A mover that was held up stays where it got to. */
  private arrive(track: Track, e: Entity): void {
    const { traces } = this
    const values = track.values as Float64Array
    const value = track.valueOf(e)
    if (value === values[e] || Math.abs(value - values[e]) > ROUNDING) return
    const isPlace = track.target === kernelOf(this.world).storage.table(Position)
    const ends = isPlace ? traces[track.field === 'x' ? 'endX' : 'endY'] : traces.turns?.end
    if (ends) ends[e] = value
    values[e] = value
    track.target.noteWrite(e)
  }
}

function isSteered(track: Track, e: Entity): boolean {
  return track.tween.elapsed[e] > 0 && track.canSteer(e)
}
