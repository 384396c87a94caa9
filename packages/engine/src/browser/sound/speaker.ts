import { PAD_PRESS } from '../input/pads.ts'

const GESTURES = ['keydown', 'pointerdown', 'pointerup', 'touchend', 'gamepadconnected', PAD_PRESS]
/** A context takes a moment to start, and the sound of the press that started it should not be lost. */
const STARTING_MS = 250

/** An audio context that runs whenever the browser allows: from a gesture on, and while the page is in view. */
export class Speaker {
  readonly context = new AudioContext()
  private askedAt = Number.NEGATIVE_INFINITY

  /** `onSilence` is called when it stops, or fails to start. What is playing then would otherwise come out late. */
  constructor(signal: AbortSignal, onSilence: () => void) {
    const { context } = this
    const silenceUnlessRunning = (): void => {
      if (context.state !== 'running') onSilence()
    }
    const wake = (): void => {
      if (context.state === 'running' || document.hidden) return
      this.askedAt = performance.now()
      // If the browser refuses, the next gesture asks again.
      context.resume().catch(() => {})
      setTimeout(silenceUnlessRunning, STARTING_MS)
    }
    for (const type of GESTURES) window.addEventListener(type, wake, { signal, capture: true })
    document.addEventListener('visibilitychange', () => (document.hidden ? context.suspend() : wake()), { signal })
    context.addEventListener('statechange', silenceUnlessRunning, { signal })
    signal.addEventListener('abort', () => context.close())
  }

  get isAwake(): boolean {
    return this.context.state === 'running' || performance.now() - this.askedAt < STARTING_MS
  }
}
