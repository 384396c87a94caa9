import type { PlayerInput } from '../world/input.ts'

/** This player's input, between the devices and the tick that takes it. A step that takes none loses no press. */
export class LocalInput {
  private latest: PlayerInput = {}
  private presses: string[] = []
  private pointer: PlayerInput['pointer']
  /** Whether the last that was offered is still waiting for a tick. */
  private isWaiting = false

  offer(input: PlayerInput): void {
    const { pressed = [], pointer = this.pointer } = input
    // A key that is hammered through a long wait counts once.
    this.presses.push(...pressed.filter((action) => !(this.isWaiting && this.presses.includes(action))))
    this.latest = input
    this.pointer = pointer
    this.isWaiting = true
  }

  /** As in a world, an action that was pressed twice comes again in the next tick. */
  take(): PlayerInput {
    const { latest, presses, pointer } = this
    this.presses = presses.filter((action, at) => presses.indexOf(action) !== at)
    this.pointer = undefined
    this.isWaiting = false
    return { held: latest.held, axes: latest.axes, pressed: presses, pointer }
  }

  dropPresses(): void {
    this.presses = []
  }
}
