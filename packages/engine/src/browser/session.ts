import { compose, type DrawSystem, forEachDrawSystem } from '../drawing/draw-system.ts'
import { Picture } from '../drawing/picture.ts'
import { Rows } from '../drawing/rows.ts'
import type { Point } from '../geometry/box.ts'
import type { Input } from '../world/input.ts'
import { type Kernel, kernelOf } from '../world/kernel.ts'
import type { Game } from '../world/world.ts'
import { World } from '../world/world.ts'
import type { Assets } from './assets/sheet.ts'
import { FrameClock } from './frame-clock.ts'
import type { Device } from './input/input-context.ts'
import { InputReader } from './input/input-reader.ts'
import { PageMedia } from './page-media.ts'
import { CanvasPainter } from './painters/canvas-painter.ts'
import type { Painter, PainterOptions } from './painters/painter.ts'
import { Viewport } from './viewport.ts'

/** A game that keeps making up colours starts a new draw list after so many. */
const MOST_COLORS = 65_536

/** What `play` takes besides the game. */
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

/** Takes each tick's input in place of the world. `next` steps as would have happened. */
export type Interceptor = (input: Input, next: (input: Input) => void) => void

/** What lets a game outlast an error. */
interface Recovery {
  /** Shows the error, and puts the world right. */
  recover(error: unknown): void
  /** Called when the game is about to be tried again. */
  goOn(): void
}

/** A game's loop in a page. `play` is its public face; the inspector and hot reload reach the rest. */
export class Session {
  readonly world: World
  readonly kernel: Kernel
  readonly viewport: Viewport
  readonly input: InputReader
  readonly listeners = new Set<(world: World) => void>()
  /** The latest has the first say. */
  readonly interceptors = new Set<Interceptor>()
  /** Drawn over the game. */
  readonly overlays = new Set<DrawSystem>()
  /** With any, the loop waits after an error rather than ending. */
  readonly recoveries = new Set<Recovery>()
  /** The share of full speed. */
  speed = 1
  paused = false
  failed = false
  /** Whether to paint the next frame even if paused. */
  stale = false
  /** False while an interceptor holds the world still or rewinds it, when there is no way between steps to draw. */
  isGoingOn = true
  /** What the last interceptor passes a tick's input to. An online match takes its place. */
  advance = (input: Input): void => {
    this.world.step(input)
    this.announceStep()
  }
  picture!: Picture
  readonly assets: Assets
  private readonly painter: Painter
  private media!: PageMedia
  private rows!: Rows
  private readonly clock = new FrameClock()
  private readonly loop = new AbortController()
  private readonly reducedMotion = matchMedia('(prefers-reduced-motion: reduce)')
  private request = 0
  private fonts = ''

  /** It undoes everything when `signal` aborts. */
  constructor(
    game: Game,
    options: PlayOptions,
    readonly signal: AbortSignal,
  ) {
    const { seed = Math.floor(Math.random() * 2 ** 32), assets = {}, devices = [] } = options
    const { followWindow = false } = game
    signal.addEventListener('abort', () => this.loop.abort())
    this.viewport = new Viewport(options.canvas, game.size, followWindow, signal)
    const { canvas } = this.viewport
    const painting = { canvas, signal }
    this.painter = options.painter?.(painting) ?? new CanvasPainter(painting)
    this.assets = assets
    this.noteAssets()
    this.world = new World(game, { seed, size: followWindow ? this.viewport.size : undefined })
    this.kernel = kernelOf(this.world)
    this.input = new InputReader(this.world, this.viewport, devices, () => this.paused || this.failed, this.loop.signal)
    this.viewport.sharpen()
    this.paint()
    this.request = requestAnimationFrame(this.frame)
    this.loop.signal.addEventListener('abort', () => cancelAnimationFrame(this.request))
  }

  get game(): Game {
    return this.kernel.game
  }

  pause(): void {
    this.paused = true
    this.clock.suspend()
  }

  resume(): void {
    if (this.paused) this.input.dropPresses()
    this.paused = false
    this.clearFailure()
  }

