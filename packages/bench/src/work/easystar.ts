import EasyStar from 'easystarjs'
import type { Job } from './job.ts'
import { maze } from './scenes.ts'

// Its estimate overshoots, so it looks at fewer cells than A* must, and its paths are not the shortest.
export const WORK = {
  path(count: number, seed: number): Job {
    const [finder, rows] = [new EasyStar.js(), maze(count, seed)]
    finder.setGrid(rows)
    finder.setAcceptableTiles([0])
    finder.enableDiagonals()
    finder.disableCornerCutting()
    finder.enableSync()
    return {
      step() {
        finder.findPath(0, 0, rows.length - 1, rows.length - 1, (path) => {
          if (!path) throw new Error('EasyStar found no path.')
        })
        finder.calculate()
      },
    }
  },
}
