import { readMap } from '../src/maps/index.ts'

/** Reads the first of some files, each of which is its text or its JSON. */
export function readFirst(files) {
  return readMap(Object.keys(files)[0], (path) => {
    if (!(path in files)) throw new Error('No such file.')
    return Buffer.from(typeof files[path] === 'string' ? files[path] : JSON.stringify(files[path]))
  })
}

export const TILESET = (tiles = '', more = '') =>
  `<tileset firstgid="1" name="land" tilewidth="16" tileheight="16" tilecount="8" columns="4" ${more}>
    <image source="land.png" width="64" height="32"/>${tiles}</tileset>`

export const tmx = (layers, tileset = TILESET(), more = '') =>
  `<?xml version="1.0" encoding="UTF-8"?>
  <map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16" ${more}>${tileset}${layers}</map>`

export const layer = (name, cells, more = '', inside = '') =>
  `<layer name="${name}" width="3" height="2" ${more}>${inside}<data encoding="csv">${cells}</data></layer>`

export const properties = (values) =>
  `<properties>${Object.entries(values)
    .map(([name, [type, value]]) => `<property name="${name}" type="${type}" value="${value}"/>`)
    .join('')}</properties>`
