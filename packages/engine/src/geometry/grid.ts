import { Box } from './box.ts'
import { Boxes } from './boxes.ts'
import { Cells } from './cells.ts'
import { lengthened } from './lengthened.ts'
import { Links } from './links.ts'

/** A box that spans more cells than this goes up a level, to cells this many times as wide. */
const WIDEST_SPAN = 8
const LEAST_CELL_SIZE = 4

/** A size for cells that a quarter of the boxes fit in: larger boxes can go up a level, but smaller ones would crowd. */
export function cellSizeFor(ids: readonly number[], boxes: Boxes): number {
  return Math.max(boxes.typicalSize(ids, 1 / 4), LEAST_CELL_SIZE)
}

/**
 * Finds which of many boxes meet a given one. Boxes of very different sizes sit on different levels. Ids start at 1.
 */
export class Grid {
  /** The ids from the last search, in no particular order. */
  found = new Int32Array(0)
  cellSize = 1
  private slackInCells = 0
  private readonly boxes = new Boxes()
  private readonly levels: Cells[] = []
  private readonly links = new Links()
  private readonly box = new Box()
  private present = new Uint8Array(0)
  private lastFoundBy = new Float64Array(0)
  private searches = 0
  private insertsLeft = 0

  /** Whether so much has been inserted that the grid must be built again before it is searched. */
  get outgrown(): boolean {
    return this.insertsLeft < 0
  }

  /** Makes room for ids below `count`. */
  reserve(count: number): void {
    this.boxes.reserve(count)
    this.present = lengthened(this.present, count)
    this.lastFoundBy = lengthened(this.lastFoundBy, count)
    this.found = lengthened(this.found, count)
    // An empty list reads as id 0, whose box meets nothing.
    this.boxes.sides[0] = Number.POSITIVE_INFINITY
  }

  /** Starts afresh with just these ids. Slack makes building slower, and searches up to a cell in size faster. */
  build(ids: readonly number[], source: Boxes, cellSize: number, slackInCells = 0): void {
    const { boxes, box, levels } = this
    this.cellSize = cellSize
    this.slackInCells = slackInCells
    this.insertsLeft = ids.length
    this.present.fill(0)
    this.links.clear()
    for (let depth = 0; depth < levels.length; depth++) this.clearLevel(depth)
    for (let index = 0; index < ids.length; index++) {
      boxes.set(ids[index], source.get(ids[index], box))
      this.levelFor(box).include(box)
    }
    for (const level of levels) level.layOut()
    for (let index = 0; index < ids.length; index++) this.link(ids[index])
  }

  /** Inserts or moves one id. It costs little if the id is already there. */
  place(id: number, source: Boxes): void {
    if (this.present[id] === 1 && this.boxes.sameAs(source, id)) return
    this.remove(id)
    if (--this.insertsLeft < 0) return
    this.boxes.set(id, source.get(id, this.box))
    this.levelFor(this.box).include(this.box)
    this.link(id)
  }

  remove(id: number): void {
    if (this.present[id] === 0) return
    this.present[id] = 0
    const level = this.coverListed(id)
    for (let down = 0; down <= level.moreRows; down++) {
      for (let across = 0; across <= level.moreColumns; across++) {
        const cell = level.at(across, down)
        level.lists[cell] = this.links.without(level.lists[cell], id)
      }
    }
  }

  /** Puts the ids whose boxes meet this one into `found`, and returns how many. */
  search(box: Box): number {
    const { levels } = this
    this.searches++
    let count = 0
    for (let depth = 0; depth < levels.length; depth++) {
      const { left, top, right, bottom } = levels[depth].bounds
      if (box.right < left || box.left > right || box.bottom < top || box.top > bottom) continue
      count = this.searchLevel(levels[depth], box, count)
    }
    return count
  }

