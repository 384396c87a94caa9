import { clamp } from '../geometry/box.ts'
import { DT } from '../world/world.ts'

const STEP_MS = 1000 * DT
/** After a longer gap, such as a hidden tab, the game goes on from where it was rather than catching up. */
const LONGEST_FRAME_MS = 250
/** Browsers blur timestamps by a millisecond or so. A frame further than this from its expected time is really late. */
const NOISE_MS = 4.1
/** How many frames the estimate of the display's rate is averaged over. */
const MEMORY = 30
/** Lets a frame that is a rounding error short of a step have it. */
const ROUNDING_MS = 1e-6

/** Turns the timestamps of frames into whole steps, and how far the picture is into the last one. */
export class FrameClock {
  private lastTimestamp: number | undefined
  /** The last frame's time with the noise taken out. */
  private smoothed = 0
  private interval = 0
  private steadyFrames = 0
  private unspentMs = 0

  /** From 0 to 1. */
  get progress(): number {
    return Math.max(this.unspentMs, 0) / STEP_MS
  }

  /** Returns how many steps are due. */
  advance(timestamp: number, speed = 1): number {
    this.unspentMs += speed * clamp(this.smoothedInterval(timestamp), 0, LONGEST_FRAME_MS)
    const steps = Math.floor((this.unspentMs + ROUNDING_MS) / STEP_MS)
    this.unspentMs -= steps * STEP_MS
    return steps
  }

  /** Makes the next frame a fresh start, so that the time until then does not count. */
  suspend(): void {
    this.lastTimestamp = undefined
  }

  /** A display refreshes evenly, so frame times are fitted to a straight line (an alpha-beta filter). */
  private smoothedInterval(timestamp: number): number {
    const before = this.lastTimestamp === undefined ? timestamp : this.smoothed
    const error = timestamp - (before + this.interval)
    if (this.lastTimestamp === undefined || Math.abs(error) > NOISE_MS) {
      this.interval = timestamp - (this.lastTimestamp ?? timestamp)
      this.smoothed = timestamp
      this.steadyFrames = 2
    } else {
      const frames = Math.min(++this.steadyFrames, MEMORY)
      this.smoothed = before + this.interval + (error * (4 * frames - 2)) / (frames * (frames + 1))
      this.interval += (error * 6) / (frames * (frames + 1))
    }
    this.lastTimestamp = timestamp
    return this.smoothed - before
  }
}
