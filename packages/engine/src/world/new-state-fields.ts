import { isRecord } from './arguments.ts'
import { copyOf } from './copy.ts'

type Data = Record<string, unknown>

/** Copies into a state the fields, at any depth, that the game's `first` state has and its `former` one lacked. */
export function addNewFields(state: object, former: unknown, first: unknown): void {
  forEachNewField(state, former, first, (holder, key, value) => {
    if (!Object.hasOwn(holder, key)) holder[key] = copyOf(value, 'The state')
  })
}

/** The reverse, so that a state hashes as it did in the former game. */
export function dropNewFields(state: object, former: unknown, first: unknown): void {
  forEachNewField(state, former, first, (holder, key) => delete holder[key])
}

function forEachNewField(
  state: unknown,
  former: unknown,
  first: unknown,
  visit: (holder: Data, key: string, value: unknown) => void,
): void {
  if (!(isRecord(state) && isRecord(former) && isRecord(first)) || former === first) return
  for (const [key, value] of Object.entries(first)) {
    if (Object.hasOwn(former, key)) forEachNewField(state[key], former[key], value, visit)
    else visit(state, key, value)
  }
}
