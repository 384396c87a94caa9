import { Box } from './box.ts'
import { Boxes } from './boxes.ts'
import { Cells } from './cells.ts'
import { lengthened } from './lengthened.ts'
import { Links } from './links.ts'
import { typical } from './typical.ts'

/** A box that spans more cells than this goes up a level, to cells this many times as wide. */
const WIDEST_SPAN = 8
const LEAST_CELL_SIZE = 4

/** A size for cells that a quarter of the boxes fit in: larger boxes can go up a level, but smaller ones would crowd. */
export function cellSizeFor(ids: readonly number[], { boxes }: Grid): number {
  return Math.max(
    typical(ids, 1 / 4, (id) => boxes.longerSide(id)),
    LEAST_CELL_SIZE,
  )
}

/**
 * Finds which of many boxes meet a given one. Boxes of very different sizes sit on different levels. Ids start at 1.
 */
export class Grid {
  /** The ids from the last search, in no particular order. */
  found = new Int32Array(0)
  /** Holds every box. */
  readonly bounds = new Box().empty()
  cellSize = 1
  private slackInCells = 0
  readonly boxes = new Boxes()
  readonly levels: Cells[] = []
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

  /** Starts afresh with just these ids, whose `boxes` must be set. Slack makes building slower, and searches up to a cell in size faster. */
  build(ids: readonly number[], cellSize: number, slackInCells = 0): void {
    const { boxes, box, levels } = this
    this.cellSize = cellSize
    this.slackInCells = slackInCells
    this.insertsLeft = ids.length
    this.present.fill(0)
    this.links.clear()
    this.bounds.empty()
    for (let depth = 0; depth < levels.length; depth++) this.clearLevel(depth)
    for (let index = 0; index < ids.length; index++) this.levelFor(boxes.get(ids[index], box)).include(box)
    for (const level of levels) level.layOut()
    for (let index = 0; index < ids.length; index++) this.link(ids[index])
  }

  holds(id: number, box: Box): boolean {
    return this.present[id] === 1 && this.boxes.is(id, box)
  }

  /** Inserts or moves one id. */
  place(id: number, box: Box): void {
    this.remove(id)
    this.boxes.set(id, box)
    if (--this.insertsLeft < 0) return
    this.levelFor(box).include(box)
    this.link(id)
  }

  remove(id: number): void {
    if (this.present[id] === 0) return
    this.present[id] = 0
    const level = this.coverListed(id)
    for (let down = 0; down <= level.moreRows; down++) {
      for (let across = 0; across <= level.moreColumns; across++) {
        const cell = level.at(across, down)
        level.set(cell, this.links.without(level.lists[cell], id))
      }
    }
  }

  /** False if a search of this box would surely find nothing. */
  mayHold(box: Box): boolean {
    return this.bounds.meets(box)
  }

  /** Puts the ids whose boxes meet this one into `found`, and returns how many. */
  search(box: Box): number {
    const { levels } = this
    this.searches++
    let count = 0
    for (let depth = 0; depth < levels.length; depth++) {
      const level = levels[depth]
      if (level.spansOneCell(box)) count = this.searchList(level.listUnder(box), box, count)
      else if (level.bounds.meets(box)) count = this.searchLevel(level, box, count)
    }
    return count
  }

  private searchLevel(level: Cells, box: Box, foundSoFar: number): number {
    let count = foundSoFar
    level.cover(box, 'search')
    for (let down = 0; down <= level.moreRows; down++) {
      for (let across = 0; across <= level.moreColumns; across++) {
        count = this.searchList(level.lists[level.at(across, down)], box, count)
      }
    }
    return count
  }

  private searchList(first: number, box: Box, foundSoFar: number): number {
    const { lastFoundBy, searches } = this
    const links = this.links.items
    let count = foundSoFar
    for (let list = first; list !== 0; list = list > 0 ? 0 : links[1 - list]) {
      const id = list > 0 ? list : links[-list]
      if (!this.boxes.meets(id, box) || lastFoundBy[id] === searches) continue
      lastFoundBy[id] = searches
      this.found[count++] = id
    }
    return count
  }

  private link(id: number): void {
    this.present[id] = 1
    const level = this.coverListed(id)
    this.bounds.include(this.box)
    for (let down = 0; down <= level.moreRows; down++) {
      for (let across = 0; across <= level.moreColumns; across++) {
        const cell = level.at(across, down)
        level.set(cell, this.links.with(level.lists[cell], id))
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
