import type { Input, PlayerInput } from '../world/input.ts'
import type { InputQueue } from './input-queue.ts'

/** Who comes and goes in an epoch, and in which tick the game hears of it. */
interface PresenceChanges {
  readonly tick: number
  readonly changes: readonly PlayerInput['presence'][]
}

/** Every player's input in one epoch. The queue of one who is not a member never grows, and ends at rest. */
export class InputTable {
  constructor(
    readonly queues: readonly InputQueue[],
    private readonly members: readonly number[],
    private readonly presence: PresenceChanges,
  ) {}

  /** The first tick for which somebody's input has to be predicted. */
  get end(): number {
    return Math.min(...this.members.map((member) => this.queues[member].end))
  }

  at(tick: number): Input {
    const changes = tick === this.presence.tick ? this.presence.changes : []
    const players = this.queues.map((queue, player) => {
      const { input } = queue.at(tick)
      return changes[player] ? { ...input, presence: changes[player] } : input
    })
    return { players }
  }

  /** Differs once any prediction for the tick has turned out wrong. */
  keyAt(tick: number): string {
    return this.queues.map((queue) => queue.at(tick).key).join()
  }
}
