import { checked, LIST } from './arguments.ts'
import { Controls, type ControlsData, PLAYER_FIELDS } from './controls.ts'
import { type EventType, event } from './events.ts'
import type { Input, PlayerInput } from './input.ts'
import type { Schema } from './schema.ts'
import { shown } from './wording.ts'

/** Sent as a player comes into an online match: at its start, and after having left. */
export const PlayerJoined: EventType<{ readonly player: number }> = event('PlayerJoined')

/** Sent as a player leaves an online match, or is given up on. Their controls are at rest from then on. */
export const PlayerLeft: EventType<{ readonly player: number }> = event('PlayerLeft')

const INPUT_FIELDS = [...PLAYER_FIELDS, 'players', 'size']

export interface PlayersData {
  /** The first player's. */
  readonly controls: ControlsData
  readonly others?: readonly ControlsData[]
  /** Whose pointer moved last. */
  readonly pointing?: number
}

/** Each player's part of an input. */
export function playerInputsOf(input: Input): readonly (PlayerInput | undefined)[] {
  return input.players ?? [input]
}

/** The controls of all a game's players. */
export class Players {
  all: Controls[] = []
  pointing = 0

  constructor(private readonly isInSystem?: () => boolean) {}

  useSchema(schema: Schema): void {
    const { players: length = 1 } = schema
    checked('The number of players', length, { wanted: 'from 1 to 4', accepts: () => [1, 2, 3, 4].includes(length) })
    const all = Array.from({ length }, (_, player) => this.all[player] ?? new Controls(this.isInSystem))
    for (const controls of all) controls.useSchema(schema)
    this.all = all
  }

  at(player: number): Controls {
    if (Number.isInteger(player) && this.all[player]) return this.all[player]
    throw new Error(`There is no player ${shown(player)}. They count from 0, and this game has ${this.all.length}.`)
  }

  check(input: Input): void {
    this.all[0].check(input, INPUT_FIELDS)
    const { players } = input
    if (players === undefined) return
    if (PLAYER_FIELDS.some((field) => Reflect.get(input, field)))
      throw new Error('An input with players must have all its controls in them.')
    for (const [player, part] of checked('Input.players', players, LIST).entries()) this.at(player).check(part)
  }

  accept(input: Input, emit: (type: typeof PlayerLeft, data: { player: number }) => void): void {
    this.all.forEach((controls, player) => {
      const part = playerInputsOf(input)[player]
      controls.accept(part)
      if (part?.pointer) this.pointing = player
      if (part?.presence) emit(part.presence === 'left' ? PlayerLeft : PlayerJoined, { player })
    })
  }

  save(): PlayersData {
    const [controls, ...others] = this.all.map((each) => each.save())
    return others.length > 0 ? { controls, others, pointing: this.pointing } : { controls }
  }

  load({ controls, others = [], pointing = 0 }: PlayersData): void {
    for (const [player, each] of this.all.entries()) each.load([controls, ...others][player])
    this.pointing = pointing
  }
}
