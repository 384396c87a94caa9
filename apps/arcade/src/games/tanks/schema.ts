import { component, cooldown, event, ticksIn } from '@carom/engine'

export const [WIDTH, HEIGHT] = [720, 540]
export const PLAYERS = [0, 1, 2, 3]
export const SHELL_RADIUS = 4
export const WINNING_SCORE = 5

/** `aim` is the turret's angle from the hull's. A tank that `tracks` keeps its turret on the pointer. */
export const Tank = component('Tank', { player: 0, aim: 0, tracks: false, safeUntil: 0 })
export const Shell = component('Shell', { player: 0, ricochets: 0 })
export const Crate = component('Crate')
export const reload = cooldown('Reload', ticksIn(0.6))

export const Fired = event<{ x: number; y: number; angle: number }>('Fired')
export const Struck = event<{ x: number; y: number; what: 'wall' | 'crate' | 'tank'; player: number }>('Struck')

/** The first two players have keys, and each has a pad. */
const bound = (first: string[], second: string[], ...pad: string[]): string[][] =>
  [first, second, [], []].map((keys) => [...keys, ...pad])

export const schema = {
  players: PLAYERS.length,
  state: {
    phase: 'title' as 'title' | 'playing' | 'result',
    winner: 0,
    /** By player. One who has not joined has no tank, or the computer drives it. */
    seats: PLAYERS.map(() => ({ joined: false, score: 0, backAt: 0 })),
  },
  actions: {
    forward: bound(['KeyW'], ['ArrowUp'], 'PadUp', 'PadStickUp'),
    back: bound(['KeyS'], ['ArrowDown'], 'PadDown', 'PadStickDown'),
    left: bound(['KeyA'], ['ArrowLeft'], 'PadLeft', 'PadStickLeft'),
    right: bound(['KeyD'], ['ArrowRight'], 'PadRight', 'PadStickRight'),
    aimLeft: bound(['KeyQ'], ['Comma'], 'PadLB', 'PadRightStickLeft'),
    aimRight: bound(['KeyE'], ['Period'], 'PadRB', 'PadRightStickRight'),
    fire: bound(['Space', 'Pointer'], ['Enter', 'Slash'], 'PadA', 'PadRT'),
  },
  axes: {
    throttle: { negative: 'back', positive: 'forward' },
    steer: { negative: 'left', positive: 'right' },
    aim: { negative: 'aimLeft', positive: 'aimRight' },
  },
}

export type State = typeof schema.state

/** Someone who is alone gets the computer for an opponent. */
export function isInPlay({ seats }: State, player: number): boolean {
  const empty = PLAYERS.filter((each) => !seats[each]?.joined)
  const opponents = 2 - (PLAYERS.length - empty.length)
  return !empty.includes(player) || empty.indexOf(player) < opponents
}
