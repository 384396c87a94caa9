import { Box } from '../../geometry/box.ts'
import { lengthened } from '../../geometry/columns.ts'
import { Boxes } from './boxes.ts'
import { CellLists } from './cell-lists.ts'
import { Cells } from './cells.ts'
import { sampledQuantile } from './sampled-quantile.ts'

/** A box that spans more cells than this goes up a level, to cells this many times as wide. */
const WIDEST_SPAN = 8
const LEAST_CELL_SIZE = 4

/**
 * Finds which of many entities have a box that meets a given one. An entity may have several, as a long slanted shape
 * does. Each box is a proxy, numbered from 1, and those of very different sizes sit on different levels.
 */
export class Grid {
  /** The entities from the last search, each once and in no particular order. */
  found = new Int32Array(0)
  /** Holds every box. */
  readonly bounds = new Box().empty()
  cellSize = 1
  readonly levels: Cells[] = []
  /** By proxy. The owner of one that is not in use is 0. */
  readonly boxes = new Boxes()
  owners = new Int32Array(1)
  private nextOfOwner = new Int32Array(1)
  private proxyCount = 0
  private readonly spare: number[] = []
  /** By entity. */
  private firstProxy = new Int32Array(0)
  private lastFoundBy = new Float64Array(0)
  private searches = 0
  private readonly lists = new CellLists()
  private readonly box = new Box()
  /** Below zero, so much has been inserted that the cells are out of date, and must be laid out again. */
  private insertsLeft = -1

  /**
   * `cellSizeFor` is given a size that a quarter of the boxes fit in: larger ones can go up a level, but smaller ones
   * would crowd. Slack makes inserting slower, and searches up to a cell in size faster.
   */
  constructor(
    private readonly cellSizeFor: (boxSize: number) => number,
    private readonly slackInCells = 0,
  ) {
    // An empty list reads as proxy 0, whose box meets nothing.
    this.boxes.reserve(1)
    this.boxes.sides[0] = Number.POSITIVE_INFINITY
  }

  get size(): number {
    return this.proxyCount - this.spare.length
  }

  /** Gives an entity one more box. */
  insert(entity: number, box: Box): void {
    const proxy = this.spare.pop() ?? ++this.proxyCount
    if (proxy >= this.owners.length || entity >= this.firstProxy.length) this.reserve(proxy + 1, entity + 1)
    this.boxes.set(proxy, box)
    this.owners[proxy] = entity
    this.nextOfOwner[proxy] = this.firstProxy[entity]
    this.firstProxy[entity] = proxy
    this.bounds.include(box)
    if (--this.insertsLeft < 0) return
    this.levelFor(box).include(box)
    this.relist(proxy, 'with')
  }

  remove(entity: number): void {
    if (!this.has(entity)) return
    for (let proxy = this.firstProxy[entity]; proxy !== 0; proxy = this.nextOfOwner[proxy]) {
      if (this.insertsLeft >= 0) this.relist(proxy, 'without')
      this.owners[proxy] = 0
      this.spare.push(proxy)
    }
    this.firstProxy[entity] = 0
  }

  /** Makes this an entity's only box. That is quick if it is so already. */
  place(entity: number, box: Box): void {
    const proxy = this.has(entity) ? this.firstProxy[entity] : 0
    if (this.nextOfOwner[proxy] === 0 && this.boxes.is(proxy, box)) return
    this.remove(entity)
    this.insert(entity, box)
  }

  has(entity: number): boolean {
    return entity < this.firstProxy.length && this.firstProxy[entity] !== 0
  }

  /** The last box that an entity was given. */
  boxOf(entity: number, box: Box): Box {
    return this.boxes.get(this.firstProxy[entity], box)
  }

  clear(): void {
    for (; this.proxyCount > 0; this.proxyCount--) this.firstProxy[this.owners[this.proxyCount]] = 0
    this.spare.length = 0
    this.insertsLeft = -1
    this.bounds.empty()
  }

  /** Brings the cells up to date. A search does so by itself. */
  prepare(): void {
    if (this.insertsLeft < 0) this.layOut(this.bestCellSize())
  }

  /** Lays the cells out again if their size no longer suits. */
  refit(): void {
    const best = this.bestCellSize()
    if (best > 1.25 * this.cellSize || best < this.cellSize / 2) this.layOut(best)
  }

  /** Puts the entities whose boxes meet this one into `found`, and returns how many. */
  search(box: Box): number {
    if (!this.bounds.meets(box)) return 0
    this.prepare()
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
    const links = this.lists.items
    let count = foundSoFar
    for (let list = first; list !== 0; list = list > 0 ? 0 : links[1 - list]) {
      const proxy = list > 0 ? list : links[-list]
      if (!this.boxes.meets(proxy, box)) continue
      const entity = this.owners[proxy]
      if (lastFoundBy[entity] === searches) continue
      lastFoundBy[entity] = searches
      this.found[count++] = entity
    }
    return count
  }

  private reserve(proxies: number, entities: number): void {
    this.owners = lengthened(this.owners, proxies)
    this.nextOfOwner = lengthened(this.nextOfOwner, this.owners.length)
    this.found = lengthened(this.found, this.owners.length)
    this.boxes.reserve(this.owners.length)
    this.firstProxy = lengthened(this.firstProxy, entities)
    this.lastFoundBy = lengthened(this.lastFoundBy, this.firstProxy.length)
  }

  private bestCellSize(): number {
    const boxSize = sampledQuantile(this.proxyCount, 1 / 4, (index) => this.boxes.longerSide(index + 1))
    return this.cellSizeFor(Math.max(boxSize, LEAST_CELL_SIZE))
  }

  private layOut(cellSize: number): void {
    const { boxes, box, levels, owners, proxyCount } = this
    this.cellSize = cellSize
    this.insertsLeft = this.size
    this.lists.clear()
    this.bounds.empty()
    for (let depth = 0; depth < levels.length; depth++) this.clearLevel(depth)
    for (let proxy = 1; proxy <= proxyCount; proxy++) {
      if (owners[proxy] !== 0) this.levelFor(boxes.get(proxy, box)).include(box)
    }
    for (const level of levels) {
      level.layOut()
      this.bounds.include(level.bounds)
    }
    for (let proxy = 1; proxy <= proxyCount; proxy++) if (owners[proxy] !== 0) this.relist(proxy, 'with')
  }

  /** Makes the list of each cell under a proxy one with it, or one without it. */
  private relist(proxy: number, how: 'with' | 'without'): void {
    const level = this.levelFor(this.boxes.get(proxy, this.box))
    level.cover(this.box, 'list')
    for (let down = 0; down <= level.moreRows; down++) {
      for (let across = 0; across <= level.moreColumns; across++) {
        const cell = level.at(across, down)
        level.set(cell, this.lists[how](level.lists[cell], proxy))
      }
    }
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
