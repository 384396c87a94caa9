import type { Game } from '@carom/engine'
import { gamepad, type Playing, type PlayOptions, play, screenReader, touchButtons } from '@carom/engine/browser'

/** The label of each action's touch button, by corner. */
export type Buttons = Partial<Record<'left' | 'right', Readonly<Record<string, string>>>>

/** What a game's `game.ts` and `page.ts` export between them. */
export interface Page {
  readonly game?: Game
  /** In place of `game`, for one that is made from its assets. */
  readonly gameFrom?: (assets: PlayOptions['assets']) => Game
  readonly options?: (warn: (problem: string) => void) => PlayOptions | Promise<PlayOptions>
  readonly addControls?: (playing: Playing, parent: HTMLElement) => void
}

/** What the page or the frame has for a game. */
export interface Host {
  readonly canvas: HTMLCanvasElement
  /** Where the game's own controls go. */
  readonly controls: HTMLElement
  readonly buttons?: Buttons
  readonly warn: (problem: string) => void
}

export interface Started {
  readonly playing: Playing
  /** The game of an edited page, on the assets that are loaded. */
  readonly gameOf: (edited: Page) => Game
}

/** Loads a game's assets and plays it, with every device. */
export async function start(page: Page, { canvas, controls, buttons, warn }: Host): Promise<Started> {
  const options = await page.options?.(warn)
  const gameOf = ({ game, gameFrom }: Page): Game => {
    const found = gameFrom?.(options?.assets) ?? game
    if (found) return found
    throw new Error('game.ts must export its game: export const game = defineGame({ ... })')
  }
  const game = gameOf(page)
  const devices = [gamepad(), screenReader(), ...(buttons ? [touchButtons(buttonsOf(game, buttons))] : [])]
  const playing = play(game, { devices, ...options, canvas })
  try {
    page.addControls?.(playing, controls)
  } catch (error) {
    playing.stop()
    controls.replaceChildren()
    throw error
  }
  return { playing, gameOf }
}

/** An edited game may have lost some of its actions. */
function buttonsOf({ actions = {} }: Game, buttons: Buttons): Buttons {
  const kept = (corner = {}): Record<string, string> =>
    Object.fromEntries(Object.entries<string>(corner).filter(([action]) => action in actions))
  return { left: kept(buttons.left), right: kept(buttons.right) }
}
