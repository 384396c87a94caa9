import type { Box, Point } from '../geometry/box.ts'
import type { Hull } from '../geometry/pair.ts'
import type { AnyComponent, Component, Fields, Store } from '../world/component.ts'
import type { Entity } from '../world/entity.ts'

/** Shapes by entity. Each is the Minkowski sum of an upright box, a disc and perhaps a hull, so code need not ask its kind. */
export interface Shapes {
  readonly halfWidth: Float64Array
  readonly halfHeight: Float64Array
  readonly radius: Float64Array
  readonly hulls: (Hull | undefined)[]
}

/** What a shape draws itself with, about its `Position`. */
export interface Pen {
  circle(radius: number): void
  rect(width: number, height: number): void
  line(x1: number, y1: number, x2: number, y2: number, radius: number): void
  polygon(points: readonly Readonly<Point>[]): void
}

/** All that the engine knows of one kind of shape. Nothing else reads a shape component's fields. */
export interface ShapeKind<Columns = object> {
  /** Throws if any of these movers cannot be one. */
  checkMovers?(movers: readonly Entity[], store: Columns): void
  /** Fills in the parts that it has, in a row of `shapes` that has been cleared. */
  decode(store: Columns, e: Entity, shapes: Shapes, row: number): void
  /** The box that holds it, as measured from `Position`. */
  bounds(store: Columns, e: Entity, box: Box): void
  draw(store: Columns, e: Entity, pen: Pen): void
}

/** Makes a component a shape. It carries its code, so a game that does not import it does not download that. */
export function asShape<F extends Fields>(component: Component<F>, shape: ShapeKind<Store<F>>): Component<F> {
  return Object.assign(component, { shape })
}

export function shapeKindOf(component: AnyComponent): ShapeKind | undefined {
  return (component as { shape?: ShapeKind }).shape
}

/** For an entity, if there is one, whose shape cannot be a mover. */
export function refuseMover(e: Entity | undefined, shape: string, remedy = ''): void {
  if (e)
    throw new Error(`Entity ${e} has ${shape} and a Velocity, so it needs Solid, Breakable or HitArea too${remedy}.`)
}
