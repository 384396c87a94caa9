import { Position, Velocity } from '../components/motion.ts'
import { Box } from '../geometry/box.ts'
import { IdList } from '../geometry/columns.ts'
import { Grid } from '../physics/broad-phase/grid.ts'
import { SHAPES_PER_CELL, ShapeIndex } from '../physics/broad-phase/shape-index.ts'
import type { Entity } from '../world/entity.ts'
import { type Kernel, kernelOf } from '../world/kernel.ts'
import type { Query } from '../world/query.ts'
import type { Table } from '../world/table.ts'
import type { World } from '../world/world.ts'

/** So few shapes are quicker to scan than to search for. */
const FEW_SHAPES = 16
/** Putting the moving shapes in a grid costs as much as this many scans of them, so it waits for that many. */
const SCANS_PER_BUILD = 12

const USUAL_PIECE_SIZE = 64

/** Finds the shapes whose boxes meet a given one, as the world is at this moment. How it finds them changes no answer. */
export class SpatialIndex extends ShapeIndex {
  private readonly kernel: Kernel
  private readonly positions: Table
  private readonly movingQuery: Query
  private readonly moving = new Grid((shapeSize) => SHAPES_PER_CELL * shapeSize)
  /** What `Position` was at, when the moving shapes were last looked at, and how often they have been scanned since. */
  private revision = Number.NaN
  private scans = 0
  private readonly found = new IdList()
  private readonly box = new Box()

  constructor(world: World) {
    super(world)
    this.kernel = kernelOf(world)
    this.positions = this.kernel.storage.table(Position)
    this.movingQuery = this.kernel.queries.of([Position, Velocity])
  }

  override update(): readonly Entity[] {
    const changed = super.update()
    const { motions, unseenWrites } = this.positions
    if (motions + unseenWrites !== this.revision) this.scans = 0
    this.revision = motions + unseenWrites
    if (this.scans > SCANS_PER_BUILD) for (const e of changed) this.placeMoving(e)
    return changed
  }

  /** A size of box that is quick to search. */
  get pieceSize(): number {
    this.static.prepare()
    return this.static.size > FEW_SHAPES ? this.static.cellSize : USUAL_PIECE_SIZE
  }

  /** It may leave out those that are not `among` some. The list is used again by the next call. */
  search(box: Box, among: Query | undefined): IdList {
    this.found.count = 0
    if (among && among.count() <= Math.max(FEW_SHAPES, this.cellsUnder(box))) return this.scan(among.result(), box)
    this.searchGrid(this.static, box)
    if (this.movingQuery.count() <= FEW_SHAPES || this.scans < SCANS_PER_BUILD) {
      if (this.movingQuery.count() > FEW_SHAPES) this.scans++
      return this.scan(this.movingQuery.result(), box)
    }
    if (this.scans++ === SCANS_PER_BUILD) {
      this.moving.clear()
      for (const e of this.movingQuery.result()) this.placeMoving(e)
    }
    return this.searchGrid(this.moving, box)
  }

  /** Searching a cell costs about as much as scanning a shape. */
  private cellsUnder({ left, top, right, bottom }: Box): number {
    const { pieceSize } = this
    return ((right - left) / pieceSize) * ((bottom - top) / pieceSize)
  }

  private placeMoving(e: Entity): void {
    if (this.shapes.has[e] === 0 || !this.movingQuery.matches(e)) this.moving.remove(e)
    else this.moving.place(e, this.boundsOf(e))
  }

  private searchGrid(grid: Grid, box: Box): IdList {
    for (let index = grid.search(box) - 1; index >= 0; index--) this.found.add(grid.found[index])
    return this.found
  }

  private scan(entities: readonly Entity[], box: Box): IdList {
    const { x, y } = this.position
    const { has, extent } = this.shapes
    const { left, top, right, bottom } = box
    for (let index = 0; index < entities.length; index++) {
      const e = entities[index]
      const isFar = Math.max(left - x[e], x[e] - right, top - y[e], y[e] - bottom) > extent[e]
      if (isFar || has[e] === 0) continue
      if (this.boundsOf(e).meets(box)) this.found.add(e)
    }
    return this.found
  }

  private boundsOf(e: Entity): Box {
    const box = this.shapes.boundsAt(e, this.position, this.box)
    if (!Number.isFinite(box.left + box.top)) this.kernel.checks.check([Position])
    return box
  }
}
