import { Point } from '../../geometry/box.ts'
import type { Bodies } from '../state/bodies.ts'
import { findCarry } from '../state/carry.ts'
import { GROUND_COSINE, type Manifold } from '../state/manifold.ts'
import { Vertical } from '../state/vertical.ts'
import { stopAtSteepSlopes } from './steep-slopes.ts'

/** What is special to a plain box or polygon under gravity: its ground carries it, and it cannot climb a steep slope. */
export class Riding {
  /** The velocity along the ground that the mover is given, and that its `Velocity` leaves out. */
  readonly carry = new Point()
  private readonly vertical: Vertical
  private walks = false
  /** The contacts' true surface velocities, while the carry is taken out of them. */
  private surfaces: Point[] | undefined

  constructor(
    bodies: Bodies,
    private readonly manifold: Manifold,
  ) {
    this.vertical = new Vertical(bodies)
  }

  get isCarried(): boolean {
    return this.surfaces !== undefined
  }

  /**
   * Takes the carry out of the surfaces' velocities, so that they can be compared with `Velocity`. A surface that the
   * carry leads into keeps its own: being held back by it is not walking.
   */
  begin(walks: boolean, hasCarry: boolean): void {
    const { carry, manifold } = this
    this.walks = walks
    if (walks) this.vertical.use(manifold.mover)
    this.surfaces = undefined
    carry.x = carry.y = 0
    if (walks && !hasCarry && anySurfaceMoves(manifold)) findCarry(manifold, this.vertical, carry)
    if (carry.x === 0 && carry.y === 0) return
    this.surfaces = manifold.all().map(({ surfaceVx, surfaceVy }) => ({ x: surfaceVx, y: surfaceVy }))
    for (const contact of manifold.all()) {
      const isInTheWay = carry.x * contact.normalX + carry.y * contact.normalY < 0
      if (isInTheWay && this.vertical.uprightness(contact) <= GROUND_COSINE) continue
      contact.surfaceVx -= carry.x
      contact.surfaceVy -= carry.y
    }
  }

  /** Gives the surfaces their true velocities again. */
  end(): void {
    this.surfaces?.forEach(({ x, y }, index) => {
      this.manifold.contacts[index].surfaceVx = x
      this.manifold.contacts[index].surfaceVy = y
    })
  }

  stopAtSteepSlopes(velocity: Point): void {
    if (this.walks) stopAtSteepSlopes(this.manifold, this.vertical, GROUND_COSINE, velocity)
  }
}

function anySurfaceMoves({ contacts, count }: Manifold): boolean {
  for (let index = 0; index < count; index++)
    if (contacts[index].surfaceVx !== 0 || contacts[index].surfaceVy !== 0) return true
  return false
}
