import {
  type ContactHandler,
  draw,
  drawSystem,
  Enter,
  type Entity,
  type Point,
  Position,
  Rotation,
  Velocity,
  World,
} from '@carom/engine'
import { sandbox } from '../game.ts'
import { DEGREE, type schema } from '../rules.ts'
import { partsOf } from '../scene/parts.ts'
import type { Scene } from '../scene/shape.ts'

/** A place, so many seconds from the start. */
export interface Waypoint extends Point {
  readonly seconds: number
}

/** Where and when two shapes touch. The normal points at the first of them. */
export interface Contact extends Waypoint {
  readonly normalX: number
  readonly normalY: number
}

/** One of two shapes that hit: its place in the scene, and its velocity as they met. */
interface Collider {
  readonly index: number
  readonly velocity: Point
}

/** What happened in one frame. */
export interface Frame {
  readonly number: number
  /** Each shape's way through it, straight from moment to moment. One that was broken before has none. */
  readonly paths: Waypoint[][]
  /** Each shape's angle at its end, in degrees. */
  readonly angles: number[]
  readonly hits: (Contact & { readonly colliders: readonly [Collider, Collider] })[]
  readonly enters: { readonly area: number; readonly other: number }[]
}

/** Plays a scene in the sandbox's own game, as Run does. Frame 0 is the start, before anything has moved. */
export function* framesOf({ shapes, frames }: Scene): Generator<Frame> {
  let frame: Frame
  const secondsAt = (time: number): number => Math.max(world.tick - 1, 0) * world.dt + time
  const pointIn = (component: typeof Position, e: Entity): Point =>
    world.has(e, component) ? world.get(e, component) : { x: 0, y: 0 }
  const notePlace = (e: Entity, seconds: number): unknown =>
    frame.paths[entities.indexOf(e)]?.push({ ...pointIn(Position, e), seconds })

  const noteHit: ContactHandler = (_, { entity, other = entity, time, x, y, normalX, normalY }) => {
    const colliderOf = (e: Entity): Collider => ({ index: entities.indexOf(e), velocity: pointIn(Velocity, e) })
    frame.hits.push({
      x,
      y,
      normalX,
      normalY,
      seconds: secondsAt(time),
      colliders: [colliderOf(entity), colliderOf(other)],
    })
    for (const e of [entity, other]) notePlace(e, secondsAt(time))
  }
  // A mover that starts inside something is moved out first, and only a draw system can see where it then starts from.
  const noteStarts = drawSystem('noteStarts', (_, list) => {
    for (const [index, e] of entities.entries()) frame.paths[index]?.splice(0, 1, { ...list.positionOf(e), seconds: 0 })
  })
  const world: World<typeof schema> = new World(sandbox([noteStarts], noteHit))
  const entities = shapes.map((shape) => world.spawn(...partsOf(shape)))

  for (let number = 0; number <= frames; number++) {
    frame = { number, paths: shapes.map(() => []), angles: [], hits: [], enters: [] }
    const notePlaces = (): void => {
      for (const e of entities) if (world.alive(e)) notePlace(e, secondsAt(0))
    }
    world.state.phase = number === 0 ? 'paused' : 'running'
    notePlaces()
    world.step()
    notePlaces()
    for (const e of entities) frame.angles.push(world.has(e, Rotation) ? world.read(Rotation).angle[e] / DEGREE : 0)
    if (number === 1) draw(world, 0)
    for (const { area, other } of world.events(Enter)) {
      frame.enters.push({ area: entities.indexOf(area), other: entities.indexOf(other) })
    }
    yield frame
  }
}
