import { openRecording, Timeline, ticksIn, World } from '@carom/engine'
import { setSpeed } from '@carom/engine/browser'
import { clamp } from '../../clamp.ts'
import { setMusic } from '../audio/mixer.ts'
import { stepSounds } from '../audio/sounds.ts'
import { showBanner, showNewBest } from '../banner.ts'
import { type OnCourt, putOnCourt, rules } from '../court.ts'
import { element, setText } from '../dom.ts'
import { showHud } from '../hud.ts'
import type { LevelSet } from '../storage/library.ts'
import { type Run, type RunListener, resultOf } from './run.ts'

const SPEEDS = [1, 2, 4, 8, 0.5]
const SKIP_TICKS = ticksIn(5)
/** With a snapshot this often, an hour's run fits in memory and a seek back takes a frame or two. */
const SNAPSHOT_TICKS = ticksIn(4)
/** What has yet to be seen must be played to be reached, so many ticks at a time, with frames in between. */
const SEEK_STRIDE = 600

/** The file is tried on a spare world first, so that a bad one leaves the court as it was. */
export async function watchRun(set: LevelSet, recording: string, listener: RunListener): Promise<Run> {
  await openRecording(new Timeline(new World(rules.breakout(set.id, set.levels))), recording)
  const playing = putOnCourt(set, 'replay')
  const timeline = new Timeline(playing.world, { seconds: Number.POSITIVE_INFINITY, interval: SNAPSHOT_TICKS })
  playing.pause()
  await openRecording(timeline, recording)
  const replay = new Replay(playing, timeline)
  setMusic({ tune: undefined })
  showNewBest(false)
  playing.onStep(stepSounds())
  playing.intercept(({ pressed = [] }) => {
    if (pressed.includes('pause')) return listener.onPause()
    const hasEnded = !replay.tick(pressed)
    showHud(playing.world, set, 0)
    showBanner(playing.world, set, 'replay')
    if (!hasEnded && timeline.differsAt === undefined) return
    playing.pause()
    if (timeline.differsAt === undefined) listener.onEnd({ ...resultOf(playing.world, set), recording })
    else
      listener.onFault(
        `The replay was stopped. From tick ${timeline.differsAt} it differs from the run that was recorded.`,
      )
  })
  playing.resume()
  const pause = (): void => {
    playing.pause()
    setMusic({ mood: 'quiet' })
  }
  return { pause, resume: playing.resume }
}

/** The bar under a replay, and what it does to the timeline. */
class Replay {
  private readonly slider = element<HTMLInputElement>('seek')
  private readonly start: number
  private isPaused = false
  private isDragged = false
  private speed = 1
  /** The tick that is being sought. */
  private target: number | undefined
  private furthest: number

  constructor(
    private readonly playing: OnCourt,
    private readonly timeline: Timeline,
  ) {
    const { slider } = this
    this.start = this.furthest = playing.world.tick
    Object.assign(slider, { min: this.start, max: timeline.latest })
    slider.oninput = () => this.seek(slider.valueAsNumber)
    slider.onpointerdown = () => this.drag(true)
    slider.onpointerup = slider.onpointercancel = slider.onblur = () => this.drag(false)
    // A slider's own keys would move it by one tick.
    slider.onkeydown = (event) => {
      const action = (
        { ArrowLeft: 'left', ArrowDown: 'left', ArrowRight: 'right', ArrowUp: 'right', Space: 'serve' } as const
      )[event.code]
      if (!action) return
      event.preventDefault()
      this.handleAction(action)
    }
    for (const [id, action] of Object.entries({ toggle: 'serve', speed: 'rewind' })) {
      element(id).onclick = () => this.handleAction(action)
      // A clicked button would keep the focus, and take Space for itself.
      element(id).onmousedown = (event) => event.preventDefault()
    }
    this.show()
  }

  /** False once it has played to its end. */
  tick(pressed: readonly string[]): boolean {
    const { timeline, target } = this
    for (const action of pressed) this.handleAction(action)
    let isGoingOn = true
    if (target !== undefined) timeline.seek(Math.min(target, this.furthest + SEEK_STRIDE))
    else if (!this.isPaused && !this.isDragged) isGoingOn = timeline.redo()
    const { tick } = timeline.world
    this.furthest = Math.max(this.furthest, tick)
    if (tick === target) this.target = undefined
    setSpeed(this.playing, this.target === undefined ? this.speed : 1)
    this.show()
    return isGoingOn
  }

  /** The game's own actions work it, so every device can. */
  private handleAction(action: string): void {
    const now = this.target ?? this.timeline.world.tick
    if (action === 'serve' || action === 'aim') this.isPaused = !this.isPaused
    if (action === 'left' || action === 'right') this.seek(now + (action === 'left' ? -SKIP_TICKS : SKIP_TICKS))
    if (action === 'rewind') this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + 1] ?? 1
    if (this.isPaused) setMusic({ mood: 'quiet' })
    this.show()
  }

  private drag(isDragged: boolean): void {
    this.isDragged = isDragged
  }

  private seek(tick: number): void {
    this.target = clamp(tick, this.timeline.earliest, this.timeline.latest)
  }

  private show(): void {
    const { slider, timeline, start } = this
    const clock = (tick: number): string => {
      const seconds = Math.floor((tick - start) * timeline.world.dt)
      return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`
    }
    const [now, end] = [clock(timeline.world.tick), clock(timeline.latest)]
    slider.valueAsNumber = this.target ?? timeline.world.tick
    slider.ariaValueText = `${now} of ${end}`
    setText('clock', `${now} / ${end}`)
    setText('speed', `${this.speed}×`)
    element('speed').ariaLabel = `Speed ${this.speed}×`
    element('toggle').ariaLabel = this.isPaused ? 'Play the replay' : 'Pause the replay'
    element('toggle').classList.toggle('is-paused', this.isPaused)
  }
}
