import type { Point } from '../../geometry/box.ts'
import { sweep } from '../../geometry/sweep.ts'
import type { ContactPoint, Manifold } from '../state/manifold.ts'
import type { Extensions, SolidResponse } from './extensions.ts'
import { isExactFit } from './projection.ts'

/** Marks the contacts that a mover runs into at this velocity. False if there are none. */
export function markStruck(manifold: Manifold, velocity: Point, { solids }: Extensions): boolean {
  const { contacts, count } = manifold
  let isSideStruck = false
  let anyCorner = false
  for (let index = 0; index < count; index++) {
    const contact = contacts[index]
    turnToFace(contact, velocity, solids)
    contact.struck = contact.blocks && !contact.onSharpCorner && contact.closingSpeed(velocity) > 0 && sweep(contact)
    isSideStruck ||= contact.struck
    anyCorner ||= contact.onSharpCorner
  }
  return (anyCorner && solids?.strikeCorners(isSideStruck)) || isSideStruck
}

/** Whether a mover that is leaving at this velocity has no room to bounce from side to side. */
export function leavesAlongExactFit(manifold: Manifold, velocity: Point, { solids }: Extensions): boolean {
  if (!isExactFit(manifold)) return false
  for (const contact of manifold.blocking()) turnToFace(contact, velocity, solids)
  return isExactFit(manifold)
}

function turnToFace(contact: ContactPoint, velocity: Point, solids: SolidResponse | undefined): void {
  contact.vx = velocity.x - contact.surfaceVx
  contact.vy = velocity.y - contact.surfaceVy
  if (contact.radius === 0 && contact.anyHull) solids?.facePolygon(contact)
}
