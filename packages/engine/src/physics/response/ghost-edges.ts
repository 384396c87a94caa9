// Where flush solids meet, the sides between them are ghost edges: no part of the surface, and nothing may snag on them.
import { measure, type Pair } from '../../geometry/pair.ts'
import { facesOf } from '../../geometry/polygon.ts'
import { sweep } from '../../geometry/sweep.ts'
import { TOUCH } from '../../geometry/tolerances.ts'
import type { ContactPoint, Manifold } from '../state/manifold.ts'
import { isAlongside } from './projection.ts'

/** After so many contacts on one spot, a mover is taken to be caught between a corner and its other contacts. */
export const CORNER_TRIES = 4

/** Where another collider carries on a side that ends here, only that side counts. */
export function facePolygon(contact: ContactPoint, manifold: Manifold, isStuck: boolean): void {
  if (contact.isOneWay) return
  measure(contact)
  const needsSide = isStuck || contact.bounce === 0
  const faces = manifold.count > 1 || needsSide ? facesOf(contact) : []
  if (faces.length < 2) return
  const others = manifold.blocking().flatMap((other) => {
    if (other === contact || other.onSharpCorner) return []
    const isSharpPolygon = other.radius === 0 && other.anyHull
    return isSharpPolygon
      ? facesOf(other)
      : { normalX: other.normalX, normalY: other.normalY, before: true, after: true }
  })
  const flush = faces.find((face) =>
    others.some((other) => isAlongside(face, other) && (face.after ? other.before : other.after)),
  )
  const isDiagonal = needsSide && !faces.some((face) => isAlongside(face, contact))
  const level = faces.reduce((best, face) => (Math.abs(face.normalY) > Math.abs(best.normalY) ? face : best))
  const { normalX, normalY } = flush ?? (isDiagonal ? level : contact)
  contact.normalX = normalX
  contact.normalY = normalY
}

/** Corner on corner is a contact only when nothing else is: beside a struck side, it is the seam of flush solids. */
export function strikeCorners(manifold: Manifold, isSideStruck: boolean, isStuck: boolean): boolean {
  const { contacts, count } = manifold
  let struck: ContactPoint | undefined
  for (let index = 0; index < count; index++) {
    const contact = contacts[index]
    if (!contact.onSharpCorner || !contact.enabled) continue
    contact.struck = contact.blocks = !isSideStruck && sweep(contact)
    if (!contact.struck) continue
    faceCorner(contact, manifold, isStuck)
    struck = contact
  }
  if (struck) blockOpposite(struck, manifold)
  return struck !== undefined
}

/** A lone sharp corner acts as the side that is approached faster, or as a diagonal if neither is. */
export function faceTheApproach(pair: Pair): void {
  face(pair, Math.abs(pair.vx) - Math.abs(pair.vy))
}

/** The next tile's corner is near a ball that rolls towards it, but lies flush with the floor and must not trip it. */
export function disableHiddenCorners({ contacts, count }: Manifold): void {
  for (let index = 0; index < count && count > 1; index++) {
    const contact = contacts[index]
    for (let other = 0; other < count && contact.blocks; other++) {
      const nearer = contacts[other]
      if (!nearer.enabled || nearer.gap >= contact.gap) continue
      const cosine = nearer.normalX * contact.normalX + nearer.normalY * contact.normalY
      const isBehind = (contact.gap + contact.radius) * cosine >= nearer.gap + contact.radius - TOUCH
      if (isBehind && cosine < 1) contact.blocks = false
    }
  }
}

/** The sign of the way from a box's middle to the corner that its point is on. */
export function cornerX({ x, left, right }: Pair): number {
  return 2 * x < left + right ? -1 : 1
}

export function cornerY({ y, top, bottom }: Pair): number {
  return 2 * y < top + bottom ? -1 : 1
}

/**
 * Two corners with a gap of just the mover's size between them are one side to a mover that is crossing it. It is level
 * with the gap for only an instant, and whether a step happens to end at that instant must not decide where it goes.
 */
function faceCorner(contact: ContactPoint, manifold: Manifold, isStuck: boolean): void {
  const lead = Math.abs(contact.vx) - Math.abs(contact.vy)
  const hasLevelMate = cornerAt(manifold, -cornerX(contact), cornerY(contact)) !== undefined
  const hasUprightMate = cornerAt(manifold, cornerX(contact), -cornerY(contact)) !== undefined
  // A mover that only just leans on a side does not strike it before it ends, but is still sliding along it.
  const flush = manifold
    .blocking()
    .find((side) => !side.onSharpCorner && (side.normalX === cornerX(contact) || side.normalY === cornerY(contact)))
  if (flush && !contact.isOneWay) face(contact, flush.normalX === 0 ? -1 : 1)
  else if (contact.isOneWay || (hasLevelMate && (lead >= 0 || !hasUprightMate))) face(contact, -1)
  else if (hasUprightMate) face(contact, 1)
  // A diagonal would stop a dead mover for good, and can send a lively one to and fro among its other contacts for ever.
  else face(contact, lead === 0 && (contact.bounce === 0 || isStuck) ? -1 : lead)
}

/** At the mouth of a corridor of just its size, a mover that bounces off one corner has no room before the other. */
function blockOpposite(struck: ContactPoint, manifold: Manifold): void {
  const { normalX, normalY } = struck
  const other = cornerAt(
    manifold,
    normalX === 0 ? cornerX(struck) : -normalX,
    normalY === 0 ? cornerY(struck) : -normalY,
  )
  if (!other || other.isOneWay || normalX * normalY !== 0) return
  other.blocks = true
  other.normalX = 0 - normalX
  other.normalY = 0 - normalY
}

function cornerAt({ contacts, count }: Manifold, x: number, y: number): ContactPoint | undefined {
  for (let index = 0; index < count; index++) {
    const contact = contacts[index]
    if (contact.onSharpCorner && contact.enabled && cornerX(contact) === x && cornerY(contact) === y) return contact
  }
  return undefined
}

/** Points the normal against the velocity: along x if `lead` is above zero, along y if below, and else diagonally. */
function face(pair: Pair, lead: number): void {
  const length = lead === 0 ? Math.SQRT1_2 : 1
  pair.normalX = lead >= 0 ? -Math.sign(pair.vx) * length : 0
  pair.normalY = lead <= 0 ? -Math.sign(pair.vy) * length : 0
}
