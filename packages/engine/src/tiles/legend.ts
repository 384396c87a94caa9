import { digestOf } from '../world/hash.ts'
import { listed, shown } from '../world/wording.ts'
import { type Palette, rolesOf } from './tile.ts'

/** Says which tile: a key in a layer's `tiles`. */
export type TileKey = string | number

const EMPTY_KEYS: readonly unknown[] = [' ', '.', 0, '0', '', undefined, null]

const MOST_KEYS_SHOWN = 20

/** What is worked out once from a palette. */
interface Legend {
  /** By key, and by name: what a cell holds for that tile. */
  readonly cells: ReadonlyMap<unknown, number>
  readonly roles: number
  readonly checksum: number
}

const legends = new WeakMap<Palette, Legend>()

export function legendOf(palette: Palette): Legend {
  const known = legends.get(palette)
  if (known) return known
  const cells = new Map<unknown, number>(EMPTY_KEYS.map((key) => [key, 0]))
  for (let cell = palette.length; cell > 0; cell--) if (palette[cell - 1].name) cells.set(palette[cell - 1].name, cell)
  palette.forEach(({ key }, index) => {
    cells.set(key, index + 1)
    if (`${Number(key)}` === key) cells.set(Number(key), index + 1)
  })
  const roles = palette.reduce((all, tile) => all | rolesOf(tile), 0)
  const legend = { cells, roles, checksum: Number.parseInt(digestOf(palette).slice(0, 13), 16) }
  legends.set(palette, legend)
  return legend
}

/** What a cell holds for the tile with some key or name. The cell is named in any error. */
export function cellFor(palette: Palette, key: TileKey | undefined, column?: number, row?: number): number {
  const cell = legendOf(palette).cells.get(key)
  if (cell !== undefined) return cell
  const known = [...new Set(palette.flatMap(({ key, name }) => (name ? [name, key] : key)))]
  const more = known.length > MOST_KEYS_SHOWN ? ` and ${known.length - MOST_KEYS_SHOWN} more` : ''
  const choices = `${listed(known.slice(0, MOST_KEYS_SHOWN))}${more}`
  const where = column === undefined ? '' : ` for column ${column}, row ${row}`
  throw new Error(`There is no tile ${shown(key)}${where}. The tiles: ${choices}.`)
}
