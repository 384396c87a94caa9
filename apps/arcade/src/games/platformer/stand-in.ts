import { image } from '@carom/engine/browser'

type Grid = Required<Pick<NonNullable<Parameters<typeof image>[1]>, 'cell' | 'tags'>>

/** Loads a sheet or, if that fails, says why and gives plain blocks in its place, so that the game can still be played. */
export async function sheetOrStandIn(
  url: string,
  grid: Grid,
  warn: (problem: string) => void,
): ReturnType<typeof image> {
  try {
    return await image(url, grid)
  } catch (error) {
    warn(`Plain blocks stand in for the art. ${(error as Error).message}`)
    const [width, height] = grid.cell
    const frames = 1 + Math.max(...Object.values(grid.tags).map(({ to }) => to))
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${frames * width} ${height}"><rect width="100%" height="100%" fill="#7a3df0"/></svg>`
    return image(`data:image/svg+xml,${encodeURIComponent(svg)}`, grid)
  }
}
