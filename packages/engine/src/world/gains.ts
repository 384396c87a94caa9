import { isRecord } from './arguments.ts'
import { copyOf } from './copy.ts'

type Data = Record<string, unknown>

/** Gives a state the first value of each field, at any depth, that its game has gained since the `former` first state. */
export function addGains(state: object, former: unknown, first: unknown): void {
  forEachGain(state, former, first, (holder, key, value) => {
    if (!Object.hasOwn(holder, key)) holder[key] = copyOf(value, 'The state')
  })
}

export function dropGains(state: object, former: unknown, first: unknown): void {
  forEachGain(state, former, first, (holder, key) => delete holder[key])
}

function forEachGain(
  state: unknown,
  former: unknown,
  first: unknown,
  visit: (holder: Data, key: string, value: unknown) => void,
): void {
  if (!(isRecord(state) && isRecord(former) && isRecord(first)) || former === first) return
  for (const [key, value] of Object.entries(first)) {
    if (Object.hasOwn(former, key)) forEachGain(state[key], former[key], value, visit)
    else visit(state, key, value)
  }
}
