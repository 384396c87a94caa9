import { clamp } from '../../geometry/box.ts'
import { lengthenColumns } from '../../geometry/lengthened.ts'
import { DT } from '../../world/world.ts'
import type { Constraints } from './constraints.ts'

export const SUB_STEPS = 8
export const SUB_STEP = DT / SUB_STEPS

// Two movers that overlap are pushed apart as by a stiff, heavily damped spring. Rigid contacts would make a deep pile
// oscillate and merge. The factors follow from the spring's implicit Euler step, as in Box2D v3.
const HERTZ = 120
const DAMPING_RATIO = 10
const FASTEST_PUSH_OUT = 100
const OMEGA = 2 * Math.PI * HERTZ
const STIFFNESS = SUB_STEP * OMEGA * (2 * DAMPING_RATIO + SUB_STEP * OMEGA)
const IMPULSE_SCALE = 1 / (1 + STIFFNESS)
const MASS_SCALE = STIFFNESS * IMPULSE_SCALE
const BIAS_RATE = (MASS_SCALE * OMEGA) / (2 * DAMPING_RATIO + SUB_STEP * OMEGA)

/** The motion of each slot within one step. */
export class Motion {
  vx = new Float64Array(0)
  vy = new Float64Array(0)
  /** How far it has gone. */
  dx = new Float64Array(0)
  dy = new Float64Array(0)
  /** What gravity and steering add to its velocity in each sub-step. */
  forceX = new Float64Array(0)
  forceY = new Float64Array(0)
  /** What its contacts added in the last sub-step. The next is warm started with that. */
  contactX = new Float64Array(0)
  contactY = new Float64Array(0)
  /** 1 once another mover has pushed it. */
  wasPushed = new Uint8Array(0)

  reserve(count: number): void {
    if (count > this.vx.length) lengthenColumns(this, count)
  }
}

/** The slots, the pairs and the surfaces to solve, by index. */
export interface Work {
  readonly slots: readonly number[]
  readonly pairs: readonly number[]
  readonly surfaces: readonly number[]
}

/** Advances the slots by one step. Each sub-step solves softly, moves, and then relaxes the push-out away again. */
export function softStep(constraints: Constraints, motion: Motion, { slots, pairs, surfaces }: Work): void {
  for (let subStep = 0; subStep < SUB_STEPS; subStep++) {
    accelerate(motion, slots)
    solvePairs(constraints, motion, pairs, true)
    // Surfaces come last and are rigid, so that no mover ends a sub-step inside one.
    solveSurfaces(constraints, motion, surfaces, subStep, true)
    move(motion, slots)
    solvePairs(constraints, motion, pairs, false)
    solveSurfaces(constraints, motion, surfaces, subStep + 1, false)
    noteContactForces(motion, slots)
  }
}

/** Until `noteContactForces`, the contact columns hold the velocity that each slot would have without contacts. */
function accelerate({ vx, vy, forceX, forceY, contactX, contactY }: Motion, slots: readonly number[]): void {
  for (let index = 0; index < slots.length; index++) {
    const slot = slots[index]
    const freeX = vx[slot] + forceX[slot]
    const freeY = vy[slot] + forceY[slot]
    vx[slot] = freeX + contactX[slot]
    vy[slot] = freeY + contactY[slot]
    contactX[slot] = freeX
    contactY[slot] = freeY
  }
}

function noteContactForces({ vx, vy, contactX, contactY }: Motion, slots: readonly number[]): void {
  for (let index = 0; index < slots.length; index++) {
    const slot = slots[index]
    contactX[slot] = vx[slot] - contactX[slot]
    contactY[slot] = vy[slot] - contactY[slot]
  }
}

function move({ vx, vy, dx, dy }: Motion, slots: readonly number[]): void {
  const seconds = SUB_STEP
  for (let index = 0; index < slots.length; index++) {
    const slot = slots[index]
    dx[slot] += vx[slot] * seconds
    dy[slot] += vy[slot] * seconds
  }
}