  /** Sets the flag of each seeker whose search might find something. Far quicker than searching for each. */
  sift(seekers: readonly number[], source: Boxes, flags: Uint8Array): void {
    for (const level of this.levels) {
      if (level.bounds.left > level.bounds.right) continue
      if (level.slack > 0) this.siftByCell(level, seekers, source.sides, flags)
      else siftByBounds(level.bounds, seekers, source.sides, flags)
    }
  }

  /** Empty cells are tested like the rest, because a processor cannot guess which scattered seekers are in one. */
  private siftByCell(level: Cells, seekers: readonly number[], sought: Float64Array, flags: Uint8Array): void {
    const { lists, perPixel, slack, columnMask, rowMask } = level
    const { sides } = this.boxes
    for (let index = 0; index < seekers.length; index++) {
      const seeker = seekers[index]
      const left = sought[4 * seeker]
      const top = sought[4 * seeker + 1]
      const right = sought[4 * seeker + 2]
      const bottom = sought[4 * seeker + 3]
      const row = Math.floor(top * perPixel) & rowMask
      const list = lists[row * (columnMask + 1) + (Math.floor(left * perPixel) & columnMask)]
      if (list < 0 || right - left > slack || bottom - top > slack) {
        flags[seeker] = 1
        continue
      }
      const at = 4 * list
      const overlap = Math.min(right - sides[at], bottom - sides[at + 1], sides[at + 2] - left, sides[at + 3] - top)
      if (overlap >= 0) flags[seeker] = 1
    }
  }

  private searchLevel(level: Cells, box: Box, foundSoFar: number): number {
    const { lastFoundBy, found, searches } = this
    const links = this.links.items
    const { sides } = this.boxes
    const { left, top, right, bottom } = box
    let count = foundSoFar
    level.cover(box, 'search')
    for (let down = 0; down <= level.moreRows; down++) {
      for (let across = 0; across <= level.moreColumns; across++) {
        for (let list = level.lists[level.at(across, down)]; list !== 0; list = list > 0 ? 0 : links[1 - list]) {
          const id = list > 0 ? list : links[-list]
          const apart =
            right < sides[4 * id] || bottom < sides[4 * id + 1] || left > sides[4 * id + 2] || top > sides[4 * id + 3]
          if (apart || lastFoundBy[id] === searches) continue
          lastFoundBy[id] = searches
          found[count++] = id
        }
      }
    }
    return count
  }

  private link(id: number): void {
    this.present[id] = 1
    const level = this.coverListed(id)
    for (let down = 0; down <= level.moreRows; down++) {
      for (let across = 0; across <= level.moreColumns; across++) {
        const cell = level.at(across, down)
        level.lists[cell] = this.links.with(level.lists[cell], id)
      }
    }
  }

  private coverListed(id: number): Cells {
    const level = this.levelFor(this.boxes.get(id, this.box))
    level.cover(this.box, 'list')
    return level
  }

  private levelFor(box: Box): Cells {
    const size = Math.max(box.right - box.left, box.bottom - box.top)
    let depth = 0
    for (let widest = WIDEST_SPAN * this.cellSize; size > widest; widest *= WIDEST_SPAN) depth++
    while (this.levels.length <= depth) {
      this.levels.push(new Cells())
      this.clearLevel(this.levels.length - 1).layOut()
    }
    return this.levels[depth]
  }

  private clearLevel(depth: number): Cells {
    let cellSize = this.cellSize
    for (let finer = 0; finer < depth; finer++) cellSize *= WIDEST_SPAN
    this.levels[depth].clear(cellSize, this.slackInCells * this.cellSize)
    return this.levels[depth]
  }
}

function siftByBounds(bounds: Box, seekers: readonly number[], sought: Float64Array, flags: Uint8Array): void {
  const { left, top, right, bottom } = bounds
  for (let index = 0; index < seekers.length; index++) {
    const at = 4 * seekers[index]
    flags[seekers[index]] |=
      +(sought[at] <= right) & +(sought[at + 1] <= bottom) & +(sought[at + 2] >= left) & +(sought[at + 3] >= top)
  }
}
