import { IdList } from '../geometry/columns.ts'
import { turnedPoint, turnOf } from '../geometry/turn.ts'
import type { AnyComponent } from '../world/component.ts'
import type { Entity } from '../world/entity.ts'
import type { EntitySet } from '../world/entity-set.ts'
import { kernelOf } from '../world/kernel.ts'
import { DT, type World } from '../world/world.ts'
import { ENTITY_SHIFT } from './draw-items.ts'
import type { Styler } from './drawable.ts'
import type { Picture } from './picture.ts'
import { type Rows, reducedAngle } from './rows.ts'
import type { Appearance } from './style.ts'

const NO_SCALES = { scaleX: new Float64Array(0), scaleY: new Float64Array(0) }

/** Adds each entity's `Rotation` to its `Look`, if it has one. */
export class TurnedStyler implements Styler {
  readonly members: Styler['members']
  readonly looks: Styler['looks']
  private readonly turned: EntitySet
  private readonly rotation: { readonly angle: Float64Array }
  private readonly withLooks = new IdList()
  private picture!: Picture

  constructor(
    world: World,
    private readonly rows: Rows,
    private readonly styler: Styler | undefined,
    Rotation: AnyComponent,
  ) {
    const { members: turned, store } = kernelOf(world).storage.table(Rotation)
    this.turned = turned
    this.rotation = store as { angle: Float64Array }
    this.looks = styler?.looks ?? NO_SCALES
    this.members = {
      has: (e) => turned.has(e) || this.hasLook(e),
      get version() {
        return turned.version + (styler?.members.version ?? 0)
      },
    }
  }

  listUnusual({ key, styled }: Parameters<Styler['listUnusual']>[0], unusual: IdList, picture: Picture): void {
    const { withLooks } = this
    this.picture = picture
    withLooks.count = 0
    for (let at = 0; at < styled.count; at++)
      if (this.hasLook(key[styled.ids[at]] >> ENTITY_SHIFT)) withLooks.add(styled.ids[at])
    this.styler?.listUnusual({ key, styled: withLooks }, unusual, picture)
  }

  addStyles(styled: Int32Array, end: number, firstRow: number, firstStyle: number): number {
    const { details } = this.rows
    let next = firstRow
    for (let from = 0, to = 0; from < end; from = to) {
      while (to < end && this.hasLook(styled[to + 1] >> ENTITY_SHIFT)) to += 2
      if (to > from)
        next = this.styler?.addStyles(styled.subarray(from), to - from, next, firstStyle + from / 2) ?? next
      for (; to < end && !this.hasLook(styled[to + 1] >> ENTITY_SHIFT); to += 2)
        this.addPlain(styled[to], firstStyle + to / 2)
    }
    for (let at = 0, style = firstStyle; at < end; at += 2, style++)
      details[4 * style] += reducedAngle(this.angleOf(styled[at + 1] >> ENTITY_SHIFT))
    return next
  }

  read(e: Entity, look: Appearance): void {
    if (this.hasLook(e)) this.styler?.read(e, look)
    look.rotation += this.angleOf(e)
  }

  /** A line's row is placed at its middle, which goes round `Position`. */
  pivot(e: Entity, row: number, x: number, y: number): void {
    const { places } = this.rows
    const middle = turnedPoint({ x: places[2 * row] - x, y: places[2 * row + 1] - y }, turnOf(this.angleOf(e)))
    places[2 * row] = x + middle.x
    places[2 * row + 1] = y + middle.y
  }

  private addPlain(row: number, style: number): void {
    const { rows } = this
    rows.details[4 * style] = 0
    rows.details[4 * style + 1] = rows.details[4 * style + 2] = rows.transform.scale
    rows.details[4 * style + 3] = 1
    if (rows.forms[4 * row + 3] !== style) rows.restyle(row, style)
  }

  private hasLook(e: Entity): boolean {
    return this.styler?.members.has(e) === true
  }

  private angleOf(e: Entity): number {
    if (!this.turned.has(e)) return 0
    const { traces, progress } = this.picture
    return traces.turns?.shownAt(e, progress * DT, this.rotation.angle[e]) ?? this.rotation.angle[e]
  }
}
