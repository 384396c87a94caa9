import { Position } from '../components/motion.ts'
import type { DrawSystem } from '../drawing/draw.ts'
import type { Picture } from '../drawing/picture.ts'
import { clamp, type Point } from '../geometry/box.ts'
import { component, ref } from '../world/component.ts'
import type { Entity } from '../world/entity.ts'
import { perWorld } from '../world/per-world.ts'
import { checkNoOptions } from './system-options.ts'

/**
 * Looks at the entity that it follows, or else at its own `Position`. It takes about `lag` seconds to catch up. On an
 * axis whose two bounds differ, it shows nothing beyond them.
 */
export const Camera = component(
  'Camera',
  { follow: ref(), zoom: 1, lag: 0, left: 0, top: 0, right: 0, bottom: 0 },
  { needs: [Position], nonNegative: ['lag'] },
)

/** What a camera remembers between frames. It belongs to the view, so the game cannot read it. */
interface Gaze {
  readonly entity: Entity
  readonly seconds: number
  /** The last that it followed. */
  readonly followed: Entity | undefined
  readonly own: Point
  readonly target: Point
  readonly centre: Point
}

const memoryOf = perWorld((): { gaze?: Gaze } => ({}))

/** Shows the game through the first `Camera`, and maps the pointer through it. Its place in the list changes nothing. */
export function camera(...none: []): DrawSystem {
  checkNoOptions('camera', none)
  return { kind: 'draw', name: 'camera', serves: [Camera], prepare: aim, run() {} }
}

function aim(picture: Picture): void {
  const { world, seconds } = picture
  const memory = memoryOf(world)
  const [entity] = world.query(Camera)
  const last = memory.gaze?.entity === entity && memory.gaze?.seconds <= seconds ? memory.gaze : undefined
  memory.gaze = undefined
  if (!entity) return
  const { follow, zoom, lag, left, top, right, bottom } = world.read(Camera)
  if (!(zoom[entity] > 0))
    throw new Error(`Camera.zoom of entity ${entity} is ${zoom[entity]}, but must be above zero.`)

  // When what it follows dies, it stays where it was until it is moved.
  const own = picture.positionOf(entity)
  const followed = follow[entity]
  const unmoved = last?.own.x === own.x && last.own.y === own.y && !world.alive(last.followed)
  const target = followed && world.has(followed, Position) ? picture.positionOf(followed) : unmoved ? last.target : own

  const [halfWidth, halfHeight] = world.size.map((side) => side / (2 * zoom[entity]))
  const behind = last && lag[entity] > 0 ? Math.exp((last.seconds - seconds) / lag[entity]) : 0
  const approach = (axis: 'x' | 'y', half: number, low: number, high: number): number => {
    const wanted = within(target[axis], half, low, high)
    return within(wanted + ((last?.centre[axis] ?? 0) - wanted) * behind, half, low, high)
  }
  const centre = {
    x: approach('x', halfWidth, left[entity], right[entity]),
    y: approach('y', halfHeight, top[entity], bottom[entity]),
  }
  memory.gaze = { entity, seconds, followed: followed ?? last?.followed, own, target, centre }
  picture.view = { left: centre.x - halfWidth, top: centre.y - halfHeight, zoom: zoom[entity] }
}

/** Bounds that are narrower than the view are shown in its middle. */
function within(centre: number, half: number, low: number, high: number): number {
  if (low === high) return centre
  return high - low < 2 * half ? (low + high) / 2 : clamp(centre, low + half, high - half)
}
