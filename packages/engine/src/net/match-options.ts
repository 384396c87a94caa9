import { between, checkedOptions, FUNCTION, wholeNumber } from '../world/arguments.ts'

// The core is compiled without the DOM's types. Browsers and Node both have this.
declare const performance: { now(): number }

/** How a match trades lag against rollbacks, and whom it waits for. Each player may choose their own. */
export interface MatchOptions {
  /** The ticks from an input to its effect. By default 2, and more on a link that is too slow for the window. */
  readonly delay?: number
  /** The most ticks that are predicted before the game waits. 8 by default. */
  readonly window?: number
  /** The seconds that the game waits for a silent player, who then leaves. 10 by default. */
  readonly timeout?: number
  /** How many players it takes to start. All by default. The rest join as they come. */
  readonly minPlayers?: number
  /** The clock that measures the ping, in milliseconds. `performance.now` by default. */
  readonly now?: () => number
}

export type Settings = Required<Omit<MatchOptions, 'delay'>> & Pick<MatchOptions, 'delay'>

export function checkedSettings(options: MatchOptions, players: number): Settings {
  if (players < 2) throw new Error('A match needs a game for several players, as from defineGame({ players: 2 }).')
  const {
    delay,
    window = 8,
    timeout = 10,
    minPlayers = players,
    now = () => performance.now(),
  } = checkedOptions('A match', options, {
    delay: wholeNumber(0, 30),
    window: wholeNumber(1, 30),
    timeout: between(1, Number.POSITIVE_INFINITY),
    minPlayers: wholeNumber(1, players),
    now: FUNCTION,
  })
  return { delay, window, timeout, minPlayers, now }
}
