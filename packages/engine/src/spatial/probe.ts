import { Position } from '../components/motion.ts'
import { Box, type Point } from '../geometry/box.ts'
import { Circle } from '../shapes/circle.ts'
import { kindsIn } from '../shapes/kinds.ts'
import { faultInOutline, Polygon } from '../shapes/polygon.ts'
import { Rect } from '../shapes/rect.ts'
import { Segment } from '../shapes/segment.ts'
import { type ShapeKind, shapeKindOf } from '../shapes/shape.ts'
import { ShapeTable } from '../shapes/shape-table.ts'
import { turnShape } from '../shapes/turn-shape.ts'
import { checkGeometry } from '../shapes/world-shapes.ts'
import { ANYTHING, checkedOptions, isRecord, POINT_EXTRAS } from '../world/arguments.ts'
import type { Entity } from '../world/entity.ts'
import { kernelOf } from '../world/kernel.ts'
import { listed, shown } from '../world/wording.ts'
import type { World } from '../world/world.ts'

type ShapeFields = Partial<
  typeof Circle.defaults & typeof Rect.defaults & typeof Segment.defaults & typeof Polygon.defaults & { angle: number }
>

/**
 * What a spatial query is about: an entity, or a point with the fields of a `Circle`, a `Rect`, a `Segment`, a `Polygon`
 * or none, and perhaps an `angle`.
 */
export type Probe = Entity | (Readonly<Point> & Readonly<ShapeFields>)

/** The row that a probe has in columns, which is no entity's. */
export const PROBE = 0 as Entity

const FIELDS = ['height', 'radius', 'width', 'x1', 'x2', 'y1', 'y2'] as const
const PROBE_FIELDS = Object.fromEntries(['x', 'y', 'angle', 'points', ...FIELDS].map((field) => [field, ANYTHING]))
const [CIRCLE, RECT, SEGMENT, POLYGON] = [Circle, Rect, Segment, Polygon].map(
  (shape) => shapeKindOf(shape) as ShapeKind,
)
const POINT = new Box()
const scratch = new ShapeTable()

/** A probe that has been checked: its place, and its shape as a row of some columns. A point is a circle of no size. */
export class ProbeShape {
  x = 0
  y = 0
  private angle = 0
  private kind = CIRCLE
  private row = PROBE
  private readonly own = Object.fromEntries(FIELDS.map((field) => [field, new Float64Array(1)]))
  private store: object = this.own
  private readonly box = new Box()

  read(world: World, probe: Probe): this {
    this.kind = CIRCLE
    this.store = this.own
    this.row = PROBE
    if (typeof probe === 'number') this.readEntity(world, probe)
    else this.readFields(probe)
    return this
  }

  /** Puts its shape in the probe's row of a table. */
  decode(shapes: ShapeTable): ShapeTable {
    shapes.reserve(1)
    shapes.decode(PROBE, this.kind, this.store, this.row)
    turnShape(shapes, PROBE, this.angle)
    return shapes
  }

  /** Moves the box that holds the shape to where the probe is. */
  bounds(box: Box): Box {
    this.kind.bounds(this.store, this.row, box)
    if (this.angle !== 0 && this.kind !== CIRCLE && !box.isEmpty) this.decode(scratch).widen(PROBE, box.copy(POINT))
    box.left += this.x
    box.right += this.x
    box.top += this.y
    box.bottom += this.y
    return box
  }

  private readEntity(world: World, e: Entity): void {
    if (!world.alive(e) || !world.has(e, Position)) {
      throw new Error(`Entity ${e} cannot be a probe: it must be alive and have a Position.`)
    }
    const { x, y } = kernelOf(world).peek(Position)
    const kind = kindsIn(world).of(e)
    this.x = x[e]
    this.y = y[e]
    this.angle = kindsIn(world).turner?.angleOf(e) ?? 0
    this.own.radius[PROBE] = 0
    if (kind) {
      this.kind = kind
      this.store = kind.store
      this.row = e
    }
    const { left, top, right, bottom } = this.bounds(this.box)
    if (!(right >= left && bottom >= top && Number.isFinite(right - left + bottom - top))) checkGeometry(world)
  }

  private readFields(probe: Point & ShapeFields): void {
    if (isRecord(probe)) checkedOptions<Record<string, unknown>>('A probe', probe, PROBE_FIELDS, POINT_EXTRAS)
    const { x, y, radius, width, height, x1, y1, x2, y2, points, angle = 0 } = probe ?? {}
    const { own } = this
    const sides = given(width) + given(height)
    const ends = given(x1) + given(y1) + given(x2) + given(y2)
    const isMixed = sides === 0 ? ends % 4 !== 0 : sides === 1 || ends + given(radius) > 0
    if (isMixed || (points !== undefined && sides + ends + given(radius) > 0)) {
      throw new Error(`A probe has the fields of one shape or of none, but this one has ${listed(fieldsOf(probe))}.`)
    }
    let isValid = Number.isFinite(x) && Number.isFinite(y) && Number.isFinite(angle) && putSize(own.radius, radius)
    if (sides > 0) isValid &&= putSize(own.width, width) && putSize(own.height, height)
    if (ends > 0) isValid &&= put(own.x1, x1) && put(own.y1, y1) && put(own.x2, x2) && put(own.y2, y2)
    if (!isValid) {
      const values = (['x', 'y', ...fieldsOf(probe)] as const).map((field) => `${field} ${shown(probe?.[field])}`)
      throw new Error(`A probe needs finite numbers and no negative size, but has ${values.join(', ')}.`)
    }
    this.x = x
    this.y = y
    this.kind = sides > 0 ? RECT : ends > 0 ? SEGMENT : CIRCLE
    this.angle = angle
    if (points !== undefined) this.readPoints(points)
  }

  private readPoints(points: readonly Point[]): void {
    const fault = faultInOutline(points)
    if (fault) throw new Error(`A probe's list of points ${fault}.`)
    this.kind = POLYGON
    this.store = { points: [points] }
  }
}

function given(value: unknown): number {
  return value === undefined ? 0 : 1
}

function fieldsOf(probe: ShapeFields): (keyof ShapeFields)[] {
  return (['angle', 'points', ...FIELDS] as const).filter((field) => probe?.[field] !== undefined)
}

/** False if the value is not a finite number. */
function put(column: Float64Array, value = 0): boolean {
  if (!Number.isFinite(value)) return false
  column[PROBE] = value
  return true
}

function putSize(column: Float64Array, value = 0): boolean {
  return put(column, value) && value >= 0
}
