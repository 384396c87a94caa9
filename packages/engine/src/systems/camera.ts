import { Position } from '../components/motion.ts'
import type { DrawSystem } from '../drawing/draw-system.ts'
import type { Picture } from '../drawing/picture.ts'
import { stageView, type View } from '../drawing/view.ts'
import { clamp, type Point } from '../geometry/box.ts'
import { decay } from '../geometry/decay.ts'
import { tracesOf } from '../physics/state/traces.ts'
import { type Component, component, ref } from '../world/component.ts'
import type { Entity } from '../world/entity.ts'
import { kernelOf } from '../world/kernel.ts'
import { perWorld } from '../world/per-world.ts'
import { DT, type World } from '../world/world.ts'
import { checkNoOptions } from './system-options.ts'

const DEFAULTS = { follow: ref(), zoom: 1, lag: 0, left: 0, top: 0, right: 0, bottom: 0, deadZoneX: 0, deadZoneY: 0 }

/**
 * Looks at the entity that it follows, or else at its own `Position`. That can go `deadZoneX` and `deadZoneY` from the
 * middle before it moves, and it takes about `lag` seconds to catch up. On an axis whose two bounds differ, it shows
 * nothing beyond them.
 */
export const Camera: Component<typeof DEFAULTS> = Object.assign(
  component('Camera', DEFAULTS, { needs: [Position], nonNegative: ['lag', 'deadZoneX', 'deadZoneY'] }),
  { afterStep: (world: object) => advance(world as World) },
)

/** A camera as the last step left it. */
interface CameraState {
  readonly entity: Entity
  /** The middle of the view, before that step and after it. */
  readonly from: Point
  readonly to: Point
  readonly target: Point
  readonly own: Point
  /** What it followed then: `DEAD` once that has died, and 0 for nothing. */
  readonly followed: number
}

const DEAD = -1

const memoryOf = perWorld((world) => {
  const memory: { state?: CameraState } = {}
  kernelOf(world).memory.keep('camera', {
    save() {
      if (!memory.state) return []
      const { entity, followed, from, to, target, own } = memory.state
      return [entity, followed, ...[from, to, target, own].flatMap(({ x, y }) => [x, y])]
    },
    load([entity, followed, ...numbers]) {
      const [from, to, target, own] = [0, 2, 4, 6].map((at) => ({ x: numbers[at], y: numbers[at + 1] }))
      memory.state = entity ? { entity, followed, from, to, target, own } : undefined
    },
  })
  return memory
})

/** Shows the game through the first `Camera`, and maps the pointer through it. Its place in the list changes nothing. */
export function camera(...none: []): DrawSystem {
  checkNoOptions('camera', none)
  return { kind: 'draw', name: 'camera', serves: [Camera], prepare: aim, run() {} }
}

/** What the camera shows of the game. It is the same in every run, so a system can go by it. */
export function viewOf(world: World): View {
  const isListed = kernelOf(world).systems.some(({ serves }) => serves?.includes(Camera))
  const framing = isListed ? framingOf(world, (e) => placeOf(world, e)) : undefined
  return framing ? viewAt(world, framing, 1) : stageView(world.size)
}

function aim(picture: Picture): void {
  const framing = framingOf(picture.world, (e) => picture.positionOf(e))
  if (!framing) return
  const { last, followed } = framing
  picture.view = viewAt(picture.world, framing, picture.progress)
  if (followed > 0 && last && (last.from.x !== last.to.x || last.from.y !== last.to.y))
    picture.followed = new Set(tracesOf(picture.world).attached?.treeOf(followed) ?? [followed])
}

/** The camera moves by whole steps, as what it follows does, so a late frame cannot put the two out of line. */
function advance(world: World): void {
  const framing = framingOf(world, (e) => placeOf(world, e))
  if (!framing) {
    memoryOf(world).state = undefined
    return
  }
  const { last, fields, entity, own, target, followed } = framing
  const wanted = framed(world, fields, pulled(fields, last?.to ?? target, target))
  const from = last?.to ?? wanted
  const to = between(wanted, from, fields.lag > 0 ? decay(DT / fields.lag) : 0)
  memoryOf(world).state = { entity, from, to, target, own, followed }
}

type Fields = Omit<typeof DEFAULTS, 'follow'>

/** The camera, and what it should be looking at. */
interface Framing extends Omit<CameraState, 'from' | 'to'> {
  readonly fields: Fields
  readonly last: CameraState | undefined
}

function framingOf(world: World, locate: (e: Entity) => Point): Framing | undefined {
  const [entity] = kernelOf(world).queries.find([Camera])
  if (!entity) return undefined
  const { follow, ...fields } = world.get(entity, Camera)
  const { state } = memoryOf(world)
  const last = state?.entity === entity ? state : undefined
  const own = placeOf(world, entity)
  if (follow && world.has(follow, Position))
    return { entity, fields, last, own, target: locate(follow), followed: follow }

  // When what it follows dies, it stays where it was until it is moved.
  const stays =
    last && last.followed !== 0 && !world.alive(last.followed) && last.own.x === own.x && last.own.y === own.y
  return { entity, fields, last, own, target: stays ? last.target : locate(entity), followed: stays ? DEAD : 0 }
}

function viewAt(world: World, { entity, fields, last, target }: Framing, progress: number): View {
  const { zoom, lag } = fields
  if (!(zoom > 0)) throw new Error(`Camera.zoom of entity ${entity} is ${zoom}, but must be above zero.`)
  const eased = last ? between(last.to, last.from, 1 - progress) : target
  const { x, y } = framed(world, fields, lag > 0 ? eased : pulled(fields, eased, target))
  const [halfWidth, halfHeight] = world.size.map((side) => side / (2 * zoom))
  return { left: x - halfWidth, top: y - halfHeight, right: x + halfWidth, bottom: y + halfHeight, zoom }
}

/** Moves the middle of the view just far enough to have the target in the dead zone. */
function pulled({ deadZoneX, deadZoneY }: Fields, middle: Point, { x, y }: Point): Point {
  return { x: clamp(middle.x, x - deadZoneX, x + deadZoneX), y: clamp(middle.y, y - deadZoneY, y + deadZoneY) }
}

/** Keeps the view within its bounds. Those that are narrower than it are shown in its middle. */
function framed({ size }: World, { zoom, left, top, right, bottom }: Fields, { x, y }: Point): Point {
  const within = (middle: number, side: number, low: number, high: number): number => {
    const half = side / (2 * zoom)
    if (low === high) return middle
    return high - low < 2 * half ? (low + high) / 2 : clamp(middle, low + half, high - half)
  }
  return { x: within(x, size[0], left, right), y: within(y, size[1], top, bottom) }
}

function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }
}

function placeOf(world: World, e: Entity): Point {
  const { x, y } = kernelOf(world).peek(Position)
  return { x: x[e], y: y[e] }
}
