import fc from 'fast-check'
import { expect, test } from 'vitest'
import { EventQueue } from './event-queue.ts'

const booking = fc.record({ mover: fc.integer({ min: 1, max: 300 }), share: fc.nat(40), cancels: fc.nat(3) })

test('gives movers by time and then by id, through any bookings and cancellations', () => {
  const property = fc.property(fc.array(fc.array(booking, { maxLength: 6 }), { size: 'large' }), (rounds) => {
    const [queue, model] = [new EventQueue(), new Map()]
    queue.begin(301, 300)
    let now = 0
    for (const bookings of rounds) {
      for (const { mover, share, cancels } of bookings) {
        const time = Math.min(now + share / 4800, 1 / 60)
        if (cancels === 0) {
          model.delete(mover)
          queue.remove(mover)
        } else if (time < (model.get(mover) ?? Infinity)) {
          model.set(mover, time)
          queue.due[mover] = time
          queue.enqueue(mover)
        }
      }
      const [[first, time] = [undefined, now]] = [...model].sort(([a, aTime], [b, bTime]) => aTime - bTime || a - b)
      expect(queue.first()).toBe(first)
      if (model.delete(first)) queue.remove(first)
      now = time
    }
  })
  fc.assert(property, { seed: 1, numRuns: 200 })
})
