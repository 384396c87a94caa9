import { shown } from './wording.ts'

/** A larger state is looked at less often, so that a step pays for about this many values. */
const VALUES_PER_STEP = 1000
/** Most states are smaller than this, and are spared the cost of looking out for cycles. */
const VALUES_BEFORE_TRACKING = 100

/** Finds a NaN in a game's state, where it would spread to all that is worked out from it. */
export class StateCheck {
  private readonly seen = new Set<object>()
  private visited = 0
  private stepsToWait = 0

  afterStep(state: object): void {
    if (this.stepsToWait-- <= 0) this.check(state)
  }

  check(state: object): void {
    this.visited = 0
    const path = this.pathToNaN(state)
    if (this.seen.size > 0) this.seen.clear()
    if (path !== undefined) throw new Error(`state${path} is NaN, but must be a number.`)
    this.stepsToWait = Math.floor(this.visited / VALUES_PER_STEP)
  }

  private pathToNaN(data: unknown): string | undefined {
    this.visited++
    if (typeof data !== 'object' || data === null) return Number.isNaN(data) ? '' : undefined
    if (this.visited > VALUES_BEFORE_TRACKING) {
      if (this.seen.has(data)) return undefined
      this.seen.add(data)
    }

    if (data instanceof Float64Array || data instanceof Float32Array || Array.isArray(data)) {
      for (let index = 0; index < data.length; index++) {
        const path = this.pathToNaN(data[index])
        if (path !== undefined) return `[${index}]${path}`
      }
    } else if (data instanceof Map || data instanceof Set) {
      for (const [key, value] of data.entries()) {
        const path = this.pathToNaN(value)
        if (path !== undefined) return `[${shown(key)}]${path}`
      }
    } else if (!ArrayBuffer.isView(data)) {
      for (const key in data) {
        const path = this.pathToNaN(data[key as keyof object])
        if (path !== undefined) return `.${key}${path}`
      }
    }
    return undefined
  }
}
