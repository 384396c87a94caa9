import type { Snapshot } from '@carom/engine'
import type { Playing } from '@carom/engine/browser'
import { element } from './element.ts'

/** The arcade's own code for a game, which runs in the page itself. */
export class Original {
  private closeInspector: (() => void) | undefined

  constructor(private readonly playing: Playing) {}

  async inspect(isWanted: boolean): Promise<void> {
    const { inspect } = isWanted ? await import('@carom/engine/inspector') : {}
    this.closeInspector?.()
    this.closeInspector = inspect?.(this.playing, { onClose: () => this.inspect(false) })
    showInspecting(isWanted)
    // Or the space bar would press a button again, in place of playing.
    element('stage').focus()
  }

  /** Stands still and out of the way, for other code to go on from where it is. */
  suspend(): Snapshot {
    // Closing the inspector leaves the moment that it was scrubbed to.
    const snapshot = this.playing.world.snapshot()
    this.closeInspector?.()
    this.closeInspector = undefined
    this.playing.pause()
    return snapshot
  }

  restart(): void {
    this.playing.world.restart()
  }

  resume(): void {
    this.playing.resume()
  }
}

export function showInspecting(isInspecting: boolean): void {
  element('inspect').ariaPressed = `${isInspecting}`
}
