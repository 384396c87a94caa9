import { compose, forEachDrawSystem } from '../drawing/draw.ts'
import { Picture } from '../drawing/picture.ts'
import type { Action, Game, Schema } from '../world/game.ts'
import { kernelOf } from '../world/kernel.ts'
import { World } from '../world/world.ts'
import type { Assets } from './assets/sheet.ts'
import { FrameClock } from './frame-clock.ts'
import { ActionBuffer } from './input/action-buffer.ts'
import { connectControls } from './input/controls.ts'
import { type Device, Station } from './input/station.ts'
import { CanvasPainter } from './painters/canvas-painter.ts'
import type { Painter, PainterOptions } from './painters/painter.ts'
import { Viewport } from './viewport.ts'

const DEFAULT_BACKGROUND = '#14142b'

export interface PlayOptions {
  /** The canvas to play on. It fills its parent unless your CSS sizes it. By default, a new one fills the window. */
  readonly canvas?: HTMLCanvasElement | null
  /** A whole number. By default, a new one each time. */
  readonly seed?: number
  /** `webgl`, for many thousands of things. Canvas 2D by default. */
  readonly painter?: (options: PainterOptions) => Painter
  /** What `load` gave, for sprites. */
  readonly assets?: Assets
  /** More than the keyboard and the pointer: `gamepad()` and `touchButtons(...)`. */
  readonly devices?: readonly Device[]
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
  const { seed = Math.floor(Math.random() * 2 ** 32), assets = {}, devices = [] } = options
  const { followWindow = false, background = DEFAULT_BACKGROUND } = game
  const loop = new AbortController()
  const { signal } = loop
  lifetime.signal.addEventListener('abort', () => loop.abort())
  const viewport = new Viewport(options.canvas, game.size, followWindow, lifetime.signal)
  const { canvas } = viewport
  const painting = { canvas, background, assets, signal: lifetime.signal }
  const painter: Painter = options.painter?.(painting) ?? new CanvasPainter(painting)
  const world = new World(game, { seed, size: followWindow ? viewport.size : undefined })
  const buffer = new ActionBuffer(game)
  const station = new Station(buffer, canvas, signal, (actions) => kernelOf(world).controls.checkActions(actions))
  const takeInput = connectControls(station, devices, (event) => viewport.toStage(event, world.size))
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)')
  const clock = new FrameClock()
  const listeners = new Set<(world: World<S>) => void>()
  let picture: Picture
  let paused = false
  let request = 0

  const step = (): void => {
    const size = followWindow ? viewport.size : undefined
    const resized = size && (size[0] !== world.size[0] || size[1] !== world.size[1])
    ;(world as World).step({ ...takeInput(picture.view), size: resized ? size : undefined })
    forEachDrawSystem(world, (system) => system.listen?.(world))
    for (const listener of listeners) listener(world)
  }

  const paint = (): void => {
    picture = new Picture(world, clock.progress)
    picture.takesDots = painter.takesDots
    picture.calm = reducedMotion.matches
    painter.paint(compose(picture), viewport.place(world.size))
  }

  const frame = (timestamp: number): void => {
    request = requestAnimationFrame(frame)
    try {
      const wasPaused = paused
      for (let due = paused ? 0 : clock.advance(timestamp); due > 0 && !paused && !signal.aborted; due--) step()
      if (!signal.aborted && (viewport.sharpen() || !wasPaused || painter.isBlank)) paint()
    } catch (error) {
      // The last picture stays, as a clue to what went wrong.
      loop.abort()
      throw error
    }
  }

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
      station.checkActions([action])
      buffer.press([action])
    },
    pause: () => {
      paused = true
      clock.suspend()
    },
    resume: () => {
      if (paused) takeInput(picture.view)
      paused = false
    },
    stop: () => lifetime.abort(),
  }
}
