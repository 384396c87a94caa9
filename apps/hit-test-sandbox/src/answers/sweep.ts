import {
  ballCollision,
  brickCollision,
  type ContactHandler,
  cast,
  component,
  defineGame,
  type Entity,
  HitArea,
  Layer,
  movement,
  not,
  overlapsOf,
  Position,
  Velocity,
  World,
} from '@carom/engine'
import { partsOf } from '../scene/parts.ts'
import type { Scene, Shape } from '../scene/shape.ts'
import { interplay } from './interplay.ts'

/** A trapped ball could have thousands. */
const MOST_BOUNCES = 40

const Seen = component('Seen')

export interface Point {
  readonly x: number
  readonly y: number
}

/** Where the swept shape is, so many seconds from the start. */
export interface Moment extends Point {
  readonly seconds: number
}

/** `x` and `y` are where the two touch, and the normal points at the swept shape. */
export interface Touch extends Moment {
  readonly other: Shape
  readonly normalX: number
  readonly normalY: number
  readonly how: 'bounces off' | 'pushes' | 'enters' | 'starts in'
}

export interface Sweep {
  readonly shape: Shape
  readonly path: readonly Moment[]
  readonly touches: readonly Touch[]
  /** Whether the path ends early, at the most bounces that are followed. */
  readonly isCut: boolean
  /** The places that a once-a-frame check looks at, until it sees something to bounce off. */
  readonly checks: readonly (Moment & { readonly sees: readonly Shape[] })[]
  /** What that check passes through and never sees. */
  readonly missed: readonly Touch[]
  /** What lies on the path, but is kept apart from the shape by layers or by kind. */
  readonly ignored: readonly Shape[]
}

/** The selected shape's next frames, from the start, with the others at rest. */
export function sweepOf(scene: Scene): Sweep | undefined {
  const shape = scene.shapes[scene.selected]
  if (!shape) return undefined
  const rest = scene.shapes.toSpliced(scene.selected, 1)
  const others = rest.filter((other) => interplay(shape, other) !== 'nothing')
  const trial = new Trial(shape, others)
  const checks = trial.checkEachFrame(scene.frames)
  const line = [{ x: shape.x, y: shape.y, seconds: 0 }, ...checks.slice(-1)]
  const crossed = trial.crossings(line, [])
  const missed = crossed.filter(({ other }) => !checks.some(({ sees }) => sees.includes(other)))
  const bounced = shape.kind === 'ball' ? new Trial(shape, others).bounce(scene.frames) : undefined
  const { path = line, bounces = [], isCut = false } = bounced ?? {}
  const entries = bounced ? trial.crossings(path, [HitArea]) : crossed
  const touches = [...bounces, ...entries].sort((a, b) => a.seconds - b.seconds)
  const untouched = rest.filter((other) => !touches.some((touch) => touch.other === other))
  return { shape, path, touches, isCut, checks, missed, ignored: onPath(shape, untouched, path) }
}

/** Those that a path crosses, whatever their layers. */
function onPath(shape: Shape, others: readonly Shape[], path: readonly Moment[]): Shape[] {
  const bare = others.map((other) => ({ ...other, ...Layer.defaults }))
  const crossed = new Trial({ ...shape, ...Layer.defaults }, bare).crossings(path, [])
  return others.filter((_, index) => crossed.some(({ other }) => other === bare[index]))
}

/** A world of its own, to move one shape about in. */
class Trial {
  private readonly world: World
  private readonly swept: Entity
  private readonly shapes = new Map<Entity | undefined, Shape>()
  private onContact: ContactHandler | undefined

  constructor(
    private readonly shape: Shape,
    others: readonly Shape[],
  ) {
    const move = movement({ onContact: (world, contact) => this.onContact?.(world, contact) })
    const systems = [move, brickCollision(), ballCollision()]
    this.world = new World(defineGame({ name: 'trial', size: [800, 600], systems }))
    this.swept = this.world.spawn(...partsOf({ ...shape, vx: 0, vy: 0 }))
    for (const other of others) this.shapes.set(this.world.spawn(...partsOf({ ...other, vx: 0, vy: 0 })), other)
  }

  checkEachFrame(frames: number): Sweep['checks'] {
    const { world, shape } = this
    const checks = []
    for (let frame = 0; frame <= frames; frame++) {
      const seconds = frame * world.dt
      const place = { x: shape.x + shape.vx * seconds, y: shape.y + shape.vy * seconds }
      world.add(this.swept, Position(place))
      const sees = overlapsOf(world, this.swept).flatMap(({ entity }) => this.shapes.get(entity) ?? [])
      checks.push({ ...place, seconds, sees })
      if (shape.kind === 'ball' && sees.some((other) => interplay(shape, other) === 'bounces')) break
    }
    return checks
  }

  /** Every shape that is entered along a path. A cast gives only the first, so each is then left out of the next. */
  crossings(path: readonly Moment[], among: (typeof HitArea)[]): Touch[] {
    const { world, swept } = this
    const touches: Touch[] = []
    path.forEach((from, leg) => {
      const to = path[leg + 1]
      if (!to) return
      world.add(swept, Position({ x: from.x, y: from.y }))
      const inside = overlapsOf(world, swept).map(({ entity }) => entity)
      const next = () => cast(world, swept, { x: to.x - from.x, y: to.y - from.y }, { among: [...among, not(Seen)] })
      for (let hit = next(); hit; hit = next()) {
        const { entity, fraction, ...contact } = hit
        const other = this.shapes.get(entity)
        const pushes = other && interplay(this.shape, other) === 'bounces'
        const how = inside.includes(entity) ? 'starts in' : pushes ? 'pushes' : 'enters'
        const seconds = from.seconds + fraction * (to.seconds - from.seconds)
        if (other && fraction < 1 && (how !== 'starts in' || leg === 0))
          touches.push({ ...contact, seconds, other, how })
        world.add(entity, Seen)
      }
      for (const entity of world.query(Seen)) world.remove(entity, Seen)
    })
    return touches
  }

  bounce(frames: number): { path: Moment[]; bounces: Touch[]; isCut: boolean } {
    const { world, swept } = this
    // One step at rest moves a ball out of whatever it starts in.
    world.step()
    world.add(swept, Velocity({ x: this.shape.vx, y: this.shape.vy }))
    const now = (time = 0): Moment => {
      const { x, y } = world.store(Position)
      return { x: x[swept], y: y[swept], seconds: (world.tick - 1) * world.dt + time }
    }
    const path = [now()]
    const bounces: Touch[] = []
    this.onContact = (_, { entity, other: obstacle, x, y, normalX, normalY, time }) => {
      const sign = entity === swept ? 1 : -1
      const other = this.shapes.get(entity === swept ? obstacle : obstacle === swept ? entity : undefined)
      if (!other || bounces.length === MOST_BOUNCES) return
      path.push(now(time))
      bounces.push({ ...now(time), x, y, normalX: sign * normalX, normalY: sign * normalY, other, how: 'bounces off' })
    }
    while (world.tick <= frames && bounces.length < MOST_BOUNCES) world.step()
    const isCut = bounces.length === MOST_BOUNCES
    return { path: isCut ? path : [...path, now()], bounces, isCut }
  }
}