function solvePairs(constraints: Constraints, motion: Motion, pairs: readonly number[], isSoft: boolean): void {
  const { slotA, slotB, normalX, normalY, gap, friction, mass, inverseMassA, inverseMassB } = constraints
  const { normalImpulse, tangentImpulse } = constraints
  const { vx, vy, dx, dy, wasPushed } = motion
  const perSecond = 1 / SUB_STEP
  const [massScale, biasRate, kept] = isSoft ? [MASS_SCALE, BIAS_RATE, 1 - IMPULSE_SCALE] : [1, 0, 1]
  for (let index = 0; index < pairs.length; index++) {
    const at = pairs[index]
    const a = slotA[at]
    const b = slotB[at]
    const nx = normalX[at]
    const ny = normalY[at]
    const relativeX = vx[a] - vx[b]
    const relativeY = vy[a] - vy[b]
    const separation = gap[at] + (dx[a] - dx[b]) * nx + (dy[a] - dy[b]) * ny
    const parting = relativeX * nx + relativeY * ny
    const former = normalImpulse[at]
    // Movers that are apart may close as fast as leaves them touching.
    const wanted =
      separation > 0
        ? former - mass[at] * (parting + separation * perSecond)
        : former * kept - mass[at] * (massScale * parting + Math.max(biasRate * separation, -FASTEST_PUSH_OUT))
    if (wanted <= 0 && former === 0) continue

    const impulse = Math.max(wanted, 0)
    let pushX = (impulse - former) * nx
    let pushY = (impulse - former) * ny
    normalImpulse[at] = impulse
    if (friction[at] > 0) {
      const grip = friction[at] * impulse
      const tangent = clamp(tangentImpulse[at] - (relativeY * nx - relativeX * ny) * mass[at], -grip, grip)
      pushX -= (tangent - tangentImpulse[at]) * ny
      pushY += (tangent - tangentImpulse[at]) * nx
      tangentImpulse[at] = tangent
    }
    vx[a] += pushX * inverseMassA[at]
    vy[a] += pushY * inverseMassA[at]
    vx[b] -= pushX * inverseMassB[at]
    vy[b] -= pushY * inverseMassB[at]
    if (former === 0) wasPushed[a] = wasPushed[b] = 1
  }
}

function solveSurfaces(
  constraints: Constraints,
  { vx, vy, dx, dy }: Motion,
  surfaces: readonly number[],
  subStepsGone: number,
  pushesOut: boolean,
): void {
  const { slotA, normalX, normalY, gap, surfaceVx, surfaceVy, friction, mass, inverseMassA } = constraints
  const { normalImpulse, tangentImpulse } = constraints
  const elapsed = subStepsGone * SUB_STEP
  const perSecond = 1 / SUB_STEP
  for (let index = 0; index < surfaces.length; index++) {
    const at = surfaces[index]
    const a = slotA[at]
    const nx = normalX[at]
    const ny = normalY[at]
    const relativeX = vx[a] - surfaceVx[at]
    const relativeY = vy[a] - surfaceVy[at]
    const separation = gap[at] + (dx[a] - surfaceVx[at] * elapsed) * nx + (dy[a] - surfaceVy[at] * elapsed) * ny
    const bias = separation > 0 || pushesOut ? separation * perSecond : 0
    const impulse = Math.max(normalImpulse[at] - mass[at] * (relativeX * nx + relativeY * ny + bias), 0)
    const grip = friction[at] * impulse
    const tangent = clamp(tangentImpulse[at] - (relativeY * nx - relativeX * ny) * mass[at], -grip, grip)
    const along = (impulse - normalImpulse[at]) * inverseMassA[at]
    const across = (tangent - tangentImpulse[at]) * inverseMassA[at]
    normalImpulse[at] = impulse
    tangentImpulse[at] = tangent
    vx[a] += along * nx - across * ny
    vy[a] += along * ny + across * nx
  }
}
