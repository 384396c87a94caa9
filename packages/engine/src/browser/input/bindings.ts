import type { Schema } from '../../world/schema.ts'

/** What devices call one player's action. The first player's go by their own names. */
export function actionOf(player: number, action: string): string {
  return player ? `${player}\n${action}` : action
}

/**
 * Each binding, with the action that it triggers and whose that is. Among several players, `PadA` is each one's own pad.
 * In a list that they share, `Pad2A` is the second's and all else is the first's.
 */
export function boundActions({
  players = 1,
  actions = {},
}: Schema): [binding: string, action: string, player: number][] {
  const bound: [string, string, number][] = []
  for (const [action, bindings] of Object.entries(actions)) {
    for (let player = 0; player < players; player++) {
      const isShared = !Array.isArray(bindings[0])
      for (const given of (isShared ? bindings : (bindings[player] ?? [])) as string[]) {
        const binding = players > 1 ? given.replace(/^Pad(?!\d)/, `Pad${player + 1}`) : given
        const owner = Number(/^Pad(\d)/.exec(binding)?.[1] ?? 1) - 1
        if (!isShared || players === 1 || owner === player) bound.push([binding, actionOf(player, action), player])
      }
    }
  }
  return bound
}
