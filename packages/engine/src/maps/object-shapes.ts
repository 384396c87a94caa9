import { cornersOf, isConvex } from '../geometry/outline.ts'
import { Circle } from '../shapes/circle.ts'
import { faultInOutline, Polygon } from '../shapes/polygon.ts'
import { Rect } from '../shapes/rect.ts'
import { Segment } from '../shapes/segment.ts'
import { LayerBuilder } from '../tiles/layer-builder.ts'
import { paletteOf } from '../tiles/tile.ts'
import type { Filled, Part } from '../world/component.ts'
import { asFigure, outlineOf, piecesOf, roundedPoint, turned } from './figures.ts'
import type { MapObject } from './game-map.ts'

/**
 * An object's shape component, before its rotation. There is none for several pieces, an open line or a disc that is
 * off centre.
 */
export function shapePart(object: MapObject, isMover: boolean): Filled | undefined {
  const { width, height, shapes } = object
  const figures = shapes && !isMover ? shapes.map(asFigure) : [{ ...object, x: 0, y: 0, rotation: 0 }]
  const [first, ...more] = figures.flatMap((figure) => piecesOf(figure, (point) => point))
  if (!first) return Circle({ radius: 0 })
  const isCentred = more.length === 0 && !('points' in first) && !first.x && !first.y
  if (isCentred && 'radius' in first) return Circle({ radius: first.radius })
  if (isCentred && 'width' in first) return Rect({ width: first.width, height: first.height })

  const isWhole = figures.length === 1 && figures[0].shape === 'polygon'
  const points = isWhole ? figures[0].points.map(roundedPoint) : more.length === 0 ? outlineOf(first) : []
  if (!faultInOutline(points) && (!isMover || isConvex(points))) return Polygon({ points })
  if (isMover) return Rect({ width, height })
  if (more.length > 0 || !('points' in first)) return undefined
  const [from, to = from] = cornersOf(first.points)
  return Segment({ x1: from.x, y1: from.y, x2: to.x, y2: to.y })
}

/** For an object that is no single shape: a layer of one tile, which holds its convex pieces, already turned. */
export function tilePart(object: MapObject, color: string | undefined): Part {
  const { width, height, rotation, shapes } = object
  const side = Math.max(width, height, 1)
  const pieces = (shapes?.map(asFigure) ?? [{ ...object, x: 0, y: 0, rotation: 0 }]).flatMap((figure) =>
    piecesOf(figure, (point) => {
      const { x, y } = turned(point, rotation)
      return { x: x - side / 2, y: y - side / 2 }
    }),
  )
  const palette = paletteOf({
    1: { shapes: pieces, solid: true, hitArea: true, ...(color ? { color } : { opacity: 0 }) },
  })
  const builder = new LayerBuilder(palette, 1, 1)
  builder.writeRow(0, 0, [1], 0, 1)
  return builder.parts({ tileWidth: side, tileHeight: side })[0]
}
