import { expect, test } from 'vitest'
import { readFirst } from '../../../test/maps.ts'
import { scene } from '../../../test/scene.ts'
import { draw, Position, render, setTile, tileAt } from '../../index.ts'
import { spawnMap } from '../index.ts'

const grid = { __cWid: 3, __cHei: 1, __gridSize: 8 }
const field = (__identifier, __type, __value) => ({ __identifier, __type, __value })
const LAYERS = [
  {
    ...{ ...grid, __identifier: 'Actors', __type: 'Entities', __pxTotalOffsetX: 2 },
    entityInstances: [
      {
        ...{ __identifier: 'Lever', iid: 'a', px: [8, 8], __pivot: [0.5, 1], width: 4, height: 6 },
        __tile: { tilesetUid: 2, x: 0, y: 0, w: 8, h: 8 },
        fieldInstances: [
          field('opens', 'Array<EntityRef>', [{ entityIid: 'b' }, { entityIid: 'elsewhere' }]),
          field('path', 'Array<Point>', [{ cx: 2, cy: 0 }]),
          field('song', 'FilePath', '../a.wav'),
          field('hint', 'String', null),
        ],
      },
      {
        __identifier: 'Gate',
        iid: 'b',
        px: [16, 0],
        width: 16,
        height: 8,
        __tile: { tilesetUid: 1, x: 1, y: 1, w: 4, h: 4 },
      },
    ],
  },
  {
    ...{
      ...grid,
      __identifier: 'Collisions',
      __type: 'IntGrid',
      layerDefUid: 7,
      __tilesetDefUid: 1,
      intGridCsv: [1, 2, 0],
    },
    autoLayerTiles: [
      { px: [0, 0], src: [1, 1] },
      { px: [16, 0], src: [1, 11] },
      { px: [1, 0], src: [11, 1], f: 3, a: 0.5 },
    ],
  },
  {
    ...grid,
    __identifier: 'Far',
    __type: 'Tiles',
    layerDefUid: 8,
    __tilesetDefUid: 1,
    visible: false,
    gridTiles: [{ px: [8, 0], src: [11, 11] }],
  },
]
const level = (identifier, more) => ({
  identifier,
  iid: identifier,
  worldX: -1,
  worldY: -1,
  pxWid: 24,
  pxHei: 8,
  ...more,
})
const PROJECT = {
  defs: {
    tilesets: [
      {
        uid: 1,
        relPath: 'art.png',
        pxWid: 20,
        pxHei: 20,
        tileGridSize: 8,
        spacing: 2,
        padding: 1,
        enumTags: [{ enumValueId: 'One_way', tileIds: [3] }],
      },
      { uid: 2, relPath: null, pxWid: 8, pxHei: 8, tileGridSize: 8 },
    ],
    layers: [
      {
        uid: 7,
        intGridValues: [
          { value: 1, identifier: 'rock', color: '#888' },
          { value: 2, identifier: 'ladder', color: '#840' },
        ],
      },
      { uid: 8, parallaxFactorX: 0.25 },
    ],
  },
  worlds: [
    {
      worldLayout: 'LinearHorizontal',
      levels: [
        level('One', { layerInstances: LAYERS, __neighbours: [{ levelIid: 'Two' }] }),
        level('Two', { layerInstances: null, externalRelPath: 'game/Two.ldtkl' }),
      ],
    },
  ],
}
const TWO = level('Two', {
  layerInstances: [{ ...LAYERS[1], __tilesetDefUid: null, intGridCsv: [0, 0, 2] }],
  bgRelPath: 'sky.png',
  __bgPos: { topLeftPx: [0, 2], scale: [2, 1], cropRect: [0, 0, 12, 4] },
})
const FILES = { 'maps/game.ldtk': PROJECT, 'maps/game/Two.ldtkl': TWO }

