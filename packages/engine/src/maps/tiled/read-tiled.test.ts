import { deflateSync, gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { layer, properties, readFirst, TILESET, tmx } from '../../../test/maps.ts'
import { resolved } from '../files.ts'
import { sheetCalled } from '../sheet-names.ts'

const GIDS = [1, 0, 8, 0x8000_0002, 0, 0x2000_0003]
const BYTES = Buffer.from(Uint32Array.from(GIDS).buffer)
const data = (text, more) => `<layer name="A" width="3" height="2"><data ${more}>\n ${text}\n</data></layer>`
const packed = (bytes, compression) => data(bytes.toString('base64'), `encoding="base64" compression="${compression}"`)
/** One frame of one block, which holds its bytes as they are or one of them many times. */
const zstd = (size, isRun, bytes) =>
  Buffer.concat([
    Buffer.of(0x28, 0xb5, 0x2f, 0xfd, 0, 0x38),
    Buffer.from(Uint32Array.of(8 * size + 2 * isRun + 1).buffer, 0, 3),
    bytes,
  ])
const first = async (text) => (await readFirst({ 'a.tmx': text })).levels[0]

test.each([
  ['CSV', data(GIDS.join(',\r\n'), 'encoding="csv"')],
  ['elements', data(GIDS.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join(''), '')],
  ['base 64', data(BYTES.toString('base64'), 'encoding="base64"')],
  ['gzip', packed(gzipSync(BYTES), 'gzip')],
  ['zlib', packed(deflateSync(BYTES), 'zlib')],
  ['zstd', packed(zstd(24, 0, BYTES), 'zstd')],
])('reads cells as %s', async (_, text) => {
  expect((await first(`\ufeff${tmx(text)}`)).layers[0].chunks).toEqual([{ column: 0, row: 0, columns: 3, tiles: GIDS }])
})

const XML = {
  'maps/a.tmx': tmx(
    `<group name="Far" offsetx="5" opacity="0.5" parallaxx="0.5" tintcolor="#808080">
      ${layer('Hills', GIDS, 'offsetx="1" parallaxx="0.5" tintcolor="#80ff0000" visible="0"')}
      <imagelayer name="Sky" repeatx="1"><image source="../sky.png" trans="ff00ff" width="9" height="9"/></imagelayer>
    </group>
    <objectgroup name="Things">
      <object id="1" template="parts/chest.tx" x="33.3333" y="40"><properties>
        <property name="to" type="object" value="2"/><property name="note">two\nlines</property></properties></object>
      <object id="2" type="Zone" x="10" y="10" rotation="90"><polygon points="0,0 20,0 0,10"/></object>
      <object id="3" x="0" y="50" width="40" height="20"><text wrap="1" color="#ff0000" halign="right">1 &lt; 2</text></object>
    </objectgroup>`,
    '<tileset firstgid="1" source="../sets/land.tsx"/>',
    'backgroundcolor="#102030"',
  ),
  'sets/land.tsx': TILESET(`<tile id="2" type="Box"><properties><property name="gold" type="int" value="1"/>
    <property name="hue" type="color" value="#80112233"/></properties></tile>`),
  'maps/parts/chest.tx': `<template><tileset firstgid="7" source="../../sets/land.tsx"/>
    <object name="chest" gid="2147483657" width="32" height="16"><properties>
    <property name="gold" type="int" value="5"/><property name="song" type="file" value="open.wav"/></properties></object></template>`,
}

const property = (name, type, value) => ({ name, type, value })
const JSONS = {
  'maps/a.tmj': {
    type: 'map',
    ...{ width: 3, height: 2, tilewidth: 16, tileheight: 16, backgroundcolor: '#102030' },
    tilesets: [{ firstgid: 1, source: '../sets/land.tsj' }],
    layers: [
      {
        ...{ type: 'group', name: 'Far', offsetx: 5, opacity: 0.5, parallaxx: 0.5, tintcolor: '#808080' },
        layers: [
          {
            type: 'tilelayer',
            name: 'Hills',
            data: GIDS,
            offsetx: 1,
            parallaxx: 0.5,
            tintcolor: '#80ff0000',
            visible: false,
          },
          { type: 'imagelayer', name: 'Sky', repeatx: true, image: '../sky.png', transparentcolor: '#ff00ff' },
        ],
      },
      {
        type: 'objectgroup',
        name: 'Things',
        objects: [
          {
            id: 1,
            template: 'parts/chest.tj',
            x: 33.333333333,
            y: 40,
            properties: [property('note', 'string', 'two\nlines'), property('to', 'object', 2)],
          },
          {
            id: 2,
            class: 'Zone',
            x: 10,
            y: 10,
            width: 0,
            height: 0,
            rotation: 90,
            polygon: [
              { x: 0, y: 0 },
              { x: 20, y: 0 },
              { x: 0, y: 10 },
            ],
          },
          {
            id: 3,
            x: 0,
            y: 50,
            width: 40,
            height: 20,
            text: { text: '1 < 2', wrap: true, color: '#ff0000', halign: 'right' },
          },
        ],
      },
    ],
  },
  'sets/land.tsj': {
    ...{ name: 'land', image: 'land.png', imagewidth: 64, imageheight: 32, tilewidth: 16, tileheight: 16 },
    tiles: [{ id: 2, class: 'Box', properties: [property('hue', 'color', '#80112233'), property('gold', 'int', 1)] }],
  },
  'maps/parts/chest.tj': {
    type: 'template',
    tileset: { firstgid: 7, source: '../../sets/land.tsx' },
    object: {
      name: 'chest',
      gid: 2147483657,
      width: 32,
      height: 16,
      properties: [property('gold', 'int', 5), property('song', 'file', 'open.wav')],
    },
  },
  'sets/land.tsx': XML['sets/land.tsx'],
}

test('XML and JSON give the same plain data', async () => {
  const [xml, json] = await Promise.all([XML, JSONS].map(readFirst))
  expect(JSON.stringify(json)).toBe(JSON.stringify(xml))
  expect(JSON.parse(JSON.stringify(xml))).toStrictEqual(xml)
})

test('groups pass down, templates and tiles are inherited, and objects turn about their corners', async () => {
  const { levels, sheets } = await readFirst(XML)
  const [hills, sky, { objects }] = levels[0].layers
  expect(hills).toMatchObject({
    groups: ['Far'],
    x: 6,
    opacity: 0.5,
    parallaxX: 0.25,
    tint: '#80000080',
    visible: false,
  })
  expect([sky.repeatX, sheets[sky.sheet]]).toEqual([true, { image: 'sky.png', transparent: '#ff00ff' }])
  expect(objects).toMatchObject([
    {
      class: 'Zone',
      shape: 'polygon',
      x: 5,
      y: 20,
      width: 20,
      height: 10,
      points: [{ x: -10, y: -5 }, { x: 10 }, { y: 5 }],
    },
    {
      ...{ name: 'chest', class: 'Box', x: 49.3333, y: 32, picture: { frame: 2, scaleX: -2, scaleY: 1 } },
      properties: { gold: 5, hue: '#11223380', note: 'two\nlines', song: 'maps/parts/open.wav', to: { $ref: '2' } },
    },
    { text: { value: '1 < 2', align: 'right', wraps: true } },
  ])
})

test('the layers of an infinite map share their cells, and its bounds are those of its tiles', async () => {
  const chunked = (name, x, y) =>
    `<layer name="${name}"><data encoding="csv"><chunk x="${x}" y="${y}" width="2" height="1">0,1</chunk></data></layer>`
  const { layers, bounds } = await first(
    tmx(
      `${chunked('A', -4, 3)}${chunked('B', 100, -1)}<layer name="C"><data encoding="csv"/></layer>`,
      TILESET(),
      'infinite="1"',
    ),
  )
  expect(layers).toMatchObject([
    { x: -64, y: -16, columns: 106, rows: 5, chunks: [{ column: 0, row: 4 }] },
    { x: -64, y: -16, columns: 106, chunks: [{ column: 104, row: 0 }] },
    { chunks: [] },
  ])
  expect(bounds).toEqual({ left: -48, top: -16, right: 1632, bottom: 64 })
})

test.each([
  [0, [-6, -5], {}],
  [4, [6, -5], { scaleX: -1, scaleY: 1 }],
  [2, [-6, 5], { scaleX: 1, scaleY: -1 }],
  [1, [-5, -6], { rotation: Math.PI / 2, scaleX: 1, scaleY: -1 }],
  [5, [5, -6], { rotation: Math.PI / 2 }],
  [7, [5, 6], { rotation: Math.PI / 2, scaleX: -1, scaleY: 1 }],
])('flips %d move a collision shape with its picture', async (flips, [x, y], picture) => {
  const gid = flips * 0x2000_0000 + 1
  const tileset = TILESET(
    '<tile id="0"><objectgroup><object x="0.2" y="-0.1" width="3.8" height="6.1"/></objectgroup></tile>',
  )
  const { sheet, frame, shapes, ...rest } = (await readFirst({ a: tmx(layer('A', [gid, 0, 0, 0, 0, 0]), tileset) }))
    .tiles[gid]
  expect([shapes, rest]).toEqual([[{ x, y, width: flips % 2 ? 6 : 4, height: flips % 2 ? 4 : 6 }], picture])
})

test('a tile of a collection stands in the bottom left of its cell, and keeps shapes of every kind', async () => {
  const tileset = `<tileset firstgid="1" tilewidth="48" tileheight="48" columns="0"><tileoffset x="1" y="2"/>
    <tile id="5" x="8" y="0" width="32" height="48"><image source="tree.png" width="99" height="99"/><objectgroup>
      <object x="8" y="8" width="16" height="16"><ellipse/></object><object x="8" y="8" width="16" height="8"><ellipse/></object>
      <object x="4" y="4"><polygon points="0,0 20,0 5,5 0,20"/></object><object x="4" y="4"><polyline points="0,0 9,0 9,9"/></object>
      <object name="nest" x="3" y="4"><point/></object></objectgroup></tile></tileset>`
  const { tiles, sheets } = await readFirst({ a: tmx(layer('A', [6, 0, 0, 0, 0, 0]), tileset) })
  expect(tiles[6]).toMatchObject({ x: 9, y: -14, properties: { points: [{ name: 'nest', x: 3, y: 4 }] } })
  expect(tiles[6].shapes.map(({ radius, points }) => radius ?? points.length)).toEqual([8, 16, 3, 3, 2, 2])
  expect(sheets[tiles[6].sheet].grid).toMatchObject({ x: 8, width: 32, count: 1 })
})

test("a tile has the properties of its tileset and its shapes, and Tiled's own tileset is passed over", async () => {
  const shape = (values) => `<object width="4" height="4">${properties(values)}</object>`
  const mapWith = (...shapes) => {
    const tile = `${properties({ ice: ['bool', true] })}<tile id="0"><objectgroup>${shapes.join('')}</objectgroup></tile>`
    return { a: tmx('', `${TILESET(tile)}<tileset firstgid="9" source=":/automap-tiles.tsx"/>`) }
  }
  const ledge = shape({ oneWay: ['bool', true] })
  expect((await readFirst(mapWith(ledge))).tiles).toMatchObject({
    1: { oneWay: true },
    2: { properties: { ice: true } },
  })
  await expect(readFirst(mapWith(ledge, shape({})))).rejects.toThrow('The collision shapes of its tile 0 differ')
})

test("a sheet's name says all that it is", async () => {
  const tileset = TILESET(
    '<tile id="0"><animation><frame tileid="1" duration="5"/><frame tileid="2" duration="9"/></animation></tile>',
  )
  for (const files of [XML, { 'a b/c.tmx': tmx('<objectgroup><object gid="1"/></objectgroup>', tileset) }]) {
    for (const [name, sheet] of Object.entries((await readFirst(files)).sheets))
      expect(sheetCalled(name, () => 32)).toEqual(sheet)
  }
})

const BOMB = gzipSync(Buffer.alloc(5e7))

test.each([
  [tmx('').replace('orthogonal', 'isometric'), 'It is isometric'],
  [tmx('').replace('orthogonal', 'hexagonal'), 'It is hexagonal'],
  ['', 'It is empty'],
  [tmx('').slice(0, -9), 'It is not XML'],
  ['{ "layers": [', 'It is not JSON'],
  ['[1]', 'It is neither a Tiled map nor an LDtk project'],
  ['<svg/>', 'It is not a Tiled map'],
  [TILESET(), 'It is a tileset, not a map'],
  [tmx('').replace('width="3"', 'width="three"'), 'At width: Invalid type'],
  [tmx(layer('A', '1,2')), 'In the layer "A": It has 2 cells, but its size calls for 6'],
  [tmx(layer('A', '1,2,x,4,5,6')), 'In the layer "A": Its cell 2 is "x"'],
  [tmx(layer('A', '1,2,9,4,5,6')), 'In the layer "A": It uses the tile 9, which is in none'],
  [tmx(packed(BYTES, 'lzma')), 'In the layer "A": At compression'],
  [tmx(packed(BYTES, 'gzip')), 'In the layer "A": Its gzip data is damaged'],
  [tmx(packed(BYTES, 'zstd')), 'In the layer "A": Its zstd data is damaged'],
  [tmx(packed(BOMB, 'gzip')), 'In the layer "A": It has more than the 6 cells'],
  [tmx(packed(zstd(100_000, 1, Buffer.of(0)), 'zstd')), 'In the layer "A": It has more than the 6 cells'],
  [tmx(packed(BOMB, 'gzip').replace('"3"', '"16001"')), 'It is 16001x2 tiles, and the limit is 16000'],
  [
    tmx(packed(BOMB, 'gzip').replace('"3" height="2"', '"9000" height="9000"')),
    'Its layers have over 32 million cells',
  ],
  [
    tmx('', TILESET().replace('tilecount="8"', 'tilecount="1000000000"')),
    'In the tileset "land": It has over 250000 kinds',
  ],
])('says what is wrong with a map: %#', async (text, message) => {
  await expect(readFirst({ 'a.tmx': text })).rejects.toThrow(`Could not read a.tmx. ${message}`)
})

test('names the file that is missing or broken, and the one that names it', async () => {
  const { 'sets/land.tsx': _, ...rest } = XML
  await expect(readFirst(rest)).rejects.toThrow('Could not read sets/land.tsx, which maps/a.tmx names. No such file.')
  await expect(readFirst({ ...XML, 'maps/parts/chest.tx': TILESET() })).rejects.toThrow(
    'Could not read maps/parts/chest.tx, which maps/a.tmx names. It is a tileset, not a template.',
  )
})

test.each([
  ['../../b.png', 'maps/a.tmx', '../b.png'],
  ['.\\art\\b.png', 'C:\\game\\a.tmx', 'C:/game/art/b.png'],
  ['../b.png', 'https://host/maps/a.tmx', 'https://host/b.png'],
  ['/b.png', '/maps/a.tmx', '/b.png'],
  ['b.png', '/a.tmx', '/b.png'],
])('%s from %s is %s', (path, from, wanted) => {
  expect(resolved(path, from)).toBe(wanted)
})
