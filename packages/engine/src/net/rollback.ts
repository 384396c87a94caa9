import type { Input } from '../world/input.ts'
import type { Snapshot } from '../world/snapshot.ts'
import type { World } from '../world/world.ts'
import type { InputTable } from './input-table.ts'

/**
 * Keeps a world ahead of the input that is certain. A tick is confirmed by running it with everybody's real input, and
 * from there to the present it is predicted. Only those two ends are ever restored, so no tick between needs a snapshot.
 */
export class Rollback {
  /** The world after the last confirmed tick. */
  private confirmed: Snapshot
  /** The input of each predicted tick, as it was then thought to be. */
  private predictions: string[] = []

  constructor(
    private readonly world: World,
    /** Called with the world at the end of each tick that is confirmed. */
    private readonly onConfirmed: (input: Input, snapshot: Snapshot) => void,
  ) {
    this.confirmed = world.snapshot()
  }

  get snapshot(): Snapshot {
    return this.confirmed
  }

  /** Confirms what can be, and takes the world to a tick that is not before its own. */
  advance(inputs: InputTable, target: number): void {
    const { world } = this
    const first = this.confirmed.tick
    const known = Math.min(inputs.end, target)
    const isWrong = this.predictions.some((key, ticks) => key !== inputs.keyAt(first + ticks))
    if (isWrong || known > first) {
      const present = !isWrong && world.tick > known ? world.snapshot() : undefined
      const stillRight = present ? this.predictions.slice(known - first) : []
      this.dropPredictions()
      while (world.tick < known) this.confirm(inputs.at(world.tick))
      if (present) world.restore(present)
      this.predictions = stillRight
    }
    while (world.tick < target) {
      this.predictions.push(inputs.keyAt(world.tick))
      world.step(inputs.at(world.tick))
    }
  }

  /** Takes the world back to the last confirmed tick. */
  dropPredictions(): void {
    if (this.predictions.length > 0) this.world.restore(this.confirmed)
    this.predictions = []
  }

  /** There must be no predictions. */
  confirm(input: Input): void {
    this.world.step(input)
    this.confirmed = this.world.snapshot()
    this.onConfirmed(input, this.confirmed)
  }

  restart(snapshot: Snapshot): void {
    this.world.restore(snapshot)
    this.confirmed = this.world.snapshot()
    this.predictions = []
  }
}
