import { clamp } from '../../geometry/box.ts'
import { lengthened } from '../../geometry/columns.ts'
import { DT } from '../../world/world.ts'
import type { Constraints } from './constraints.ts'
import type { Motion } from './motion.ts'

export const SUB_STEPS = 8
export const SUB_STEP = DT / SUB_STEPS

// Two movers that overlap are pushed apart as by a stiff, heavily damped spring. Rigid contacts would make a deep pile
// oscillate and merge. The factors follow from the spring's implicit Euler step, as in Box2D v3.
const HERTZ = 160
const DAMPING_RATIO = 12
export const FASTEST_PUSH_OUT = 100
const OMEGA = 2 * Math.PI * HERTZ
const STIFFNESS = SUB_STEP * OMEGA * (2 * DAMPING_RATIO + SUB_STEP * OMEGA)
const IMPULSE_SCALE = 1 / (1 + STIFFNESS)
const BIAS_RATE = OMEGA / (2 * DAMPING_RATIO + SUB_STEP * OMEGA)
/** A push that changes a velocity by less than this, in pixels per second, is only rounding. */
const LEAST_PUSH = 1e-9

// The hot loops wait on memory, so what they use is packed in rows. A slot's is its velocity and how far it has gone.
const VX = 0
const VY = 1
const DX = 2
const DY = 3
const PER_SLOT = 4

// A pair's.
const NORMAL_X = 0
const NORMAL_Y = 1
const GAP = 2
const MASS = 3
const INVERSE_MASS_A = 4
const INVERSE_MASS_B = 5
const NORMAL_IMPULSE = 6
const FRICTION = 7
const TANGENT_IMPULSE = 8
const TOTAL_IMPULSE = 9
const PER_PAIR = 10

/** The slots, the pairs and the surfaces to solve, by index. */
export interface Work {
  readonly slots: Int32Array
  readonly pairs: Int32Array
  readonly surfaces: Int32Array
}

/** Advances movers by one step. Each sub-step solves softly, moves, and then relaxes the push-out away again. */
export class SoftStep {
  private states = new Float64Array(0)
  private rows = new Float64Array(0)
  /** For each pair, where its two slots' rows start. */
  private ends = new Int32Array(0)

  constructor(private readonly motion: Motion) {}

  run(constraints: Constraints, { slots, pairs, surfaces }: Work): void {
    this.pack(constraints, slots, pairs)
    for (let subStep = 0; subStep < SUB_STEPS; subStep++) {
      this.accelerate(slots)
      this.solvePairs(pairs.length, true)
      // Surfaces come last and are rigid, so that no mover ends a sub-step inside one.
      this.solveSurfaces(constraints, surfaces, subStep, true)
      this.move(slots)
      this.solvePairs(pairs.length, false)
      this.solveSurfaces(constraints, surfaces, subStep + 1, false)
      this.noteContactForces(slots)
    }
    this.unpack(constraints, slots, pairs)
  }

  /** Until `noteContactForces`, the contact columns hold the velocity that each slot would have without contacts. */
  private accelerate(slots: Int32Array): void {
    const { states } = this
    const { forceX, forceY, contactX, contactY } = this.motion
    for (let index = 0; index < slots.length; index++) {
      const slot = slots[index]
      const freeX = states[PER_SLOT * slot + VX] + forceX[slot]
      const freeY = states[PER_SLOT * slot + VY] + forceY[slot]
      states[PER_SLOT * slot + VX] = freeX + contactX[slot]
      states[PER_SLOT * slot + VY] = freeY + contactY[slot]
      contactX[slot] = freeX
      contactY[slot] = freeY
    }
  }

  private noteContactForces(slots: Int32Array): void {
    const { states } = this
    const { contactX, contactY } = this.motion
    for (let index = 0; index < slots.length; index++) {
      const slot = slots[index]
      contactX[slot] = states[PER_SLOT * slot + VX] - contactX[slot]
      contactY[slot] = states[PER_SLOT * slot + VY] - contactY[slot]
    }
  }

  private move(slots: Int32Array): void {
    const { states } = this
    const seconds = SUB_STEP
    for (let index = 0; index < slots.length; index++) {
      const at = PER_SLOT * slots[index]
      states[at + DX] += states[at + VX] * seconds
      states[at + DY] += states[at + VY] * seconds
    }
  }

  private solvePairs(count: number, isSoft: boolean): void {
    const { states, rows, ends } = this
    const perSecond = 1 / SUB_STEP
    const leastBias = -FASTEST_PUSH_OUT
    const softness = isSoft ? 1 : 0
    const scale = 1 - softness * IMPULSE_SCALE
    const biasRate = softness * BIAS_RATE
    for (let index = 0, at = 0; index < count; index++, at += PER_PAIR) {
      const a = ends[2 * index]
      const b = ends[2 * index + 1]
      const nx = rows[at + NORMAL_X]
      const ny = rows[at + NORMAL_Y]
      const avx = states[a + VX]
      const avy = states[a + VY]
      const bvx = states[b + VX]
      const bvy = states[b + VY]
      const separation =
        rows[at + GAP] + (states[a + DX] - states[b + DX]) * nx + (states[a + DY] - states[b + DY]) * ny
      // Movers that are apart may close as fast as leaves them touching. Those that overlap must part.
      const bias = Math.max(separation * perSecond, separation * biasRate, leastBias)
      const former = rows[at + NORMAL_IMPULSE]
      const impulse = Math.max(scale * (former - rows[at + MASS] * ((avx - bvx) * nx + (avy - bvy) * ny + bias)), 0)
      let pushX = (impulse - former) * nx
      let pushY = (impulse - former) * ny
      rows[at + NORMAL_IMPULSE] = impulse
      rows[at + TOTAL_IMPULSE] += impulse
      if (rows[at + FRICTION] > 0) {
        const grip = rows[at + FRICTION] * impulse
        const tangent = rows[at + TANGENT_IMPULSE]
        const wanted = tangent - ((avy - bvy) * nx - (avx - bvx) * ny) * rows[at + MASS]
        const gripped = Math.min(Math.max(wanted, -grip), grip)
        pushX -= (gripped - tangent) * ny
        pushY += (gripped - tangent) * nx
        rows[at + TANGENT_IMPULSE] = gripped
      }
      states[a + VX] = avx + pushX * rows[at + INVERSE_MASS_A]
      states[a + VY] = avy + pushY * rows[at + INVERSE_MASS_A]
      states[b + VX] = bvx - pushX * rows[at + INVERSE_MASS_B]
      states[b + VY] = bvy - pushY * rows[at + INVERSE_MASS_B]
    }
  }

