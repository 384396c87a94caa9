import { Camera, type Part, Position } from '@carom/engine'
import { Corner } from '../rules.ts'

/** What the window shows: the point of the scene at its top left, and how much larger things look. */
export interface View {
  readonly left: number
  readonly top: number
  readonly zoom: number
}

export const HOME: View = { left: 0, top: 0, zoom: 1 }
export const ZOOM = { least: 0.001, most: 100 }
/** At the least zoom, a window's corner can be this far out with a shape still in sight. */
export const FURTHEST_VIEW = 10_000_000

/** The components of the camera's entity. */
export function cameraOf({ left, top, zoom }: View): Part[] {
  return [Position, Camera({ zoom }), Corner({ left, top })]
}
