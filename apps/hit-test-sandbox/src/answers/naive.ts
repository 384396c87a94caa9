import { angleAfter, type Pose } from '../scene/pose.ts'
import type { Shape } from '../scene/shape.ts'
import { interactionOf } from './interaction.ts'
import type { Contact, Waypoint } from './simulation.ts'
import { entriesOf, overlapAt } from './time-of-impact.ts'
import type { Trajectory } from './trajectory.ts'

const FRAME_SECONDS = 1 / 60

/** What a game would see that moved and turned each shape by its speeds, and looked for overlaps once a frame. */
export interface Naive {
  /** The places that it looks at, until it sees something to bounce off. */
  readonly checks: readonly (Waypoint & Pose & { readonly sees: readonly Shape[] })[]
  /** What it passes through and never sees. */
  readonly missed: readonly (Contact & { readonly other: Shape })[]
}

/** `others` are the shapes that this one could hit. */
export function checkOnceAFrame(shape: Shape, others: readonly Shape[], frames: number): Naive {
  const times = Array.from({ length: frames + 1 }, (_, frame) => frame * FRAME_SECONDS)
  const at = ({ x, y, vx, vy }: Shape, seconds: number): Waypoint => ({
    x: x + vx * seconds,
    y: y + vy * seconds,
    seconds,
  })
  const trajectoryOf = (shape: Shape): Trajectory => ({
    shape,
    path: [at(shape, 0), at(shape, frames * FRAME_SECONDS)],
    angleAt: (seconds) => angleAfter(shape, seconds),
  })
  const own = trajectoryOf(shape)

  const crossed = others.map(trajectoryOf).flatMap((trajectory) => {
    const [entry] = entriesOf(own, trajectory)
    const isSeenAt = (seconds: number): boolean => overlapAt(seconds, own, trajectory)
    const seenAt = entry || isSeenAt(0) ? times.filter(isSeenAt) : []
    return { other: trajectory.shape, entry, seenAt }
  })
  const bounces = crossed.filter(({ other }) => shape.kind === 'mover' && interactionOf(shape, other) === 'bounces')
  const end = Math.min(frames * FRAME_SECONDS, ...bounces.flatMap(({ seenAt }) => seenAt.slice(0, 1)))
  return {
    checks: times
      .filter((seconds) => seconds <= end)
      .map((seconds) => ({
        ...at(shape, seconds),
        angle: own.angleAt(seconds),
        sees: crossed.filter(({ seenAt }) => seenAt.includes(seconds)).map(({ other }) => other),
      })),
    missed: crossed
      .flatMap(({ other, entry, seenAt }) =>
        entry && entry.seconds < end && seenAt.length === 0 ? { ...entry, other } : [],
      )
      .sort((a, b) => a.seconds - b.seconds),
  }
}
