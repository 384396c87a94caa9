import type { Rule } from '../world/arguments.ts'

/** Carries a match's messages. It may delay, lose, repeat and reorder them, but must not change them or their sender. */
export interface Transport {
  /** Which player this end is, from 0. `undefined` while there is no connection. */
  readonly player: number | undefined
  /** Why it has given up for good, if it has. */
  readonly problem?: string
  /** Whether messages arrive, and in order, unless the connection drops. Input is then repeated less. */
  readonly isReliable?: boolean
  /** Sends up to 12,000 characters to all the other players. */
  send(message: string): void
  /** Called once, with the function that takes each message that arrives. */
  listen(receive: (from: number, message: string) => void): void
  close?(): void
}

export const TRANSPORT: Rule = {
  wanted: 'an object with the functions send and listen',
  accepts: (value) => ['send', 'listen'].every((method) => typeof Object(value)[method] === 'function'),
}
