import { checked, FUNCTION, isRecord, TEXT } from '../world/arguments.ts'
import { type Read, withContents } from './files.ts'
import type { GameMap } from './game-map.ts'
import { isLdtk, readLdtk } from './ldtk/read-ldtk.ts'
import { readTiled } from './tiled/read-tiled.ts'

/**
 * Reads a Tiled map or an LDtk project as plain data. `read` gives a file's bytes, and is also called for the tilesets,
 * templates and levels that the map names. Images are only listed.
 */
export async function readMap(path: string, read: Read): Promise<GameMap> {
  checked('The path of the map', path, TEXT)
  checked('The second argument of readMap', read, FUNCTION)
  return withContents(read, path, undefined, (contents) => {
    if (!('json' in contents)) return readTiled(path, contents, read)
    if (isLdtk(contents.json)) return readLdtk(path, contents.json, read)
    if (isRecord(contents.json) && ('layers' in contents.json || 'type' in contents.json))
      return readTiled(path, contents, read)
    throw new Error('It is neither a Tiled map nor an LDtk project.')
  })
}
