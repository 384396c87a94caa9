import { applyEdit } from '../../maps/apply-edit.ts'
import type { GameMap } from '../../maps/game-map.ts'
import { readMap } from '../../maps/read-map.ts'
import { checked, checkedOptions, FLAG, TEXT } from '../../world/arguments.ts'
import { answerTo, checkNotPage, fetchedImage } from './files.ts'
import { imagesOf, sheetsOf } from './map-sheets.ts'
import type { Bundle } from './sheet.ts'

interface TileMapOptions {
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

  // The past may still show an image that an edit has taken out of the map.
  let images = new Map<string, ImageBitmap>()

  async function read(): Promise<GameMap & Pick<Bundle, 'sheetNamed'>> {
    const map = await readMap(path, (file) => bytesAt(urlOf(file)))
    images = new Map([...images, ...(await imagesOf(map, (file) => fetchedImage(urlOf(file))))])
    return { ...map, sheetNamed: sheetsOf(map, images, smooth) }
  }

  const asset: GameMap & Bundle = {
    ...(await read()),
    urls,
    async reread() {
      const edited = await read()
      return (world) => applyEdit(world, asset, edited)
    },
  }
  return asset
}

async function bytesAt(url: string): Promise<ArrayBuffer> {
  const response = await answerTo(url).catch((cause: Error) => {
    const mayBeVite = url.endsWith('.tsx') && cause.message.includes('500')
    throw mayBeVite
      ? new Error('Vite took it for code. Put it in public/, and leave that out of the URL.', { cause })
      : cause
  })
  checkNotPage(response)
  return response.arrayBuffer()
}
