import { type PlayerInput, World } from '@carom/engine'
import { Match } from '@carom/engine/net'
import { tanks } from 'arcade/tanks'
import { seededRandom } from '../scenes.ts'

type Orders = PlayerInput<typeof tanks>

interface MatchSetup {
  readonly players: number
  /** One way, in frames. */
  readonly latency: number
  /** Whether each player's mouse moves in every tick, so that every prediction is wrong. */
  readonly mouse: boolean
}

interface Played {
  /** Of each of the first player's steps, in milliseconds. */
  readonly times: number[]
  /** How many ticks it was predicting after each. */
  readonly depths: number[]
  /** What it sent in each frame. */
  readonly messages: string[][]
}

const WARM_UP_FRAMES = 1200
const KEYS = ['forward', 'left', 'right', 'aimLeft', 'fire'] as const

/** Someone who changes keys about five times a second, and perhaps never rests the mouse. */
function person(seed: number, mouse: boolean): () => Orders {
  const random = seededRandom(seed)
  let held: (typeof KEYS)[number][] = []
  return () => {
    const before = held
    held = KEYS.filter((key) => before.includes(key) !== random() < 1 / 60)
    const place = (side: number): number => Math.round(100 * side * random()) / 100
    const pointer = mouse ? { x: place(tanks.size[0]), y: place(tanks.size[1]) } : undefined
    return { held, pressed: held.filter((key) => !before.includes(key)), pointer }
  }
}

/** Plays Tanks over a link with a fixed latency, through the calls that a page makes. */
export function playTanks({ players, latency, mouse }: MatchSetup, frames: number): Played {
  const receivers: ((from: number, message: string) => void)[] = []
  const flying: [from: number, message: string][][] = []
  const played: Played = { times: [], depths: [], messages: [] }
  const pages = Array.from({ length: players }, (_, player) => {
    const send = (message: string): unknown => flying.at(-1)?.push([player, message])
    const transport = {
      player,
      isReliable: true,
      send,
      listen: (receive: (typeof receivers)[0]) => receivers.push(receive),
    }
    const options = { minPlayers: players, delay: 2, window: 8 }
    return { match: new Match(new World(tanks), transport, options), input: person(player + 1, mouse) }
  })
  for (let frame = -WARM_UP_FRAMES; frame < frames; frame++) {
    const arriving = flying.push([]) > latency ? (flying.shift() ?? []) : []
    for (const [player, { match, input }] of pages.entries()) {
      const orders = input()
      const start = performance.now()
      for (const [from, message] of arriving) if (from !== player) receivers[player](from, message)
      match.step(orders)
      if (player > 0 || frame < 0) continue
      played.times.push(performance.now() - start)
      played.depths.push(match.world.tick - match.confirmedTick)
      played.messages.push((flying.at(-1) ?? []).flatMap(([from, message]) => (from === 0 ? message : [])))
    }
  }
  if (pages.some(({ match }) => match.status !== 'playing')) throw new Error('The match has stopped.')
  return played
}

/** The usual way to do it by hand: a snapshot of every tick, and a hash of each as it is confirmed. It has no messages. */
export function rollBackByHand(players: number, depth: number, frames: number): number[] {
  const world = new World(tanks)
  const people = Array.from({ length: players }, (_, player) => person(player + 1, true))
  const [inputs, snapshots, times] = [[] as Orders[][], [world.snapshot()], [] as number[]]
  for (let frame = -WARM_UP_FRAMES; frame < frames; frame++) {
    inputs.push(people.map((input) => input()))
    const start = performance.now()
    world.restore(snapshots[0])
    for (const [at, input] of inputs.entries()) {
      world.step({ players: input })
      snapshots[at + 1] = world.snapshot()
      if (at === 0) world.hash()
    }
    if (inputs.length > depth) for (const list of [inputs, snapshots]) list.shift()
    if (frame >= 0) times.push(performance.now() - start)
  }
  return times
}
