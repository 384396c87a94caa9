import { boundsOfPoints, type Point, pointAt } from '../../geometry/box.ts'
import { roundedPoint, turned } from '../figures.ts'
import type { Figure } from '../game-map.ts'
import type { RawObject } from './schema.ts'

/**
 * Tiled turns an object about its `x` and `y`. That is its top left, or else this far to the right of that and below.
 */
export function figureOf(object: RawObject, anchor: Point = { x: 0, y: 0 }): Figure {
  const { x = 0, y = 0, width = 0, height = 0, polygon, polyline } = object
  const outline = polygon ?? polyline
  const box = boundsOfPoints(outline?.length ? outline : [pointAt(0, 0), pointAt(width, height)])
  const middle = { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 }
  const rotation = ((object.rotation ?? 0) * Math.PI) / 180
  const way = turned({ x: middle.x - anchor.x, y: middle.y - anchor.y }, rotation)
  return {
    shape: shapeOf(object),
    ...roundedPoint({ x: x + way.x, y: y + way.y }),
    width: box.right - box.left,
    height: box.bottom - box.top,
    rotation,
    points: (outline ?? []).map(({ x, y }) => roundedPoint({ x: x - middle.x, y: y - middle.y })),
  }
}

function shapeOf(object: RawObject): Figure['shape'] {
  const named = (['polygon', 'polyline', 'point', 'ellipse', 'capsule'] as const).find((shape) => object[shape])
  return named ?? (object.width || object.height ? 'rect' : 'point')
}
