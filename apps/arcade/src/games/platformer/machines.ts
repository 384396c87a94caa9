import { cos, Look, overlapping, Position, Rect, type System, Velocity } from '@carom/engine'
import { Gate, Home, Shuttle } from './schema.ts'

const GATE_SPEED = 160

/** Lifts and bees ease between their two ends. They go by `Velocity`, since writing `Position` would carry nobody. */
export const driveShuttles: System = (world) => {
  for (const e of world.query(Shuttle)) {
    const { dx, dy, seconds, phase } = world.get(e, Shuttle)
    const [home, { x, y }] = [world.get(e, Home), world.get(e, Position)]
    const share = (1 - cos(2 * Math.PI * phase)) / 2
    world.set(e, Velocity, { x: (home.x + share * dx - x) / world.dt, y: (home.y + share * dy - y) / world.dt })
    world.set(e, Shuttle, { phase: (phase + world.dt / seconds) % 1 })
  }
}

export const driveGates: System = (world) => {
  for (const gate of world.query(Gate)) {
    const { plate } = world.get(gate, Gate)
    if (!plate) continue
    const isOpen = overlapping(world, plate).length > 0
    const wanted = world.get(gate, Home).y - (isOpen ? world.get(gate, Rect).height : 0)
    const speed = (wanted - world.get(gate, Position).y) / world.dt
    world.set(gate, Velocity, { y: Math.max(-GATE_SPEED, Math.min(speed, GATE_SPEED)) })
    world.set(plate, Look, { opacity: isOpen ? 0.5 : 1 })
  }
}
