import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { seededGenerator } from '../world/generator.ts'
import type { Input, PlayerInput } from '../world/input.ts'
import type { GameInfo, Schema } from '../world/schema.ts'

/** In each tick. A key is down for a third of a second, and up for half of one, on average. */
const CHANCES = { press: 1 / 30, release: 1 / 20, move: 1 / 10 }
const ABSENCE: Readonly<Record<number, PlayerInput['presence']>> = { 400: 'left', 460: 'joined' }

/** Gives each tick's input from players who press keys and move the pointer at random. */
export function randomInput(
  { players: length = 1, actions = {}, size }: Schema & GameInfo,
  seed: number,
): (world: { tick: number }) => Input {
  const generator = seededGenerator(seed)
  const random = (): number => uniformFloat64(generator)
  const next = (before: readonly string[] = []): PlayerInput => {
    const isDown = (action: string): boolean =>
      before.includes(action) ? random() >= CHANCES.release : random() < CHANCES.press
    const held = Object.keys(actions).filter(isDown)
    const pointer = random() < CHANCES.move ? { x: random() * size[0], y: random() * size[1] } : undefined
    return { held, pressed: held.filter((action) => !before.includes(action)), pointer }
  }
  let players: PlayerInput[] = []
  return ({ tick }) => {
    players = Array.from({ length }, (_, player) => next(players[player]?.held))
    // All join, as in a match, and the last is away for a second in every ten.
    const presenceOf = (player: number): PlayerInput['presence'] => {
      if (tick === 0) return 'joined'
      return player === length - 1 ? ABSENCE[tick % 600] : undefined
    }
    return {
      players: length > 1 ? players.map((part, player) => ({ ...part, presence: presenceOf(player) })) : players,
    }
  }
}
