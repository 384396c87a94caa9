import { clamp } from '../../geometry/box.ts'
import type { Entity } from '../../world/entity.ts'
import { rowsOf } from '../../world/memory.ts'
import type { Constraints } from './constraints.ts'
import type { Motion } from './motion.ts'
import { SUB_STEPS } from './soft-step.ts'

/** Starts each contact with the impulse that it ended the last step with, so that a deep pile stands firm. */
export function warmStart(constraints: Constraints, former: Constraints, motion: Motion): void {
  const { count, pairCount, slots, slotA, slotB, other, normalX, normalY, friction } = constraints
  const { normalImpulse, tangentImpulse, inverseMassA, inverseMassB } = constraints
  const { contactX, contactY } = motion
  for (const column of [contactX, contactY]) column.fill(0, 0, slots.count)
  for (let at = 0, next = 0; at < count; at++) {
    const a = slotA[at]
    // Contacts mostly come in the order that they had in the last step.
    const last = former.joins(next, slots.entity[a], other[at]) ? next : former.find(slots.entity[a], other[at])
    if (last < 0) continue
    next = last + 1
    if (former.normalImpulse[last] === 0) continue
    const along = former.normalImpulse[last]
    const across = clamp(former.tangentImpulse[last], -friction[at] * along, friction[at] * along)
    const x = along * normalX[at] - across * normalY[at]
    const y = along * normalY[at] + across * normalX[at]
    normalImpulse[at] = along
    tangentImpulse[at] = across
    contactX[a] += x * inverseMassA[at]
    contactY[a] += y * inverseMassA[at]
    if (at >= pairCount) continue
    contactX[slotB[at]] -= x * inverseMassB[at]
    contactY[slotB[at]] -= y * inverseMassB[at]
  }
}

export function forgetImpulses(constraints: Constraints, isGone: (mover: Entity) => boolean): void {
  const { count, slots, slotA, other, normalImpulse } = constraints
  for (let at = 0; at < count; at++) if (isGone(slots.entity[slotA[at]]) || isGone(other[at])) normalImpulse[at] = 0
}

/** Just what a warm start needs. The impulses are stored as for a whole step. */
export function savedImpulses({ count, slots, slotA, other, normalImpulse, tangentImpulse }: Constraints): number[] {
  const numbers: number[] = []
  for (let at = 0; at < count; at++) {
    if (normalImpulse[at] === 0) continue
    numbers.push(slots.entity[slotA[at]], other[at], normalImpulse[at] * SUB_STEPS, tangentImpulse[at] * SUB_STEPS)
  }
  return numbers
}

export function loadImpulses(constraints: Constraints, numbers: readonly number[], highestId: number): void {
  constraints.clear()
  for (const [mover, other, normalImpulse, tangentImpulse] of rowsOf(numbers, 4)) {
    if (!(mover > 0 && mover <= highestId)) continue
    const at = constraints.add(mover, other)
    constraints.normalImpulse[at] = normalImpulse / SUB_STEPS
    constraints.tangentImpulse[at] = tangentImpulse / SUB_STEPS
  }
}
