// Turns Tiled's XML into the form of its JSON, so that one reader serves both.
import { XmlElement } from '@rgrove/parse-xml'

type Json = Record<string, unknown>

const TEXTS =
  /^(name|class|type|source|template|orientation|renderorder|draworder|objectalignment|tilerendersize|fillmode|mode|encoding|compression|trans|fontfamily|[hv]align|.*color)$/
const FLAGS = /^(visible|infinite|repeat[xy]|wrap)$/
const LAYER_TYPES: Readonly<Record<string, string>> = {
  layer: 'tilelayer',
  objectgroup: 'objectgroup',
  imagelayer: 'imagelayer',
  group: 'group',
}

export function jsonOf(root: XmlElement): Json {
  const { name } = root
  if (name === 'tileset') return { ...tilesetOf(root), type: name }
  const tilesets = childrenOf(root, 'tileset').map(tilesetOf)
  if (name === 'template')
    return { type: name, tileset: tilesets[0], object: childrenOf(root, 'object').map(objectOf)[0] }
  return { ...fieldsOf(root), type: name, tilesets, layers: layersIn(root) }
}

function childrenOf(parent: XmlElement | undefined, name?: string): XmlElement[] {
  return (parent?.children ?? []).filter(
    (child): child is XmlElement => child instanceof XmlElement && (name === undefined || child.name === name),
  )
}

function childOf(parent: XmlElement | undefined, name: string): XmlElement | undefined {
  return childrenOf(parent, name)[0]
}

/** Its attributes and its properties. What should be a number and is not stays text, for the schema to refuse. */
function fieldsOf(element: XmlElement): Json {
  const fields = Object.entries(element.attributes).map(([name, text]) => [
    name,
    TEXTS.test(name) ? text : FLAGS.test(name) ? text !== '0' && text !== 'false' : numberOf(text),
  ])
  return { ...Object.fromEntries(fields), properties: propertiesOf(element) }
}

function numberOf(text: string): number | string {
  return text.trim() === '' || Number.isNaN(Number(text)) ? text : Number(text)
}

function propertiesOf(element: XmlElement): Json[] {
  return childrenOf(childOf(element, 'properties'), 'property').map(propertyOf)
}

/** Unlike JSON, it gives the types of a class's members, so those stay a list. */
function propertyOf(element: XmlElement): Json {
  const { name, type = 'string', value = element.text } = element.attributes
  if (type === 'class') return { name, type, value: propertiesOf(element) }
  if (type === 'list') return { name, type, value: childrenOf(element, 'item').map(propertyOf) }
  if (type === 'bool') return { name, type, value: value === 'true' || value === '1' }
  return { name, type, value: /^(int|float|object)$/.test(type) ? numberOf(value) : value }
}

function imageOf(parent: XmlElement): Json {
  const image = childOf(parent, 'image')
  if (!image) return {}
  if (childOf(image, 'data')) throw new Error('It has an image inside it. Save that as a file of its own.')
  const { source, width, height, trans } = fieldsOf(image)
  return { image: source, imagewidth: width, imageheight: height, transparentcolor: trans }
}

function tilesetOf(element: XmlElement): Json {
  const tiles = childrenOf(element, 'tile').map((tile) => ({
    ...fieldsOf(tile),
    ...imageOf(tile),
    objectgroup: { objects: childrenOf(childOf(tile, 'objectgroup'), 'object').map(objectOf) },
    animation: childrenOf(childOf(tile, 'animation'), 'frame').map(fieldsOf),
  }))
  return {
    ...fieldsOf(element),
    ...imageOf(element),
    tileoffset: childrenOf(element, 'tileoffset').map(fieldsOf)[0],
    tiles,
  }
}

function layersIn(parent: XmlElement): Json[] {
  return childrenOf(parent)
    .filter(({ name }) => Object.hasOwn(LAYER_TYPES, name))
    .map((layer) => ({
      ...fieldsOf(layer),
      ...imageOf(layer),
      ...childrenOf(layer, 'data').map(dataOf)[0],
      type: LAYER_TYPES[layer.name],
      objects: childrenOf(layer, 'object').map(objectOf),
      layers: layersIn(layer),
    }))
}

function dataOf(data: XmlElement): Json {
  const { encoding, compression } = data.attributes
  const cellsIn = (holder: XmlElement): unknown =>
    encoding ? holder.text : childrenOf(holder, 'tile').map(({ attributes }) => numberOf(attributes.gid ?? '0'))
  const chunks = childrenOf(data, 'chunk').map((chunk) => ({ ...fieldsOf(chunk), data: cellsIn(chunk) }))
  return { encoding, compression, ...(chunks.length > 0 ? { chunks } : { data: cellsIn(data) }) }
}

function objectOf(element: XmlElement): Json {
  const object = fieldsOf(element)
  for (const child of childrenOf(element)) {
    const { name, attributes } = child
    if (/^(ellipse|capsule|point)$/.test(name)) object[name] = true
    if (name === 'text') object.text = { ...fieldsOf(child), text: child.text }
    if (/^poly(gon|line)$/.test(name)) {
      const pairs = attributes.points?.match(/\S+/g) ?? []
      object[name] = pairs.map((pair) => pair.split(',').map(numberOf)).map(([x, y]) => ({ x, y }))
    }
  }
  return object
}
