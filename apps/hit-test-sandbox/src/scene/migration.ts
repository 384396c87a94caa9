import * as v from 'valibot'
import { oneOf } from './shape.ts'

// These describe links that people hold, so they never change.
const FORMS_IN_1 = ['box', 'circle', 'segment']
const KINDS_IN_1 = ['hit area', 'solid', 'breakable', 'ball']
const FIELDS_IN_1 = 'form name kind color x y width height radius x1 y1 x2 y2 vx vy stride strength is hits'.split(' ')

const ShapeFrom1 = v.pipe(
  v.looseObject({ form: oneOf(FORMS_IN_1), kind: v.optional(oneOf(KINDS_IN_1)) }, 'is missing'),
  v.transform((shape) => ({
    ...Object.fromEntries(Object.entries(shape).filter(([field]) => FIELDS_IN_1.includes(field))),
    ...(shape.kind === 'ball' && { kind: 'mover' }),
  })),
)

/**
 * Turns a scene of version 1 into one of version 2, which is still to be checked. A "ball" is now a "mover". Version 1
 * ignored the fields that it did not know, so they are dropped and gain no meaning.
 */
export const SceneFrom1 = v.looseObject({ shapes: v.array(ShapeFrom1, 'must be a list') }, 'is missing')
