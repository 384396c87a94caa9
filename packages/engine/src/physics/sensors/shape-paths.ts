import { HitArea } from '../../components/roles.ts'
import { Box } from '../../geometry/box.ts'
import { checkGeometry } from '../../shapes/world-shapes.ts'
import type { Entity } from '../../world/entity.ts'
import type { World } from '../../world/world.ts'
import type { ShapeIndex } from '../broad-phase/shape-index.ts'
import { type Movement, pathBounds } from './pending-paths.ts'

/** Where each shape has been since the sensors last looked: along a movement, if there was one, and where it is now. */
export class ShapePaths {
  movement: Movement | undefined
  private readonly box = new Box()
  private readonly here = new Box()

  constructor(
    private readonly world: World,
    readonly index: ShapeIndex,
  ) {}

  /** One that was despawned after it moved still counts along its path. */
  isSensor(e: Entity): boolean {
    return this.world.has(e, HitArea) && (this.isPresent(e) || this.hasMoved(e))
  }

  isPresent(e: Entity): boolean {
    return this.index.shapes.has[e] === 1
  }

  hasMoved(e: Entity): boolean {
    return this.movement?.shapes.has[e] === 1
  }

  /** Whether a shape that has moved is present, and has been on one spot throughout. */
  stayed(e: Entity): boolean {
    if (!this.movement || !this.isPresent(e)) return false
    const { traces } = this.movement
    const ended = traces.startX[e] === traces.endX[e] && traces.startY[e] === traces.endY[e]
    return ended && traces.firstBend[e] === 0 && !traces.turns?.isSwept(e) && traces.leadsTo(e, this.index.position)
  }

  /** The box that holds a shape all along its path, and where it is now. */
  sweptBoundsOf(e: Entity): Box {
    const { box, here, movement, index } = this
    box.empty()
    if (movement && this.hasMoved(e) && !this.stayed(e)) {
      const { traces, shapes } = movement
      pathBounds(traces, e, box)
      if (traces.turns?.isSwept(e)) box.grow(shapes.outerRadius[e], shapes.outerRadius[e])
      else shapes.widen(e, box)
    }
    if (this.isPresent(e)) box.include(index.shapes.boundsAt(e, index.position, here))
    if (!Number.isFinite(box.right - box.left + box.bottom - box.top)) checkGeometry(this.world)
    return box
  }
}
