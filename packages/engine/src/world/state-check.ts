import { shown } from './wording.ts'

/** A larger state is looked at less often, so that a step pays for about this many values. */
const VALUES_PER_STEP = 1000
/** Most states are smaller than this, and are spared the cost of looking out for cycles. */
const VALUES_BEFORE_TRACKING = 100

/** An object within the state, and the way to it. */
interface Place {
  readonly data: object
  readonly parent?: Place
  readonly key?: unknown
}

/** Finds a NaN in a game's state, where it would spread to all that is worked out from it. */
export class StateCheck {
  private stepsToWait = 0

  afterStep(state: object): void {
    if (this.stepsToWait-- <= 0) this.check(state)
  }

  /** Breadth first, since a linked list can be longer than the call stack is deep. */
  check(state: object): void {
    const queue: Place[] = [{ data: state }]
    const seen = new Set<object>()
    let values = 0
    let parent = queue[0]
    const visit = (data: unknown, key: unknown): void => {
      values++
      if (Number.isNaN(data)) throw new Error(`${pathTo(parent, key)} is NaN, but must be a number.`)
      if (typeof data !== 'object' || data === null) return
      if (values > VALUES_BEFORE_TRACKING) {
        if (seen.has(data)) return
        seen.add(data)
      }
      queue.push({ data, parent, key })
    }
    for (parent of queue) {
      const { data } = parent
      if (isCollection(data)) data.forEach(visit)
      else if (!ArrayBuffer.isView(data)) for (const key in data) visit(data[key as keyof object], key)
    }
    this.stepsToWait = Math.floor(values / VALUES_PER_STEP)
  }
}

/** Of the typed arrays, only those of floats can hold a NaN. */
function isCollection(data: object): data is { forEach(visit: (value: unknown, key: unknown) => void): void } {
  const isList = Array.isArray(data) || data instanceof Float64Array || data instanceof Float32Array
  return isList || data instanceof Map || data instanceof Set
}

function pathTo(holder: Place, lastKey: unknown): string {
  let path = ''
  let key = lastKey
  for (let place: Place | undefined = holder; place; place = place.parent) {
    path = (isCollection(place.data) ? `[${shown(key)}]` : `.${key}`) + path
    key = place.key
  }
  return `state${path}`
}
