import { Circle, cast, defineGame, Layer, overlapsOf, Position, World } from '@carom/engine'
import { probeOf, shapePartOf } from '../scene/parts.ts'
import type { Shape } from '../scene/shape.ts'
import type { Contact, Moment, Point } from './run.ts'

/** A shape, and its way through some stretch of time. */
export interface Course {
  readonly shape: Shape
  readonly path: readonly Moment[]
}

const emptyWorld = (): World => new World(defineGame({ name: 'scratch', size: [1, 1], systems: [] }))

/** Those of some shapes whose layers meet one shape's. The engine is asked about circles that lie on one spot. */
export function onMeetingLayers(shape: Shape, others: readonly Shape[]): Shape[] {
  const world = emptyWorld()
  const spawn = ({ is, hits }: Shape) => world.spawn(Position, Circle, Layer({ is, hits }))
  const entities = others.map(spawn)
  const met = overlapsOf(world, spawn(shape)).map(({ entity }) => entities.indexOf(entity))
  return others.filter((_, index) => met.includes(index))
}

/** Asks the engine about two shapes that both move, by holding the second still. Layers and kinds play no part. */
export class Crossings {
  private readonly world = emptyWorld()
  private still: Shape | undefined

  overlapAt(seconds: number, a: Course, b: Course): boolean {
    return overlapsOf(this.worldWith(b.shape), probeOf({ ...a.shape, ...offsetAt(seconds, a, b) })).length > 0
  }

  /** Each time that the first comes into the second. */
  entries(a: Course, b: Course): Contact[] {
    const end = Math.min(a.path.at(-1)?.seconds ?? -1, b.path.at(-1)?.seconds ?? -1)
    const times = [...new Set([...a.path, ...b.path].map(({ seconds }) => seconds))].filter((time) => time <= end)
    return times
      .sort((one, another) => one - another)
      .flatMap((to, leg) => this.entry(times[leg - 1] ?? to, to, a, b) ?? [])
  }

  private entry(from: number, to: number, a: Course, b: Course): Contact | undefined {
    const [start, end] = [offsetAt(from, a, b), offsetAt(to, a, b)]
    const move = { x: end.x - start.x, y: end.y - start.y }
    if ((move.x === 0 && move.y === 0) || !canReach(start, end, a.shape, b.shape)) return undefined
    const hit = cast(this.worldWith(b.shape), probeOf({ ...a.shape, ...start }), move)
    // To end on an edge is only to touch.
    if (!hit || this.overlapAt(from, a, b) || (hit.fraction > 1 - 1e-9 && !this.overlapAt(to, a, b))) return undefined
    const seconds = from + hit.fraction * (to - from)
    const origin = placeAt(seconds, b.path)
    return { x: origin.x + hit.x, y: origin.y + hit.y, normalX: hit.normalX, normalY: hit.normalY, seconds }
  }

  private worldWith(shape: Shape): World {
    if (shape !== this.still) {
      this.world.despawnAll()
      this.world.spawn(Position, shapePartOf(shape))
      this.still = shape
    }
    return this.world
  }
}

/** A quick look, which spares most of the questions in a crowded scene. */
function canReach(start: Point, end: Point, ...shapes: Shape[]): boolean {
  const reachOf = ({ width, height, radius, x1, y1, x2, y2 }: Shape): number =>
    radius + Math.max(width / 2, height / 2, ...[x1, y1, x2, y2].map(Math.abs))
  const reach = shapes.reduce((sum, shape) => sum + reachOf(shape), 1)
  return (['x', 'y'] as const).every(
    (axis) => Math.min(start[axis], end[axis]) <= reach && Math.max(start[axis], end[axis]) >= -reach,
  )
}

function offsetAt(seconds: number, a: Course, b: Course): Point {
  const [own, theirs] = [placeAt(seconds, a.path), placeAt(seconds, b.path)]
  return { x: own.x - theirs.x, y: own.y - theirs.y }
}

export function placeAt(seconds: number, path: readonly Moment[]): Point {
  const next = path.findIndex((moment) => moment.seconds > seconds)
  const [from, to] = next < 0 ? [path.at(-1)] : [path[Math.max(next - 1, 0)], path[next]]
  if (!from || !to || from === to) return { x: from?.x ?? 0, y: from?.y ?? 0 }
  const share = (seconds - from.seconds) / (to.seconds - from.seconds)
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) }
}
