import api from 'virtual:engine-api'
import { element } from '../view/element.ts'
import type { Exhibit } from '../view/exhibits.ts'
import { type Original, showInspecting } from '../view/original.ts'
import { assetsOf } from './assets.ts'
import { compile } from './compile.ts'
import type { FromFrame, Program } from './messages.ts'
import { Sandbox } from './sandbox.ts'
import { sourcesOf } from './sources.ts'

const MOST_RECENT = 5

/** What a frame needs, which is fetched at the first edit. */
type Supplies = [script: { default: string }, assets: Map<string, Blob>]

export interface StageOptions {
  /** Whether the code came in a link. */
  readonly isShared: boolean
  readonly onMessage: (message: FromFrame) => void
  readonly onHang: () => void
}

/** What is playing: the original in the page, or edited code in a sandbox that takes its place. */
export class Stage {
  private sandbox: Sandbox | undefined
  private supplies: Promise<Supplies> | undefined
  /** The last programs that were sent, to fall back on after a restart. */
  private recent: Program[] = []

  constructor(
    private readonly exhibit: Exhibit,
    private readonly original: Original,
    private readonly options: StageOptions,
  ) {}

  get isEdited(): boolean {
    return this.sandbox !== undefined
  }

  /** Goes on from the same state with this program. */
  async edit(program: Program): Promise<void> {
    const supplies = await this.load()
    if (this.sandbox) this.sandbox.send({ type: 'edit', program })
    else this.open([program], supplies, true)
    this.recent = [...this.recent.slice(-MOST_RECENT), program]
  }

  /** Starts afresh, in a new frame, so nothing of the last run is left. */
  async restart(program: Program): Promise<void> {
    this.open([...this.recent, program], await this.load(), false)
    this.recent = [...this.recent.slice(-MOST_RECENT), program]
  }

  showOriginal(): void {
    if (!this.sandbox) return
    this.sandbox.remove()
    this.sandbox = undefined
    this.recent = []
    showInspecting(false)
    this.original.resume()
  }

  inspect(isWanted: boolean): void {
    if (!this.sandbox) return void this.original.inspect(isWanted)
    this.sandbox.send({ type: 'inspect', isWanted })
    this.focus()
  }

  focus(): void {
    ;(this.sandbox ?? element('stage')).focus()
  }

  private load(): Promise<Supplies> {
    this.supplies ??= Promise.all([import('virtual:frame-script'), assetsOf(this.exhibit.name)])
    // The next edit tries again.
    this.supplies.catch(() => (this.supplies = undefined))
    return this.supplies
  }

  private open(edits: readonly Program[], [{ default: script }, assets]: Supplies, goesOn: boolean): void {
    const { name, buttons } = this.exhibit
    const { isShared, onMessage, onHang } = this.options
    const isInspecting = element('inspect').ariaPressed === 'true'
    const snapshot = this.original.suspend()
    const programs = [compile(sourcesOf(name), api.exports), ...edits]
    this.sandbox?.remove()
    this.sandbox = new Sandbox(
      element('screen'),
      { type: 'start', programs, assets, buttons, snapshot: goesOn ? snapshot : undefined },
      {
        script,
        mayDownload: !isShared,
        onMessage: (message) =>
          message.type === 'inspecting' ? showInspecting(message.isInspecting) : onMessage(message),
        onHang,
      },
    )
    if (isInspecting) this.sandbox.send({ type: 'inspect', isWanted: true })
  }
}
