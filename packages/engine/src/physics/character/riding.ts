import { Point } from '../../geometry/box.ts'
import type { Bodies } from '../state/bodies.ts'
import { type ContactPoint, GROUND_COSINE, type Manifold } from '../state/manifold.ts'

/** What is special to a mover that walks: its ground carries it, and it cannot climb a steep slope. */
export class Riding {
  /** The velocity along the ground that the mover is given, and that its `Velocity` leaves out. */
  readonly carry = new Point()
  private walks = false
  /** The contacts' true surface velocities, while the carry is taken out of them. */
  private surfaces: Point[] | undefined

  constructor(
    private readonly bodies: Bodies,
    private readonly manifold: Manifold,
  ) {}

  get isCarried(): boolean {
    return this.surfaces !== undefined
  }

  /**
   * Takes the carry out of the surfaces' velocities, so that they can be compared with `Velocity`. A surface that the
   * carry leads into keeps its own: being held back by it is not walking.
   */
  begin(walks: boolean): void {
    const { carry, manifold } = this
    this.walks = walks
    this.surfaces = undefined
    const ground = walks && anySurfaceMoves(manifold) ? this.ground() : undefined
    carry.x = ground ? ground.surfaceVx - ground.push * ground.normalX : 0
    carry.y = ground ? ground.surfaceVy - ground.push * ground.normalY : 0
    if (carry.x === 0 && carry.y === 0) return
    this.surfaces = manifold.all().map(({ surfaceVx, surfaceVy }) => ({ x: surfaceVx, y: surfaceVy }))
    for (const contact of manifold.all()) {
      const isInTheWay = carry.x * contact.normalX + carry.y * contact.normalY < 0
      if (isInTheWay && this.uprightness(contact) <= GROUND_COSINE) continue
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

  /** Takes from a velocity the walking that a steep slope would otherwise turn into climbing. */
  stopAtSteepSlopes(velocity: Point): void {
    const { gravity, gravityStrength } = this.bodies
    const { contacts, count } = this.manifold
    for (let index = 0; this.walks && index < count; index++) {
      const contact = contacts[index]
      const uprightness = this.uprightness(contact)
      if (!(contact.blocks && contact.bounce === 0 && uprightness > 0 && uprightness <= GROUND_COSINE)) continue
      // The level way out of the slope, scaled to close at a speed of one.
      const squared = 1 - uprightness * uprightness
      const outX = (contact.normalX + (gravity.x / gravityStrength) * uprightness) / squared
      const outY = (contact.normalY + (gravity.y / gravityStrength) * uprightness) / squared
      const walking = ((contact.surfaceVx - velocity.x) * outX + (contact.surfaceVy - velocity.y) * outY) * squared
      const taken = Math.max(Math.min(walking, contact.closingSpeed(velocity)), 0)
      velocity.x += taken * outX
      velocity.y += taken * outY
    }
  }

  /** Of several, the one that most of the mover is on. */
  private ground(): ContactPoint | undefined {
    const { contacts, count } = this.manifold
    let best: ContactPoint | undefined
    for (let index = 0; index < count; index++) {
      const contact = contacts[index]
      if (!contact.blocks || contact.onSharpCorner || this.uprightness(contact) <= GROUND_COSINE) continue
      if (!best || overhang(contact) < overhang(best)) best = contact
    }
    return best
  }

  /** 1 for a floor, 0 for a wall and -1 for a ceiling. */
  private uprightness({ normalX, normalY }: ContactPoint): number {
    const { gravity, gravityStrength } = this.bodies
    return -(normalX * gravity.x + normalY * gravity.y) / gravityStrength
  }
}

function anySurfaceMoves({ contacts, count }: Manifold): boolean {
  for (let index = 0; index < count; index++)
    if (contacts[index].surfaceVx !== 0 || contacts[index].surfaceVy !== 0) return true
  return false
}

function overhang({ x, y, left, top, right, bottom, normalX }: ContactPoint): number {
  return normalX === 0 ? Math.max(left - x, x - right) : Math.max(top - y, y - bottom)
}
