import { applyEdit } from '../../maps/apply-edit.ts'
import type { GameMap } from '../../maps/game-map.ts'
import { readMap } from '../../maps/read-map.ts'
import { checked, checkedOptions, FLAG, TEXT } from '../../world/arguments.ts'
import { answerTo, checkNotPage, fetchedImage } from './files.ts'
import { sheetsOf } from './map-sheets.ts'
import type { Bundle } from './sheet.ts'

export interface TileMapOptions {
  /** Blends its pixels when it is scaled, for art that is not pixel art. */
  readonly smooth?: boolean
}

/** Loads a Tiled map or an LDtk project with all its files and images, for `spawnMap` and for `play`'s assets. */
export async function tileMap(url: string, options: TileMapOptions = {}): Promise<GameMap & Bundle> {
  const { smooth = false } = checkedOptions('tileMap', options, { smooth: FLAG })
  if (checked('The URL of the map', url, TEXT).startsWith('data:'))
    throw new Error('A bundler has inlined a map, so the files beside it are lost. Put them all in public/.')
  const path = decodeURIComponent(url.replace(/[?#].*/, ''))
  const urls = new Set<string>()
  const urlOf = (file: string): string => {
    const [, origin, rest] = file.match(/^([a-z][\w+.-]+:\/\/[^/]*)?(.*)/is) ?? []
    const found = file === path ? url : (origin ?? '') + rest.split('/').map(encodeURIComponent).join('/')
    urls.add(found)
    return found
  }

  async function read(): Promise<GameMap & Pick<Bundle, 'images'>> {
    const map = await readMap(path, (file) => bytesAt(urlOf(file)))
    return { ...map, images: await sheetsOf(map, (file) => fetchedImage(urlOf(file)), smooth) }
  }

  const asset: GameMap & Bundle = {
    ...(await read()),
    urls,
    async reread() {
      const edited = await read()
      // The past, and what the edit has left alone, may still show sheets that the map has lost.
      return (world) =>
        applyEdit(world, asset, Object.assign(edited, { images: { ...asset.images, ...edited.images } }))
    },
  }
  return asset
}

async function bytesAt(url: string): Promise<ArrayBuffer> {
  const response = await answerTo(url)
  checkNotPage(response)
  return response.arrayBuffer()
}
