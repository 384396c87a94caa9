// A sheet's name encodes its image and grid, so a save from before a tileset changed can still be drawn.
import type { FrameGrid, GameMap, MapSheet } from './game-map.ts'

const CUT = /^(.+?)(?:\|(\d+),(\d+),(\d+)x(\d+),(\d+),(\d+))?(?:\|(#\w+))?$/s
const STEP = /(.+?)\[(\d+)\](\d+)(?: |$)/gs

/** Lists a sheet, and returns its name. */
export function addSheet(sheets: GameMap['sheets'], sheet: MapSheet): string {
  const name =
    'frames' in sheet
      ? sheet.frames.map(({ sheet, frame, duration }) => `${sheet}[${frame}]${duration}`).join(' ')
      : [sheet.image, sheet.grid && gridName(sheet.grid), sheet.transparent].filter(Boolean).join('|')
  Object.defineProperty(sheets, name, { value: sheet, enumerable: true, writable: true, configurable: true })
  return name
}

function gridName({ x, y, width, height, spacing, columns }: FrameGrid): string {
  return `${x},${y},${width}x${height},${spacing},${columns}`
}

/**
 * The reverse. A name leaves out how many frames a grid has, so it has as many as `heightOf` its image has room for.
 */
export function sheetCalled(name: string, heightOf: (image: string) => number): MapSheet {
  const frames = [...name.matchAll(STEP)].map(([, sheet, frame, duration]) => ({
    sheet,
    frame: +frame,
    duration: +duration,
  }))
  if (frames.length > 0) return { frames }
  const [, image = '', ...rest] = name.match(CUT) ?? []
  const [x, y, width, height, spacing, columns] = rest.map(Number)
  const count = columns * Math.ceil((heightOf(image) - y) / (height + spacing))
  return { image, transparent: rest[6], grid: count > 0 ? { x, y, width, height, spacing, columns, count } : undefined }
}