  private solveSurfaces(constraints: Constraints, surfaces: Int32Array, subSteps: number, pushesOut: boolean): void {
    const { slotA, normalX, normalY, gap, surfaceVx, surfaceVy, friction, mass, inverseMassA } = constraints
    const { normalImpulse, tangentImpulse } = constraints
    const { states } = this
    const elapsed = subSteps * SUB_STEP
    for (const at of surfaces) {
      const a = PER_SLOT * slotA[at]
      const nx = normalX[at]
      const ny = normalY[at]
      const relativeX = states[a + VX] - surfaceVx[at]
      const relativeY = states[a + VY] - surfaceVy[at]
      const moved = (states[a + DX] - surfaceVx[at] * elapsed) * nx + (states[a + DY] - surfaceVy[at] * elapsed) * ny
      const bias = gap[at] + moved > 0 || pushesOut ? (gap[at] + moved) / SUB_STEP : 0
      const impulse = Math.max(normalImpulse[at] - mass[at] * (relativeX * nx + relativeY * ny + bias), 0)
      const grip = friction[at] * impulse
      const tangent = clamp(tangentImpulse[at] - (relativeY * nx - relativeX * ny) * mass[at], -grip, grip)
      const along = (impulse - normalImpulse[at]) * inverseMassA[at]
      const across = (tangent - tangentImpulse[at]) * inverseMassA[at]
      normalImpulse[at] = impulse
      tangentImpulse[at] = tangent
      states[a + VX] += along * nx - across * ny
      states[a + VY] += along * ny + across * nx
    }
  }

  private pack(constraints: Constraints, slots: Int32Array, pairs: Int32Array): void {
    const { slotA, slotB, normalX, normalY, gap, mass, inverseMassA, inverseMassB, friction } = constraints
    const { normalImpulse, tangentImpulse } = constraints
    const { vx, vy } = this.motion
    this.states = lengthened(this.states, PER_SLOT * constraints.slots.count)
    this.rows = lengthened(this.rows, PER_PAIR * pairs.length)
    this.ends = lengthened(this.ends, 2 * pairs.length)
    const { states, rows, ends } = this
    for (const slot of slots) {
      states[PER_SLOT * slot + VX] = vx[slot]
      states[PER_SLOT * slot + VY] = vy[slot]
      states[PER_SLOT * slot + DX] = states[PER_SLOT * slot + DY] = 0
    }
    for (let index = 0, at = 0; index < pairs.length; index++, at += PER_PAIR) {
      const pair = pairs[index]
      ends[2 * index] = PER_SLOT * slotA[pair]
      ends[2 * index + 1] = PER_SLOT * slotB[pair]
      rows[at + NORMAL_X] = normalX[pair]
      rows[at + NORMAL_Y] = normalY[pair]
      rows[at + GAP] = gap[pair]
      rows[at + MASS] = mass[pair]
      rows[at + INVERSE_MASS_A] = inverseMassA[pair]
      rows[at + INVERSE_MASS_B] = inverseMassB[pair]
      rows[at + FRICTION] = friction[pair]
      rows[at + TOTAL_IMPULSE] = rows[at + NORMAL_IMPULSE] = normalImpulse[pair]
      rows[at + TANGENT_IMPULSE] = tangentImpulse[pair]
    }
  }

  private unpack(constraints: Constraints, slots: Int32Array, pairs: Int32Array): void {
    const { slotA, slotB, normalImpulse, tangentImpulse } = constraints
    const { vx, vy, dx, dy, wasPushed } = this.motion
    const { states, rows } = this
    for (const slot of slots) {
      vx[slot] = states[PER_SLOT * slot + VX]
      vy[slot] = states[PER_SLOT * slot + VY]
      dx[slot] = states[PER_SLOT * slot + DX]
      dy[slot] = states[PER_SLOT * slot + DY]
    }
    for (let index = 0, at = 0; index < pairs.length; index++, at += PER_PAIR) {
      const pair = pairs[index]
      normalImpulse[pair] = rows[at + NORMAL_IMPULSE]
      tangentImpulse[pair] = rows[at + TANGENT_IMPULSE]
      if (rows[at + TOTAL_IMPULSE] > LEAST_PUSH * rows[at + MASS]) wasPushed[slotA[pair]] = wasPushed[slotB[pair]] = 1
    }
  }
}