test('reads levels from worlds and from files, with their layers from the back', async () => {
  const { levels, tiles } = await readFirst(FILES)
  expect(levels).toMatchObject([
    {
      name: 'One',
      x: 0,
      neighbours: ['Two'],
      layers: [{ name: 'Far', parallaxX: 0.75, visible: false }, { name: 'Collisions' }, { name: 'Actors' }],
    },
    { name: 'Two', x: 24, y: 0, layers: [{ kind: 'image', x: 12, y: 4, scaleX: 2 }, { name: 'Collisions' }] },
  ])
  expect(tiles[levels[0].layers[0].chunks[0].tiles[1]]).toMatchObject({ frame: 3, name: 'One_way', oneWay: true })
})

test('spawns the first level, in which a value and its stack of pictures are one tile', async () => {
  const { world } = scene([render()])
  const { layers } = spawnMap(world, await readFirst(FILES), { tiles: { ladder: { hitArea: true } } })
  expect(draw(world)).toMatchObject([
    { frame: 0, x: 4 },
    { frame: 2, x: 20 },
    { frame: 1, x: 5, style: { scaleX: -1, scaleY: -1, opacity: 0.5 } },
    { kind: 'sprite', x: 26, y: 4, style: { scaleX: 2, scaleY: 2 } },
  ])
  expect([0, 1, 2].map((column) => tileAt(world, layers.Collisions, { column, row: 0 }))).toMatchObject([
    { name: 'rock', solid: true, properties: { value: 1 } },
    { name: 'ladder', solid: false, hitArea: true },
    { solid: false },
  ])
  setTile(world, layers.Collisions, { column: 0, row: 0 })
  expect(draw(world)).toHaveLength(2)
})

test('values with no rules show in their colours', async () => {
  const { world } = scene([render()])
  spawnMap(world, await readFirst(FILES), { level: 'Two', at: { x: 24, y: 0 } })
  expect(draw(world)).toMatchObject([
    { kind: 'sprite', x: 36 },
    { kind: 'rect', color: '#840', x: 44, width: 8 },
  ])
})

test('entities are placed by their pivots, with their references and points', async () => {
  const { world } = scene()
  const seen = []
  const { objects } = spawnMap(world, await readFirst(FILES), {
    at: { x: 100, y: 0 },
    classes: { Lever: ({ properties }) => seen.push(properties) && [] },
  })
  expect(world.get(objects[0], Position)).toEqual({ x: 110, y: 5 })
  expect(seen).toEqual([{ opens: [objects[1], undefined], path: [{ x: 122, y: 4 }], song: 'a.wav', hint: null }])
})

const withLayer = (changes) => ({
  ...FILES,
  'maps/game/Two.ldtkl': { ...TWO, layerInstances: [{ ...LAYERS[1], ...changes }] },
})

test.each([
  [{ 'maps/game.ldtk': PROJECT }, 'Could not read maps/game/Two.ldtkl, which maps/game.ldtk names. No such file.'],
  [{ 'Two.ldtkl': TWO }, 'It is one level of an LDtk project'],
  [{ a: { defs: {} } }, 'It has no levels'],
  [withLayer({ intGridCsv: [1] }), 'In the level "Two": In the layer "Collisions": It has 1 cells'],
  [withLayer({ intGridCsv: [1, 'x', 0] }), 'Its cell 1 is "x"'],
  [withLayer({ __tilesetDefUid: 5 }), 'It uses the tileset 5, which the project lacks'],
  [withLayer({ autoLayerTiles: [{ px: [0, 0], src: [91, 1] }] }), 'outside the tileset'],
  [withLayer({ __cWid: 1e9 }), 'the limit is 16000 on a side'],
  [withLayer({ __gridSize: '8' }), 'Two.ldtkl, which maps/game.ldtk names. At layerInstances.0.__gridSize'],
])('says what is wrong with a project: %#', async (files, message) => {
  await expect(readFirst(files)).rejects.toThrow(message)
})
