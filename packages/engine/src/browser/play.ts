import { draw } from '../drawing/draw.ts'
import type { Action, Game, Schema } from '../world/game.ts'
import { kernelOf } from '../world/kernel.ts'
import { World } from '../world/world.ts'
import { ActionBuffer } from './action-buffer.ts'
import { CanvasPainter } from './canvas-painter.ts'
import { FrameClock } from './frame-clock.ts'
import { listenToKeyboard } from './keyboard.ts'
import { listenToPointer } from './pointer.ts'
import { Viewport } from './viewport.ts'

const DEFAULT_BACKGROUND = '#14142b'

export interface PlayOptions {
  /** The canvas to play on. It fills its parent unless your CSS sizes it. By default, a new one fills the window. */
  readonly canvas?: HTMLCanvasElement | null
  /** A whole number. By default, a new one each time. */
  readonly seed?: number
}

/** A game that is running in a page. */
export interface Playing<S extends Schema = Schema> {
  readonly world: World<S>
  /** Calls a listener after every step, when `world.events` holds that step's. Returns a function that removes it. */
  readonly onStep: (listener: (world: World<S>) => void) => () => void
  /** Presses an action once, as for a button on the page. */
  readonly press: (action: Action<S>) => void
  /** Stops stepping. The picture stays, and presses are ignored. */
  readonly pause: () => void
  readonly resume: () => void
  /** Ends the game for good, and removes its listeners and any canvas that it made. */
  readonly stop: () => void
}

/** Runs a game in the page: 60 steps a second whatever the display's rate, drawn smoothly in between. */
export function play<S extends Schema>(game: Game<S>, options: PlayOptions = {}): Playing<S> {
  const lifetime = new AbortController()
  try {
    return start(game, options, lifetime)
  } catch (error) {
    lifetime.abort()
    throw error
  }
}

function start<S extends Schema>(game: Game<S>, options: PlayOptions, lifetime: AbortController): Playing<S> {
  const { canvas, seed = Math.floor(Math.random() * 2 ** 32) } = options
  const { followWindow = false, background = DEFAULT_BACKGROUND } = game
  const loop = new AbortController()
  const { signal } = loop
  lifetime.signal.addEventListener('abort', () => loop.abort())
  const viewport = new Viewport(canvas, game.size, followWindow, lifetime.signal)
  const painter = new CanvasPainter(viewport.canvas)
  const world = new World(game, { seed, size: followWindow ? viewport.size : undefined })
  const buffer = new ActionBuffer(game.actions)
  const clock = new FrameClock()
  const listeners = new Set<(world: World<S>) => void>()
  let paused = false
  let request = 0

  const step = (): void => {
    const size = followWindow ? viewport.size : undefined
    const resized = size && (size[0] !== world.size[0] || size[1] !== world.size[1])
    ;(world as World).step({ ...buffer.take(), size: resized ? size : undefined })
    for (const listener of listeners) listener(world)
  }

  const paint = (): void => {
    painter.paint(draw(world, clock.progress), world.size, viewport.place(world.size), background)
  }

  const frame = (timestamp: number): void => {
    request = requestAnimationFrame(frame)
    try {
      const wasPaused = paused
      for (let due = paused ? 0 : clock.advance(timestamp); due > 0 && !paused && !signal.aborted; due--) step()
      if (!signal.aborted && (viewport.sharpen() || !wasPaused)) paint()
    } catch (error) {
      // The last picture stays, as a clue to what went wrong.
      loop.abort()
      throw error
    }
  }

  listenToKeyboard(buffer, signal)
  listenToPointer(buffer, viewport.canvas, (event) => viewport.toStage(event, world.size), signal)
  viewport.sharpen()
  paint()
  request = requestAnimationFrame(frame)
  signal.addEventListener('abort', () => cancelAnimationFrame(request))

  return {
    world,
    onStep: (listener) => {
      listeners.add(listener)
      return () => void listeners.delete(listener)
    },
    press: (action) => {
      kernelOf(world).controls.checkActions([action])
      buffer.press(action)
    },
    pause: () => {
      paused = true
      clock.suspend()
    },
    resume: () => {
      if (paused) buffer.take()
      paused = false
    },
    stop: () => lifetime.abort(),
  }
}
