import type { Input, PlayerInput } from '../world/input.ts'
import type { Schema } from '../world/schema.ts'

/** An input from before a reload, without the players, actions and axes that the game has lost since. */
export function knownInput(schema: Schema, input: Input): Input {
  const players = input.players?.slice(0, schema.players ?? 1).map((part) => knownControls(schema, part))
  return players ? { ...input, players } : knownControls(schema, input)
}

function knownControls({ actions = {}, axes: gameAxes = {} }: Schema, input: PlayerInput = {}): PlayerInput {
  const isAction = (action: string): boolean => Object.hasOwn(actions, action)
  const { held, pressed, axes } = input
  return {
    ...input,
    ...(held && { held: held.filter(isAction) }),
    ...(pressed && { pressed: pressed.filter(isAction) }),
    ...(axes && { axes: Object.fromEntries(Object.entries(axes).filter(([name]) => Object.hasOwn(gameAxes, name))) }),
  }
}
