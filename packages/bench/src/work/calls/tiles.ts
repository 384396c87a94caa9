import * as carom from '@carom/engine'
import { FromMap, readMap, spawnMap } from '@carom/engine/maps'
import type { Job } from '../job.ts'
import { type Calls, placeOf, worldOf } from './scene.ts'

const TILES = { '#': { solid: true } }

function rowsOf(cells: number): string[] {
  const side = Math.round(Math.sqrt(cells))
  return Array.from({ length: side }, (_, row) =>
    row % 4 === 2
      ? '#'
          .repeat(side - 2)
          .padStart(side - 1)
          .padEnd(side)
      : ' '.repeat(side),
  )
}

function onLayer(
  call: (world: carom.World, layer: carom.Entity, at: number) => unknown,
  calls?: number,
): (n: number) => Job {
  return (n) => {
    const callAll = (): void => {
      for (let at = 0; at < (calls ?? n); at++) call(world, layer, at)
    }
    const [world] = worldOf(0, [callAll])
    const layer = carom.spawnTiles(world, { rows: rowsOf(100 * n), tiles: TILES })
    return world
  }
}

const cellOf = (at: number): carom.Cell => ({ column: at % 100, row: Math.floor(at / 100) })

/** A Tiled map of some cells and objects. */
function tmxOf(cells: number, objects: number): Uint8Array {
  const side = Math.round(Math.sqrt(cells))
  const size = `width="${side}" height="${side}"`
  const data = Array.from({ length: side * side }, (_, at) => at % 3)
  const things = Array.from(
    { length: objects },
    (_, at) => `<object id="${at + 1}" type="Coin" x="${at}" y="9" width="8" height="8"/>`,
  )
  return new TextEncoder().encode(`<map orientation="orthogonal" ${size} tilewidth="16" tileheight="16">
    <tileset firstgid="1" name="a" tilewidth="16" tileheight="16" tilecount="2" columns="2"><image source="a.png" width="32" height="16"/></tileset>
    <layer name="Solid" ${size}><data encoding="csv">${data}</data></layer><objectgroup name="Things">${things.join('')}</objectgroup></map>`)
}

function spawning(mapOf: (n: number) => Uint8Array, timesOf: (n: number) => number): Calls[string] {
  return async (n) => {
    const [[world], map] = [worldOf(0, []), await readMap('a.tmx', () => mapOf(n))]
    return {
      prepare() {
        world.despawnAll(FromMap)
        world.step()
      },
      step() {
        for (let at = 0; at < timesOf(n); at++) spawnMap(world, map, { at: { x: 200 * at, y: 0 } })
      },
    }
  }
}

export const TILE_CALLS: Calls = {
  '`spawnTiles` of 100n cells': (n) => {
    const [[world], rows] = [worldOf(0, []), rowsOf(100 * n)]
    return { step: () => world.despawn(carom.spawnTiles(world, { rows, tiles: TILES })), prepare: () => world.step() }
  },
  'n `tileAt`, `cellAt` and `middleOf`': onLayer((world, layer, at) =>
    carom.tileAt(world, layer, carom.cellAt(world, layer, carom.middleOf(world, layer, cellOf(at)))),
  ),
  'n `setTile`': onLayer((world, layer, at) =>
    carom.setTile(world, layer, cellOf(at), world.tick % 2 ? '#' : undefined),
  ),
  'A `setTile` and a short `findPath`, on 100n cells': onLayer((world, layer) => {
    const cell = cellOf(400 + (world.tick % 99))
    carom.setTile(world, layer, cell, carom.tileAt(world, layer, cell) ? undefined : '#')
    carom.findPath(world, layer, cellOf(0), cellOf(10))
  }, 1),
  'A short `findPath` with a new `blocked`, on 100n cells': onLayer(
    (world, layer) =>
      carom.findPath(world, layer, cellOf(0), cellOf(10), { blocked: [cellOf(100 + (world.tick % 99))] }),
    1,
  ),
  '100 `overlapsOf` among n/10 layers': (n) => {
    const ask = (): void => {
      for (let at = 0; at < 100; at++) carom.overlapsOf(world, { ...placeOf(at), radius: 8 })
    }
    const [world] = worldOf(0, [ask])
    for (let at = 0; at < n / 10; at++)
      carom.spawnTiles(world, { rows: ['##'], tiles: TILES }, carom.Position(placeOf(at)))
    return world
  },
  '`readMap` of 100n cells and n objects': (n) => {
    const bytes = tmxOf(100 * n, n)
    return { step: () => readMap('a.tmx', () => bytes) }
  },
  '`spawnMap` of that': spawning(
    (n) => tmxOf(100 * n, n),
    () => 1,
  ),
  'n/10 `spawnMap` of a room': spawning(
    () => tmxOf(100, 3),
    (n) => n / 10,
  ),
}