  /** Lets the loop run again after an error. */
  clearFailure(): void {
    if (!this.failed) return
    this.failed = false
    this.input.dropPresses()
    for (const recovery of this.recoveries) recovery.goOn()
  }

  /** Goes on from the same state with other code. If that is refused, the old code stays, whole. */
  useGame(game: Game): void {
    this.input.checkBindings(game)
    this.kernel.useGame(game)
    this.input.useSchema(game)
    this.clearFailure()
    this.stale = true
  }

  /** Call when any of the assets has been replaced. */
  noteAssets(): void {
    this.media = new PageMedia(this.assets)
    this.rows = new Rows(this.painter.Floats, this.media)
    this.stale = true
  }

  /** Where a point of the window is in the game. */
  toGame(event: PointerEvent): Point | undefined {
    const place = this.viewport.toStage(event, this.world.size)
    return place && this.picture.toGame(place)
  }

  step(): void {
    const { world, game } = this
    const { tick } = world
    const size = game.followWindow ? this.viewport.size : game.size
    const resized = size && (size[0] !== world.size[0] || size[1] !== world.size[1])
    this.isGoingOn = false
    let next = this.advance
    for (const interceptor of this.interceptors) {
      const inner = next
      next = (input) => interceptor(input, inner)
    }
    next({ ...this.input.take(this.picture), size: resized ? size : undefined })
    // An interceptor may take the step itself, as a replay does.
    if (!this.isGoingOn && world.tick === tick + 1) this.announceStep()
  }

  announceStep(): void {
    const { world } = this
    this.isGoingOn = true
    forEachDrawSystem(world, (system) => system.listen?.(world), this.overlays)
    for (const listener of this.listeners) listener(world)
  }

  /** Runs the game's code. After an error the last picture stays, as a clue to what went wrong. */
  guarded(code: () => void): void {
    try {
      code()
    } catch (error) {
      this.failed = true
      this.clock.suspend()
      for (const recovery of this.recoveries) recovery.recover(error)
      if (this.recoveries.size === 0) this.loop.abort()
      throw error
    }
  }

  private readonly frame = (timestamp: number): void => {
    const { signal } = this.loop
    this.request = requestAnimationFrame(this.frame)
    if (this.failed) return
    this.guarded(() => {
      const wasPaused = this.paused
      for (let due = wasPaused ? 0 : this.clock.advance(timestamp, this.speed); due > 0; due--) {
        if (!this.paused && !signal.aborted) this.step()
      }
      this.noticeFonts()
      if (!signal.aborted && (this.viewport.sharpen() || !wasPaused || this.stale || this.painter.isBlank)) this.paint()
    })
  }

  /** Safari sends no event when a font has loaded, and no browser does for one that is added ready. */
  private noticeFonts(): void {
    let fonts = ''
    for (const { family, status } of document.fonts.size > 0 ? document.fonts : [])
      if (status === 'loaded') fonts += family
    if (fonts === this.fonts) return
    this.fonts = fonts
    // Texts have been wrapped, and perhaps drawn, in the fonts that there were.
    this.rows = new Rows(this.painter.Floats, this.media)
    this.stale = true
  }

  paint(): void {
    const { world, painter, media } = this
    if (this.rows.colors.length > MOST_COLORS) this.rows = new Rows(painter.Floats, media)
    const progress = (this.paused && this.stale) || !this.isGoingOn ? 1 : this.clock.progress
    const picture = new Picture(world, this.rows, progress)
    picture.calm = this.reducedMotion.matches
    this.stale = false
    const placement = this.viewport.place(world.size)
    painter.paint(compose(picture, placement, this.overlays), media, placement)
    this.picture = picture
  }
}

/** The session behind each world that `play` has made. */
export const sessions = new WeakMap<object, Session>()

export function sessionOf(playing: { readonly world: object }): Session {
  const session = sessions.get(playing?.world)
  if (!session) throw new Error('Expected what play() returned.')
  return session
}
