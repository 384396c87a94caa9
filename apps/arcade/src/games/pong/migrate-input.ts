import type { Input, PlayerInput } from '@carom/engine'

/** Recordings from before version 3 have one player, with an action for each side: `leftUp`, `rightUp` and so on. */
export function migrateInput({ held = [], pressed = [], axes = {}, pointer, size }: Input): Input {
  const partOf = (side: 'left' | 'right'): PlayerInput => {
    const shared = side === 'left' && { solo: 'solo', duel: 'duel' }
    const names: Record<string, string> = { [`${side}Up`]: 'up', [`${side}Down`]: 'down', ...shared }
    const renamed = (actions: readonly string[]): string[] => actions.flatMap((action) => names[action] ?? [])
    return { held: renamed(held), pressed: renamed(pressed), axes: { move: axes[side] } }
  }
  return { players: [{ ...partOf('left'), pointer }, partOf('right')], size }
}
