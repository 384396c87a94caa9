import { Velocity } from '../components/motion.ts'
import { Breakable, HitArea, Solid } from '../components/roles.ts'
import type { PhysicsTraits } from '../physics/stages.ts'
import { kindsIn } from '../shapes/kinds.ts'
import { endTweens } from '../tweens/ending.ts'
import { TweenSteering } from '../tweens/steering.ts'
import { type Track, tracksIn } from '../tweens/track.ts'
import type { Entity } from '../world/entity.ts'
import { kernelOf } from '../world/kernel.ts'
import { named, stepSystemsIn } from '../world/system-list.ts'
import type { System, World } from '../world/world.ts'
import { checkNoOptions } from './system-options.ts'

const STAGED: PhysicsTraits = {
  install: (world, { bodies }, stages) => stages.steering.unshift(new TweenSteering(world, bodies.traces)),
}

/** Plays each `tween`. List it before `movement`, which takes tweened places and angles there by their speeds. */
export function tweens(...none: []): System {
  checkNoOptions('tweens', none)
  const run = (world: World): void => {
    const kernel = kernelOf(world)
    const moves = stepSystemsIn(kernel.systems).some(
      ({ runsContacts, isOn }) => runsContacts && (isOn?.(world as never) ?? true),
    )
    endTweens(
      world,
      tracksIn(world).map((track) => [track, advance(world, track, moves && track.hasSpeed)]),
    )
  }
  return Object.assign(named('tweens', run), STAGED)
}

/** Returns the entities whose tweens are over. */
function advance(world: World, track: Track, steers: boolean): Entity[] {
  const { values, target } = track
  const { from, elapsed, repeat } = track.tween
  const ended: Entity[] = []
  for (const e of track.entities) {
    if (!values || !target.members.has(e)) {
      track.stop(e)
      continue
    }
    if (elapsed[e] === 0) {
      from[e] = values[e]
      if (steers && !track.canSteer(e) && staysNoMover(world, e)) world.add(e, Velocity)
    } else if (elapsed[e] >= track.lapTicks(e) && repeat[e] !== 0) {
      if (repeat[e] > 0) repeat[e]--
      elapsed[e] = 0
      if (!track.tween.yoyo[e]) write(track, values, e)
    }
    if (++elapsed[e] <= 0 || (steers && track.canSteer(e))) continue
    write(track, values, e)
    if (track.isOver(e)) ended.push(e)
  }
  return ended
}

function write(track: Track, values: Float64Array, e: Entity): void {
  values[e] = track.valueOf(e)
  track.target.noteWrite(e)
}

/** Whether a `Velocity` would leave an entity as it is otherwise. A plain shape would start to collide and to fall. */
function staysNoMover(world: World, e: Entity): boolean {
  return !kindsIn(world).of(e) || world.has(e, Solid) || world.has(e, Breakable) || world.has(e, HitArea)
}
