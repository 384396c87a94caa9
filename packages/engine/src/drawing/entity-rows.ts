import { Point } from '../geometry/box.ts'
import { IdList } from '../geometry/columns.ts'
import type { Entity } from '../world/entity.ts'
import { kernelOf } from '../world/kernel.ts'
import { DT, type World } from '../world/world.ts'
import { DrawItems, ENTITY_SHIFT, HAS_LOOK } from './draw-items.ts'
import type { SimpleDrawable } from './drawable.ts'
import type { Picture } from './picture.ts'
import { PLAIN_STYLE, type Rows } from './rows.ts'
import { Appearance, PLAIN } from './style.ts'

/** A function that is called often is compiled better than one long loop. */
const BATCH = 512

const NO_LOOKS = { scaleX: new Float64Array(0), scaleY: new Float64Array(0) }
const point = new Point()
/** For one batch: the rows whose forms are out of date, and those with a `Look`, each followed by its item's key. */
const stale = new Int32Array(2 * BATCH)
const styled = new Int32Array(2 * BATCH)

/**
 * Gives a row to each part of each entity that the camera sees. A row that held the same in the last frame keeps its
 * form.
 */
export class EntityRows {
  /** That of the world's tables. A new one may bring new parts. */
  readonly version: number
  private readonly items: DrawItems
  private readonly look = new Appearance()
  /** The items that are added one by one. */
  private readonly unbatched = new IdList()
  private bentPlaces: Float64Array = new Float64Array(0)
  private staleEnd = 0
  private styledEnd = 0

  constructor(
    world: World,
    private readonly rows: Rows,
  ) {
    this.items = new DrawItems(world, rows)
    this.version = kernelOf(world).storage.tables.version
    rows.owners.fill(0)
  }

  add(picture: Picture): void {
    const { items } = this
    items.update()
    this.bentPlaces = picture.traces.bentAt(picture.progress * DT, point)
    let from = 0
    for (const next of this.findUnbatched(picture)) {
      if (next < from) continue
      for (; from < next; from += BATCH) this.addBatch(picture, from, Math.min(from + BATCH, next))
      if (next < items.count) this.addUnbatched(picture, next)
      from = next + 1
    }
  }

  /**
   * The items that are tiled, that the camera follows, that are children off their traces, that an effect is changing or
   * that have an unusual look, and then the end. Some may be there twice.
   */
  private findUnbatched(picture: Picture): Int32Array {
    const { followed, offTrace, modifiers } = picture
    const { items, unbatched } = this
    unbatched.count = 0
    items.styler?.listUnusual(items, unbatched, picture)
    for (const item of items.tiled) unbatched.add(item)
    for (const e of [...modifiers.keys(), ...followed, ...offTrace]) items.listOf(e, unbatched)
    unbatched.add(items.count)
    return unbatched.all.sort()
  }

  private addBatch(picture: Picture, from: number, to: number): void {
    const { rows } = this
    let row = rows.count
    rows.reserve(to - from)
    this.addPlaces(picture, from, to)
    row = this.items.styler?.addStyles(styled, this.styledEnd, row, rows.addDetails(this.styledEnd / 2)) ?? row
    if (row < rows.count) rows.order.note(row, 0)
    for (let at = 0; at < this.staleEnd; at += 2) this.writeForm(stale[at], stale[at + 1])
  }

  /**
   * With the styler, this is `positionOf` and `Rows.add` for many at once. A call in its loop would double the cost.
   */
  private addPlaces({ position, isAsMoved, traces, rounding, progress }: Picture, from: number, to: number): void {
    const { rows, bentPlaces } = this
    const { key, reach, staleParts } = this.items
    const { x: positionX, y: positionY } = position
    const { startX, startY, endX, endY, firstBend } = traces
    const { x: roundingX, y: roundingY } = rounding
    const shareLeft = 1 - progress
    const anyStale = staleParts !== 0
    const { scaleX, scaleY } = this.items.styler?.looks ?? NO_LOOKS
    const { places, owners } = rows
    const { left, top, right, bottom, scale, x: originX, y: originY, placement } = rows.transform.use(PLAIN)
    const middleX = (left + right) / 2
    const middleY = (top + bottom) / 2
    const halfWidth = placement ? right - middleX : Infinity
    const halfHeight = placement ? bottom - middleY : Infinity
    // Local copies: V8 would reload an imported constant in every iteration.
    const hasLook = HAS_LOOK
    const shift = ENTITY_SHIFT
    let row = rows.count
    let staleEnd = 0
    let styledEnd = 0
    for (let item = from; item < to; item++) {
      const owner = key[item]
      const e = owner >> shift
      let x = positionX[e]
      let y = positionY[e]
      if (isAsMoved || (e < endX.length && endX[e] === x && endY[e] === y)) {
        const bend = firstBend[e]
        const wayX = bend === 0 ? (startX[e] - x) * shareLeft : bentPlaces[2 * bend] - x
        const wayY = bend === 0 ? (startY[e] - y) * shareLeft : bentPlaces[2 * bend + 1] - y
        if (wayX !== 0) x += wayX + roundingX
        if (wayY !== 0) y += wayY + roundingY
      }
      const outX = Math.abs(x - middleX) - halfWidth
      const outY = Math.abs(y - middleY) - halfHeight
      if (outX > 0 || outY > 0) {
        const far = reach[item] * (owner & hasLook ? Math.max(Math.abs(scaleX[e]), Math.abs(scaleY[e]), 1) : 1)
        if (outX > far || outY > far) continue
      }
      places[2 * row] = originX + x * scale
      places[2 * row + 1] = originY + y * scale
      if (owner & hasLook) {
        styled[styledEnd++] = row
        styled[styledEnd++] = owner
      }
      // A shift takes only the low five bits, which are the part's.
      if (owners[row] !== owner || (anyStale && (staleParts >> owner) & 1)) {
        stale[staleEnd++] = row
        stale[staleEnd++] = owner
      }
      row++
    }
    rows.count = row
    this.staleEnd = staleEnd
    this.styledEnd = styledEnd
  }

  private writeForm(row: number, key: number): void {
    const { rows } = this
    const { detailCount } = rows
    rows.row = row
    rows.style = key & HAS_LOOK ? rows.forms[4 * row + 3] : PLAIN_STYLE
    this.write(this.items.parts[key & (HAS_LOOK - 1)] as SimpleDrawable, key >> ENTITY_SHIFT, undefined)
    // Details are written anew in each frame, and so is any form that has some.
    if (rows.detailCount === detailCount) rows.owners[row] = key
  }

  private addUnbatched(picture: Picture, item: number): void {
    const { key, reach, parts, styler } = this.items
    const e = key[item] >> ENTITY_SHIFT
    const part = parts[key[item] & (HAS_LOOK - 1)]
    const look = this.look.set(PLAIN)
    if (key[item] & HAS_LOOK) styler?.read(e, look)
    look.tint = undefined
    const { x, y } = picture.positionOf(e)
    look.x = x
    look.y = y
    if (picture.modifiers.size > 0) for (const modify of picture.modifiers.get(e) ?? []) modify(look)
    if ('addTiles' in part) part.addTiles(e, look, picture)
    else if (this.rows.add(look, reach[item], false)) this.write(part, e, look.tint)
  }

  private write(part: SimpleDrawable, e: Entity, tint: string | undefined): void {
    const { places, row } = this.rows
    const x = places[2 * row]
    const y = places[2 * row + 1]
    part.write(e, tint)
    if (places[2 * row] !== x || places[2 * row + 1] !== y) this.items.styler?.pivot?.(e, row, x, y)
  }
}
