import type { World } from '../../world/world.ts'
import type { ActionBuffer } from './action-buffer.ts'

/** The page's games, from the one that was last clicked or focused. */
const contexts: InputContext[] = []

/** What a device gets of one game: its action buffer, its canvas, and its rank among the page's games. */
export class InputContext {
  constructor(
    readonly buffer: ActionBuffer,
    readonly canvas: HTMLCanvasElement,
    /** Aborts when the game stops. */
    readonly signal: AbortSignal,
    /** Throws unless the game has all these actions. */
    readonly checkActions: (actions: readonly string[]) => void,
  ) {
    contexts.push(this)
    signal.addEventListener('abort', () => contexts.splice(contexts.indexOf(this), 1))
    for (const type of ['pointerdown', 'focus']) {
      canvas.addEventListener(type, () => contexts.unshift(...contexts.splice(contexts.indexOf(this), 1)), { signal })
    }
  }

  get isInFront(): boolean {
    return contexts[0] === this
  }

  /** A key or a button goes to the foremost game that binds it, so two games with different keys both get theirs. */
  claims(binding: string): boolean {
    return contexts.find(({ buffer }) => buffer.bindings.has(binding)) === this
  }
}

/** A source of input for `play`. */
export interface Device {
  /** The bindings that only this device can trigger. */
  readonly bindings?: RegExp
  /** Starts listening. Returns a function to call before each step. */
  readonly connect: (context: InputContext, world: World) => () => void
}
