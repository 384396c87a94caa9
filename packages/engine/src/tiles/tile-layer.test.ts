import { expect, test } from 'vitest'
import { physics, STEP, scene } from '../../test/scene.ts'
import {
  boundsOf,
  Camera,
  camera,
  draw,
  drawSystem,
  Hit,
  HitArea,
  Look,
  loadGame,
  Position,
  render,
  replay,
  Solid,
  saveGame,
  saveRecording,
  setTile,
  spawnTiles,
  TileLayer,
  Timeline,
  tileAt,
  World,
} from '../index.ts'
import { bytesOf } from '../timeline/bytes.ts'

const TILES = { '#': { solid: true, color: 'grey' }, D: { name: 'door', solid: true, properties: { key: 'red' } } }
const filled = (side) => ({ rows: Array(side).fill('#'.repeat(side)), tiles: TILES })

test('says what tile is in a cell or at a point', () => {
  const { world } = scene()
  const layer = spawnTiles(world, { rows: ['#.', ' D#'], tiles: TILES, tileSize: [10, 20] }, Position({ x: -10, y: 5 }))
  const door = { column: 1, row: 1, x: 5, y: 35, key: 'D', name: 'door', solid: true, properties: { key: 'red' } }
  expect(tileAt(world, layer, { x: 0, y: 25 })).toMatchObject(door)
  expect(tileAt(world, layer, { column: 1, row: 1 })).toMatchObject(door)
  expect(tileAt(world, layer, { x: -10, y: 5 }).name).toBe('#')
  for (const [x, y] of [
    [-10.1, 5],
    [0, 10],
    [15, 10],
    [20, 30],
    [1e12, -1e12],
  ])
    expect(tileAt(world, layer, { x, y })).toBeUndefined()
  expect(boundsOf(world, layer)).toEqual({ left: -10, top: 5, right: 20, bottom: 45 })
  expect([world.has(layer, Solid), world.has(layer, HitArea), world.query().length]).toEqual([true, false, 1])
})

test('strings, arrays and typed arrays give the same layer', () => {
  const hashes = [
    ['01', '1'],
    ['.1\r', '1 \r'],
    [[0, 1], ['1']],
    [Uint8Array.of(0, 1), Uint8Array.of(1, 0)],
  ].map((rows) => {
    const { world } = scene()
    spawnTiles(world, { rows, tiles: { 1: { solid: true } } })
    return world.hash()
  })
  expect(new Set(hashes).size).toBe(1)
})

test('the hash follows the tiles, and not how they came about', () => {
  const [edited, built, other] = [['##'], ['#D'], ['D#']].map((rows) => {
    const { world } = scene()
    spawnTiles(world, { rows, tiles: TILES })
    return world
  })
  const before = edited.hash()
  setTile(edited, 1, { column: 1, row: 0 })
  expect(edited.hash()).not.toBe(before)
  setTile(edited, 1, { x: 20, y: 3 }, 'door')
  expect(edited.hash()).toBe(built.hash())
  expect(other.hash()).not.toBe(built.hash())
})

test('snapshots and copies keep their tiles, whatever is changed afterwards', () => {
  const { world } = scene()
  const layer = spawnTiles(world, filled(70))
  const names = (e = layer, from = world) => [0, 1, 69].map((column) => tileAt(from, e, { column, row: column })?.name)
  const history = [0, 1, 69].map((column) => {
    setTile(world, layer, { column, row: column }, 'D')
    return [world.snapshot(), names()]
  })
  for (const [snapshot, wanted] of [...history, ...history.map((entry) => structuredClone(entry))].reverse()) {
    world.restore(snapshot)
    expect(names()).toEqual(wanted)
    for (const column of [0, 1, 69]) setTile(world, layer, { column, row: column })
  }
  const copy = world.spawn(Position, TileLayer(world.get(layer, TileLayer)))
  setTile(world, copy, { column: 1, row: 1 }, '#')
  setTile(world, layer, { column: 0, row: 0 }, '#')
  expect([names(), names(copy)]).toEqual([
    ['#', undefined, undefined],
    [undefined, '#', undefined],
  ])
})

test('a snapshot holds only the chunks that have changed since the last', () => {
  const { world } = scene()
  const layer = spawnTiles(world, filled(1000))
  expect(bytesOf(world.snapshot())).toBeGreaterThan(4e6)
  setTile(world, layer, { column: 500, row: 500 })
  expect(bytesOf(world.snapshot())).toBeLessThan(30_000)
})

test('digging is rewound, saved and replayed', async () => {
  const dig = (world) => {
    for (const { other, tile } of world.events(Hit)) if (tile) setTile(world, other, tile)
  }
  const s = scene([...physics(), dig])
  const game = { name: 'test', size: [800, 600], systems: [...physics(), dig] }
  const layer = spawnTiles(s.world, filled(12), Position({ x: 300, y: 200 }))
  s.ball([100, 300], [2000, 1300])
  const timeline = new Timeline(s.world)
  const count = (world) =>
    Array.from({ length: 144 }).filter((_, at) => tileAt(world, layer, { column: at % 12, row: Math.floor(at / 12) }))
      .length
  s.run(1)
  const [midway, hash] = [count(s.world), s.world.hash()]
  const loaded = new World(game)
  await loadGame(loaded, await saveGame(s.world))
  s.run(2, undefined, () => loaded.step())
  expect(count(s.world)).toBeLessThan(midway)
  expect(loaded.hash()).toBe(s.world.hash())
  expect(count(await replay(game, await saveRecording(timeline)))).toBe(count(s.world))
  timeline.seek(60)
  expect([count(s.world), s.world.hash()]).toEqual([midway, hash])
})

