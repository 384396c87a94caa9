import { Box, type Point, pointAt } from './box.ts'
import { compoundOf } from './compound.ts'
import { hullOf } from './hull.ts'
import type { Hull, Pieces } from './pair.ts'
import { cos, sin } from './trigonometry.ts'

/** A sine or cosine below this is the rounding in π. Taking it off makes quarter turns exact. */
const ROUNDING = 1e-13
const NO_TURN = pointAt(1, 0)

/** An angle as its cosine and sine, which is the way that the x axis then points. */
export function turnOf(angle: number): Point {
  if (angle === 0) return NO_TURN
  const x = cos(angle)
  const y = sin(angle)
  if (Math.abs(y) < ROUNDING) return pointAt(Math.sign(x), 0)
  return Math.abs(x) < ROUNDING ? pointAt(0, Math.sign(y)) : pointAt(x, y)
}

export function turnedPoint({ x, y }: Point, turn: Point): Point {
  return pointAt(x * turn.x - y * turn.y, x * turn.y + y * turn.x)
}

export function inverseOf({ x, y }: Point): Point {
  return pointAt(x, -y)
}

/** A hull turned about `Position`. */
export function turnedHull(hull: Hull, turn: Point): Hull {
  if (turn.x === 1 && turn.y === 0) return hull
  const points = hull.points.map((point) => turnedPoint(point, turn))
  if (!hull.compound) return Object.assign(hullOf(points), { bend: hull.bend })
  const { surface, interior } = hull.compound
  return compoundOf(points, new TurnedPieces(surface, turn), interior && new TurnedPieces(interior, turn))
}

/** It turns only the pieces that are asked for, so a long outline that turns at every step costs little. */
class TurnedPieces implements Pieces {
  private readonly turned = new Map<number, Hull>()
  private readonly box = new Box()

  constructor(
    private readonly upright: Pieces,
    private readonly turn: Point,
  ) {}

  get count(): number {
    return this.upright.count
  }

  at(index: number): Hull {
    const hull = this.turned.get(index) ?? turnedHull(this.upright.at(index), this.turn)
    this.turned.set(index, hull)
    return hull
  }

  search(box: Box): number[] {
    const { left, top, right, bottom } = box
    const { x, y } = turnedPoint(pointAt((left + right) / 2, (top + bottom) / 2), inverseOf(this.turn))
    const [cosine, sine] = [Math.abs(this.turn.x), Math.abs(this.turn.y)]
    const halfWidth = (cosine * (right - left) + sine * (bottom - top)) / 2
    const halfHeight = (sine * (right - left) + cosine * (bottom - top)) / 2
    Object.assign(this.box, { left: x - halfWidth, top: y - halfHeight, right: x + halfWidth, bottom: y + halfHeight })
    return this.upright.search(this.box)
  }
}
