import type GUI from 'lil-gui'
import { download } from '../browser/download.ts'
import type { Interceptor, Session } from '../browser/session.ts'
import { openRecording, saveRecording } from '../timeline/files.ts'
import type { Timeline } from '../timeline/timeline.ts'
import { LiveGame } from './live-game.ts'
import type { Panel } from './panel.ts'

/** A recording that has just been opened is checked this far ahead, which the slider can still come back from. */
const LOOK_AHEAD = { ticks: 3000, milliseconds: 500 }

/** Pausing, stepping, scrubbing and recordings. While there is a recorded future, playing on follows its input. */
export class TimeSection {
  private readonly session: Session
  private readonly timeline: Timeline
  private readonly slider: HTMLInputElement
  private readonly status: HTMLElement
  private readonly playButton: ReturnType<GUI['add']>
  private readonly liveGame: LiveGame
  /** The tick of the last step that threw. */
  private failedAt: number | undefined

  constructor(private readonly panel: Panel) {
    const { session, timeline, signal, gui } = panel
    const folder = gui.addFolder('Time')
    const wasPaused = session.paused
    this.session = session
    this.timeline = timeline
    this.liveGame = new LiveGame(panel)
    this.status = panel.add(folder, 'p', {})
    this.slider = panel.add(folder, 'input', { type: 'range', ariaLabel: 'Timeline' })
    this.slider.addEventListener('input', () => panel.act(() => this.seek(this.slider.valueAsNumber)))
    this.playButton = panel.button(folder, 'Pause', () => (this.isHalted ? this.play() : session.pause()))
    panel.button(folder, 'Step back', () => this.seek(session.world.tick - 1))
    panel.button(folder, 'Step', () => this.step())
    panel.button(folder, 'Take over from here', () => this.takeOver())
    folder.add(session, 'speed', { Full: 1, Half: 1 / 2, Quarter: 1 / 4, Tenth: 1 / 10 }).name('Speed')

    const chooser = panel.add(folder, 'input', { type: 'file', accept: '.json', hidden: true })
    chooser.addEventListener('change', () => panel.act(() => this.open(chooser)))
    panel.button(folder, 'Save recording', () => this.save())
    panel.button(folder, 'Open recording', () => chooser.click())

    const recovery = { recover: () => (this.failedAt = session.world.tick), goOn() {} }
    session.recoveries.add(recovery)
    session.interceptors.add(this.followRecording)
    signal.addEventListener('abort', () => {
      session.recoveries.delete(recovery)
      session.interceptors.delete(this.followRecording)
      session.speed = 1
      if (!wasPaused) session.resume()
      // Playing on from the past would drop all that came after it.
      if (!session.signal.aborted) session.guarded(() => this.liveGame.goBack())
    })
  }

  refresh(): void {
    const { world, failed } = this.session
    const { earliest, latest, differsAt } = this.timeline
    Object.assign(this.slider, { min: earliest, max: latest, value: world.tick })
    const count = world.query().length
    this.status.textContent = `Tick ${world.tick} of ${latest}, ${count} ${count === 1 ? 'entity' : 'entities'}${failed ? '. Stopped by an error' : ''}`
    this.panel.standingAlert =
      differsAt === undefined
        ? ''
        : `This replay differs from the recording at tick ${differsAt}, so it is not what was played.`
    const label = this.isHalted ? 'Play' : 'Pause'
    if (this.playButton._name !== label) this.playButton.name(label)
  }

  private get isHalted(): boolean {
    return this.session.paused || this.session.failed
  }

  /** Whether all that is ahead is a step that threw. */
  private get isAtFailedStep(): boolean {
    const { tick } = this.session.world
    return tick === this.failedAt && this.timeline.latest === tick + 1
  }

  /** It pauses at the recording's end, so that nobody is thrown into the live game unawares. */
  private readonly followRecording: Interceptor = (input, next) => {
    if (!this.timeline.redo()) {
      this.liveGame.drop()
      next(input)
    } else if (this.session.world.tick === this.timeline.latest) {
      this.liveGame.noteEndReached()
      this.session.pause()
    }
  }

  /** The input of a step that threw would only throw again, so the game goes on live. */
  private play(): void {
    if (this.isAtFailedStep) this.timeline.rewind(0)
    this.failedAt = undefined
    this.session.resume()
  }

  private seek(tick: number): void {
    const { session, timeline } = this
    this.liveGame.putAside()
    session.pause()
    session.clearFailure()
    session.guarded(() => timeline.seek(tick))
    if (session.world.tick === timeline.latest) this.liveGame.noteEndReached()
  }

  private step(): void {
    this.session.pause()
    this.session.clearFailure()
    this.session.guarded(() => this.session.step())
  }

  private takeOver(): void {
    this.liveGame.drop()
    this.timeline.rewind(0)
    this.session.resume()
    this.panel.leave()
  }

  private async save(): Promise<void> {
    download(`${this.session.game.name}.recording.json`, await saveRecording(this.timeline))
  }

  private async open(chooser: HTMLInputElement): Promise<void> {
    const [file] = chooser.files ?? []
    chooser.value = ''
    if (!file) return
    const { paused } = this.session
    this.session.pause()
    this.liveGame.putAside()
    await openRecording(this.timeline, file).catch((error) => {
      if (!paused) this.session.resume()
      throw error
    })
    this.liveGame.noteRecording()
    this.session.clearFailure()
    this.lookAhead()
  }

  /** Finds at once whether a short recording still plays as it did. A longer one is checked as it is played. */
  private lookAhead(): void {
    const { timeline, session } = this
    const start = session.world.tick
    const deadline = performance.now() + LOOK_AHEAD.milliseconds
    const goesOn = (): boolean =>
      timeline.differsAt === undefined && session.world.tick < start + LOOK_AHEAD.ticks && performance.now() < deadline
    try {
      while (goesOn() && timeline.redo());
    } finally {
      timeline.seek(start)
    }
  }
}