test('draws the tiles that are in view, as many for a large layer as for a small one', () => {
  const counts = [100, 1500].map((side) => {
    const { world } = scene([camera(), render()])
    spawnTiles(world, filled(side))
    world.spawn(Position({ x: 808, y: 804 }), Camera)
    return draw(world).length
  })
  expect(counts).toEqual([51 * 38, 51 * 38])
})

test('zoomed far out, one tile stands for several', () => {
  const { world } = scene([camera(), render()])
  spawnTiles(world, filled(600))
  world.spawn(Position, Camera({ zoom: 0.01 }))
  const drawings = draw(world)
  expect([drawings.length, drawings[1]]).toMatchObject([90_000, { x: 48, y: 16, width: 16, style: { scaleX: 2 } }])
})

test("draws frames, animations, shapes and stacks, in the layer's look", () => {
  const s = scene([render()])
  const frames = [
    { frame: 4, duration: 100 },
    { frame: 9, sheet: 'b', duration: 50 },
  ]
  const tiles = {
    a: { sheet: 'a', frames, above: [{ sheet: 'a', frame: 1, x: 2, scaleX: -1, opacity: 0.5 }] },
    b: { sheet: 'a', tag: 'wave' },
    '/': { slope: [0, 1], color: 'tan' },
    x: { solid: true, opacity: 0 },
  }
  spawnTiles(s.world, { rows: ['ab/x'], tiles, tileSize: 10 }, Position({ x: 100 }), Look({ scaleX: 2, opacity: 0.5 }))
  expect(draw(s.world)).toMatchObject([
    { kind: 'sprite', sheet: 'a', frame: 4, x: 110, y: 5, style: { scaleX: 2, opacity: 0.5 } },
    { kind: 'sprite', tag: 'wave', x: 130 },
    { kind: 'polygon', color: 'tan', x: 150 },
    { frame: 1, x: 114, style: { scaleX: -2, opacity: 0.25 } },
  ])
  const shown = [5, 1, 2, 1].map((steps) => s.run(steps * STEP) && draw(s.world)[0])
  expect(shown.map(({ sheet, frame }) => sheet + frame)).toEqual(['a4', 'b9', 'b9', 'a4'])
})

test.each([
  [{ rows: ['#?'], tiles: TILES }, 'There is no tile "?" for column 1, row 0. The tiles: "#", "door", "D".'],
  [{ rows: '##', tiles: TILES }, 'The rows is "##", but must be a list'],
  [{ rows: [5], tiles: TILES }, 'A row is 5'],
  [{ rows: ['#'] }, 'The tiles is undefined'],
  [{ rows: ['#'], tiles: TILES, tileSize: 0 }, 'The tileSize is 0'],
  [{ rows: ['#'.repeat(16_001)], tiles: TILES }, 'at most 16000 tiles on a side'],
  [{ rows: [], tiles: { a: { soild: true } } }, 'Cannot use the tile "a". It has the unknown field soild'],
  [{ rows: [], tiles: { a: { frame: 1 } } }, 'but no sheet'],
  [{ rows: [], tiles: { a: { slope: [0, 16] } } }, 'At slope.1'],
  [
    {
      rows: [],
      tiles: {
        a: {
          shapes: [
            {
              points: [
                [0, 0],
                [9, 0],
                [1, 1],
                [0, 9],
              ].map(([x, y]) => ({ x, y })),
            },
          ],
        },
      },
    },
    'not convex',
  ],
])('refuses a bad layer: %#', (layer, message) => {
  const { world } = scene()
  expect(() => spawnTiles(world, layer)).toThrow(message)
  expect(world.query()).toEqual([])
})

test('refuses a bad change, and lets a cell outside be emptied', () => {
  const { world } = scene([drawSystem('dig', (world) => setTile(world, 1, { x: 0, y: 0 }))])
  const layer = spawnTiles(world, filled(2))
  const hash = world.hash()
  setTile(world, layer, { column: -1, row: 0 })
  expect(() => setTile(world, layer, { column: 2, row: 0 }, '#')).toThrow('the layer has 2 columns and 2 rows')
  expect(() => setTile(world, layer, { column: 0.5, row: 0 }, '#')).toThrow('a whole column and row')
  expect(() => setTile(world, layer, { x: 0, y: 0 }, 'Door')).toThrow('There is no tile "Door"')
  expect(() => tileAt(world, undefined, { x: 0, y: 0 })).toThrow('an entity that has a TileLayer')
  expect(() => draw(world)).toThrow('A draw system cannot call setTile()')
  expect(world.hash()).toBe(hash)
})
