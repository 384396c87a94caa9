import { Fill, Name } from '../components/looks.ts'
import { Position, Velocity } from '../components/motion.ts'
import { Breakable, HitArea, OneWay, Solid } from '../components/roles.ts'
import { Look } from '../drawing/look.ts'
import { Outline } from '../drawing/outline.ts'
import { Sprite } from '../drawing/sprite.ts'
import { ALIGNS, VERTICAL_ALIGNS } from '../drawing/style.ts'
import { Text } from '../drawing/text.ts'
import type { Point } from '../geometry/box.ts'
import { shapeKindOf } from '../shapes/shape.ts'
import { Rotation } from '../systems/rotation.ts'
import { checked, LIST } from '../world/arguments.ts'
import { type AnyComponent, type Filled, filledOf, isComponent, type Part } from '../world/component.ts'
import { turned } from './figures.ts'
import type { MapObject, MapText } from './game-map.ts'
import { lookOf, type PlacedLayer } from './layer-parts.ts'
import { shapePart, tilePart } from './object-shapes.ts'
import { classOf, type SpawnedObject, type SpawnMapOptions } from './options.ts'
import { isSameName, rolesIn, withLayerRoles } from './roles.ts'

/**
 * All that an object's entity has. What its class gives comes last, and adds to the map's `Look`, `Sprite` and `Text`.
 */
export function objectParts(object: SpawnedObject, placed: PlacedLayer, { classes = {} }: SpawnMapOptions): Filled[] {
  const { name, picture, text, rotation } = object
  const maker = Object.hasOwn(classes, classOf(object)) ? classes[classOf(object)] : undefined
  const given = typeof maker === 'function' && !('defaults' in maker) ? maker(object) : (maker ?? [])
  const own = (checked('What its class gives', given, LIST) as Part[]).map((part) => withProperties(part, object))
  const gives = (...components: AnyComponent[]): boolean => own.some(({ component }) => components.includes(component))

  const hasOwnRole = gives(Solid, Breakable, HitArea, Velocity)
  const roles = hasOwnRole ? {} : withLayerRoles(rolesIn(object.properties), placed.roles)
  const isSolid = roles.solid ?? roles.oneWay
  const tags = [
    ...(isSolid ? [Solid] : []),
    ...(isSolid && roles.oneWay ? [OneWay] : []),
    ...(roles.hitArea ? [HitArea] : []),
  ]
  const hasShape = own.some(({ component }) => shapeKindOf(component))
  const needsShape = !hasShape && (hasOwnRole || tags.length > 0 || gives(Fill, Outline))
  const isMover = gives(Velocity) && !gives(Solid, Breakable)
  const fill = picture ? undefined : own.find(({ component }) => component === Fill)
  const color = fill && `${fill.values.color ?? Fill.defaults.color}`
  // A shape that the game has given no look is only what hits.
  const isSeen =
    object.visible && (!needsShape || picture !== undefined || gives(Fill, Outline, Sprite, Text, Velocity))

  const shape = needsShape ? shapePart(object, isMover) : undefined
  if (needsShape && object.shape === 'point' && (isMover || color))
    throw new Error('It is only a point, so its class must give it a shape, such as a Rect.')
  if (needsShape && !shape && gives(Breakable, Rotation))
    throw new Error('What is Breakable or has a Rotation must be one closed shape or one line, or be given a shape.')
  const hasRotation = gives(Rotation) || (rotation !== 0 && shape !== undefined)
  const isTurnedAlready = needsShape && !shape && !picture && !gives(Sprite)

  const look = lookOf(placed)
  const parts = [
    Position(text ? textPlace(object, text) : { x: object.x, y: object.y }),
    Look({
      ...look,
      rotation: hasRotation || isTurnedAlready ? 0 : rotation,
      opacity: isSeen ? look.opacity * object.opacity : 0,
      ...(picture &&
        !changesSheet(own) && { scaleX: look.scaleX * picture.scaleX, scaleY: look.scaleY * picture.scaleY }),
    }),
    ...(name ? [Name({ value: name })] : []),
    ...(picture && !changesSheet(own)
      ? [Sprite({ sheet: picture.sheet, frame: picture.frame, tag: picture.tag, tint: placed.layer.tint })]
      : []),
    ...(text ? [textPart(object, text)] : []),
    ...(needsShape ? [shape ?? tilePart(object, color)] : []),
    ...(hasRotation ? [Rotation({ angle: rotation })] : []),
    ...tags,
  ]
  return combined([...parts.map(filledOf), ...own])
}

function changesSheet(parts: readonly Filled[]): boolean {
  return parts.some(({ component, values }) => component === Sprite && values.sheet !== undefined)
}

/** A bare component takes its fields from the object's properties. */
function withProperties(part: Part, { properties }: MapObject): Filled {
  if (!isComponent(part)) {
    if (isComponent(part?.component)) return part
    throw new Error('Its class must give only components, with values or bare.')
  }
  const fields = Object.keys(part.defaults).flatMap((field) => {
    const name = Object.hasOwn(properties, field)
      ? field
      : Object.keys(properties).find((each) => isSameName(each, field))
    return name === undefined || properties[name] === null ? [] : [[field, properties[name]]]
  })
  return { component: part, values: Object.fromEntries(fields) }
}

/** One part for each component, with the values of all. */
function combined(parts: readonly Filled[]): Filled[] {
  const values = new Map<AnyComponent, Filled['values']>()
  for (const part of parts) values.set(part.component, { ...values.get(part.component), ...part.values })
  return [...values].map(([component, values]) => ({ component, values }))
}

function textPart({ width }: MapObject, { wraps, ...fields }: MapText): Part {
  return Text({ ...fields, width: wraps ? width : 0 })
}

/** The point of its box that a text is aligned to. */
function textPlace({ x, y, width, height, rotation }: MapObject, { align, verticalAlign }: MapText): Point {
  const [across, down] = [ALIGNS.indexOf(align) - 1, VERTICAL_ALIGNS.indexOf(verticalAlign) - 1]
  const way = turned({ x: (across * width) / 2, y: (down * height) / 2 }, rotation)
  return { x: x + way.x, y: y + way.y }
}
