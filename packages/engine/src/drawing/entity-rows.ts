import { Look } from '../components/looks.ts'
import type { Store } from '../world/component.ts'
import type { Entity } from '../world/entity.ts'
import { kernelOf } from '../world/kernel.ts'
import type { World } from '../world/world.ts'
import { ENTITY_SHIFT, HAS_LOOK, Marks } from './marks.ts'
import type { SinglePart } from './part.ts'
import { BATCH, type Picture } from './picture.ts'
import { PLAIN_STYLE, type Rows } from './rows.ts'
import { Appearance, PLAIN } from './style.ts'

/** The x and y of each mark in a batch. */
const located = new Float64Array(2 * BATCH)
/** The rows of a batch whose forms are out of date, each followed by its mark's key. */
const stale = new Int32Array(2 * BATCH)

/** Gives a row to each part of each entity that the camera sees. A row that held the same in the last frame keeps its form. */
export class EntityRows {
  /** That of the world's tables. A new one may bring new parts. */
  readonly version: number
  private readonly marks: Marks
  private readonly looks: Store<typeof Look.defaults>
  private readonly look = new Appearance()

  constructor(
    world: World,
    private readonly rows: Rows,
  ) {
    this.looks = kernelOf(world).peek(Look)
    this.marks = new Marks(world, rows)
    this.version = kernelOf(world).storage.tables.version
    rows.owners.fill(0)
  }

  add(picture: Picture): void {
    const { marks } = this
    marks.update()
    const singles = new Set([...marks.spread, ...[...picture.touchUps.keys()].flatMap((e) => marks.of(e))])
    let from = 0
    for (const single of [...singles, marks.count].sort((a, b) => a - b)) {
      for (; from < single; from += BATCH) this.addBatch(picture, from, Math.min(single - from, BATCH))
      if (single < marks.count) this.addSingle(picture, single)
      from = single + 1
    }
  }

  private addBatch(picture: Picture, from: number, count: number): void {
    const { entity, key } = this.marks
    picture.locate(entity, from, count, located)
    for (let index = 0; index < count; ) {
      index = key[from + index] & HAS_LOOK ? this.addStyled(from, index, count) : this.addPlain(from, index, count)
    }
  }

  /** Adds marks up to the first with a `Look`, and returns its index. It is `Rows.add` with all that they share taken out. */
  private addPlain(from: number, first: number, count: number): number {
    const { rows } = this
    const { key, reach, staleParts } = this.marks
    rows.reserve(count - first)
    rows.order.note(rows.count, 0)
    const { places, owners } = rows
    const { left, top, right, bottom, scale, x: originX, y: originY, placement } = rows.transform.use(PLAIN)
    const [middleX, middleY] = [(left + right) / 2, (top + bottom) / 2]
    const [halfWidth, halfHeight] = placement ? [right - middleX, bottom - middleY] : [Infinity, Infinity]
    // V8 would fetch an import anew at every turn of the loop.
    const hasLook = HAS_LOOK
    let row = rows.count
    let staleEnd = 0
    let index = first
    for (; index < count; index++) {
      const owner = key[from + index]
      if (owner & hasLook) break
      const x = located[2 * index]
      const y = located[2 * index + 1]
      const far = reach[from + index]
      if (Math.abs(x - middleX) > halfWidth + far || Math.abs(y - middleY) > halfHeight + far) continue
      places[2 * row] = originX + x * scale
      places[2 * row + 1] = originY + y * scale
      // A shift takes only the low five bits, which are the part's.
      if (owners[row] !== owner || (staleParts >> owner) & 1) {
        stale[staleEnd++] = row
        stale[staleEnd++] = owner
      }
      row++
    }
    rows.count = row
    for (let at = 0; at < staleEnd; at += 2) {
      rows.row = stale[at]
      rows.style = PLAIN_STYLE
      this.write(stale[at + 1])
    }
    return index
  }

  /** Adds marks up to the first with no `Look`, and returns its index. */
  private addStyled(from: number, first: number, count: number): number {
    const { rows, look } = this
    const { entity, key, reach, staleParts } = this.marks
    let index = first
    for (; index < count && key[from + index] & HAS_LOOK; index++) {
      const owner = key[from + index]
      this.readLook(entity[from + index])
      look.x = located[2 * index]
      look.y = located[2 * index + 1]
      if (!rows.add(look, reach[from + index], false)) continue
      const { row } = rows
      if (rows.owners[row] !== owner || (staleParts >> owner) & 1 || rows.forms[4 * row + 3] !== rows.style)
        this.write(owner)
    }
    return index
  }

  private write(key: number): void {
    const { rows } = this
    const { detailCount } = rows
    ;(this.marks.parts[key & (HAS_LOOK - 1)] as SinglePart).write(key >> ENTITY_SHIFT, undefined)
    // Details are written anew in each frame, and so is any form that has some.
    if (rows.detailCount === detailCount) rows.owners[rows.row] = key
  }

  /** For a mark that is spread, or that an effect is changing. */
  private addSingle(picture: Picture, mark: number): void {
    const { entity, key, reach, parts } = this.marks
    const e = entity[mark]
    const part = parts[key[mark] & (HAS_LOOK - 1)]
    const look = Object.assign(new Appearance(), key[mark] & HAS_LOOK ? this.readLook(e) : PLAIN, picture.positionOf(e))
    for (const touchUp of picture.touchUps.get(e) ?? []) touchUp(look)
    if ('spread' in part) part.spread(e, look, picture)
    else if (this.rows.add(look, reach[mark], false)) part.write(e, look.tint)
  }

  private readLook(e: Entity): Appearance {
    const { look, looks } = this
    look.order = looks.order[e]
    look.opacity = looks.opacity[e]
    look.rotation = looks.rotation[e]
    look.scaleX = looks.scaleX[e]
    look.scaleY = looks.scaleY[e]
    look.fixed = looks.fixed[e]
    look.parallaxX = looks.parallaxX[e]
    look.parallaxY = looks.parallaxY[e]
    look.additive = looks.additive[e]
    return look
  }
}
