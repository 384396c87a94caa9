import type GUI from 'lil-gui'
import type { Interceptor, Session } from '../browser/session.ts'
import { openRecording, saveRecording } from '../timeline/files.ts'
import type { Timeline } from '../timeline/timeline.ts'
import type { Panel } from './panel.ts'
import type { SystemSection } from './system-section.ts'

/** Pausing, stepping, scrubbing and recordings. While there is a recorded future, playing on follows its input. */
export class TimeSection {
  private readonly session: Session
  private readonly slider: HTMLInputElement
  private readonly status: HTMLElement
  private readonly playButton: ReturnType<GUI['add']>

  constructor(
    private readonly panel: Panel,
    folder: GUI,
    private readonly timeline: Timeline,
    private readonly systems: SystemSection,
  ) {
    const { session, signal } = panel
    const wasPaused = session.paused
    this.session = session
    this.status = panel.add(folder, 'p', {})
    this.slider = panel.add(folder, 'input', { type: 'range', ariaLabel: 'Timeline' })
    this.slider.addEventListener('input', () => panel.act(() => this.seek(this.slider.valueAsNumber)))
    this.playButton = panel.button(folder, 'Pause', () => (session.paused ? session.resume() : session.pause()))
    panel.button(folder, 'Step back', () => this.seek(session.world.tick - 1))
    panel.button(folder, 'Step', () => this.step())
    panel.button(folder, 'Take over from here', () => this.takeOver())
    folder.add(session, 'speed', { Full: 1, Half: 1 / 2, Quarter: 1 / 4, Tenth: 1 / 10 }).name('Speed')

    const chooser = panel.add(folder, 'input', { type: 'file', accept: '.json', hidden: true })
    chooser.addEventListener('change', () => panel.act(() => this.open(chooser)))
    panel.button(folder, 'Save recording', () => this.save())
    panel.button(folder, 'Open recording', () => chooser.click())

    session.interceptors.add(this.followRecording)
    signal.addEventListener('abort', () => {
      session.interceptors.delete(this.followRecording)
      session.speed = 1
      if (!wasPaused) session.resume()
    })
  }

  refresh(): void {
    const { world, paused, failed } = this.session
    const { earliest, latest } = this.timeline
    Object.assign(this.slider, { min: earliest, max: latest, value: world.tick })
    this.status.textContent = `Tick ${world.tick} of ${latest}, ${world.query().length} entities${failed ? '. Stopped by an error' : ''}`
    const label = paused ? 'Play' : 'Pause'
    if (this.playButton._name !== label) this.playButton.name(label)
  }

  /** It pauses at the recording's end, so that nobody is thrown into the live game unawares. */
  private readonly followRecording: Interceptor = (input, next) => {
    if (!this.timeline.redo()) next(input)
    else if (this.session.world.tick === this.timeline.latest) this.session.pause()
  }

  private seek(tick: number): void {
    this.session.pause()
    this.session.guarded(() => this.timeline.seek(tick))
    this.session.failed = false
  }

  private step(): void {
    this.session.pause()
    this.session.guarded(() => this.session.step())
  }

  private takeOver(): void {
    this.timeline.rewind(0)
    this.session.failed = false
    this.session.resume()
    this.panel.leave()
  }

  private async save(): Promise<void> {
    if (this.systems.anyOff) throw new Error('Turn every system on first, or the recording would not replay.')
    const href = URL.createObjectURL(new Blob([await saveRecording(this.timeline)], { type: 'application/json' }))
    Object.assign(document.createElement('a'), { href, download: `${this.session.game.name}.recording.json` }).click()
    URL.revokeObjectURL(href)
  }

  private async open(chooser: HTMLInputElement): Promise<void> {
    const [file] = chooser.files ?? []
    chooser.value = ''
    if (!file) return
    await openRecording(this.timeline, file)
    this.session.pause()
  }
}
