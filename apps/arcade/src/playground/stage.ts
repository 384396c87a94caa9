import { element } from '../view/element.ts'
import type { Exhibit } from '../view/exhibits.ts'
import { type Original, showInspecting } from '../view/original.ts'
import { assetsOf } from './assets.ts'
import { Compiler } from './compiler/compiler.ts'
import { CodeError, type Fault, type Files } from './files.ts'
import type { FromFrame, Program } from './messages.ts'
import { sourcesOf } from './originals.ts'
import { Sandbox } from './sandbox.ts'

/** How many programs are kept to fall back on, besides the original. */
const MOST_FALLBACKS = 20

export interface StageOptions {
  /** Whether the code came in a link. */
  readonly isShared: boolean
  /** Asked just before the frame is used. */
  readonly mayPlay: () => boolean
  /** These three are only about the files that were given last. */
  readonly onApplied: (needsRestart: boolean) => void
  readonly onFault: (fault?: Fault) => void
  /** They are of a game that cannot go on from this one's state, as when one is pasted over another. */
  readonly onOtherGame: () => void
  readonly onHint: (message: string) => void
  readonly onHang: () => void
}

/** What is fetched at the first edit. */
interface FrameResources {
  readonly script: string
  readonly assets: Map<string, Blob>
  readonly original: Program
}

/** What is playing: the original in the page, or in a sandbox in its place, the latest code that has not failed. */
export class Stage {
  private readonly compiler = new Compiler()
  private sandbox: Sandbox | undefined
  private resources: Promise<FrameResources> | undefined
  /** The original, and then the edits that have not failed. The last is playing. */
  private programs: Program[] = []
  /** The id of the latest request. What comes of an earlier one is out of date. */
  private latest = 0

  constructor(
    private readonly exhibit: Exhibit,
    private readonly original: Original,
    private readonly options: StageOptions,
  ) {}

  get isEdited(): boolean {
    return this.sandbox !== undefined
  }

  /** Drops any request that is under way. */
  cancel(): void {
    this.latest++
  }

  /** Looks for faults in some files, and runs nothing. */
  async check(files: Files): Promise<void> {
    await this.request(files, async (program) => program.id === this.latest && this.options.onFault())
  }

  /** Goes on from the same state with these files, or starts them afresh in a new frame. */
  async play(files: Files, { restart = false } = {}): Promise<void> {
    await this.request(files, async (program) => {
      const resources = await this.loadResources()
      if (program.id !== this.latest || !this.options.mayPlay()) return
      if (restart || !this.sandbox) this.openFrame(resources, restart)
      this.programs = [resources.original, ...this.programs.slice(1).slice(-MOST_FALLBACKS), program]
      this.sandbox?.send({ type: 'play', program })
    })
  }

  showOriginal(): void {
    this.cancel()
    if (!this.sandbox) return
    this.sandbox.remove()
    this.sandbox = undefined
    this.programs = []
    showInspecting(false)
    this.original.resume()
  }

  restartOriginal(): void {
    this.showOriginal()
    this.original.restart()
  }

  inspect(isWanted: boolean): void {
    if (this.sandbox) this.sandbox.send({ type: 'inspect', isWanted })
    else void this.original.inspect(isWanted)
    this.focus()
  }

  focus(): void {
    const game = this.sandbox ?? element('stage')
    game.focus()
    element('screen').scrollIntoView({ block: 'nearest' })
  }

  private async request(files: Files, use: (program: Program) => Promise<unknown>): Promise<void> {
    const id = ++this.latest
    try {
      await use({ id, modules: await this.compiler.compile(files) })
    } catch (error) {
      if (id === this.latest)
        this.options.onFault(error instanceof CodeError ? error.fault : { message: (error as Error).message })
    }
  }

  private loadResources(): Promise<FrameResources> {
    const { name } = this.exhibit
    this.resources ??= Promise.all([
      import('virtual:frame-script'),
      assetsOf(name),
      this.compiler.compile(sourcesOf(name)),
    ]).then(([script, assets, modules]) => ({ script: script.default, assets, original: { id: 0, modules } }))
    // The next edit tries again.
    this.resources.catch(() => (this.resources = undefined))
    return this.resources
  }

  private openFrame({ script, assets, original }: FrameResources, restart: boolean): void {
    const { isShared, onHang } = this.options
    const snapshot = this.original.suspend()
    const onMessage = (message: FromFrame): void => this.onFrameMessage(message)
    this.sandbox?.remove()
    this.sandbox = new Sandbox(element('screen'), { script, mayDownload: !isShared, onMessage, onHang })
    this.sandbox.send({ type: 'setup', assets, buttons: this.exhibit.buttons })
    this.sandbox.send({ type: 'inspect', isWanted: element('inspect').ariaPressed === 'true' })
    // The snapshot is of the original's world, and the edit then takes effect as any other does.
    if (!restart) this.sandbox.send({ type: 'play', program: original, snapshot })
  }

  private onFrameMessage(message: FromFrame): void {
    const isLatest = 'id' in message && message.id === this.latest
    if (message.type === 'inspecting') showInspecting(message.isInspecting)
    if (message.type === 'hint') this.options.onHint(message.message)
    if (message.type === 'applied' && isLatest) this.options.onApplied(message.needsRestart)
    if (message.type === 'otherGame' && isLatest) this.options.onOtherGame()
    if (message.type === 'fault' && isLatest) this.options.onFault(message)
    if (message.type === 'fault') this.fallBackFrom(message.id)
  }

  private fallBackFrom(id: number): void {
    const playing = this.programs.at(-1)
    this.programs = this.programs.filter((program, at) => at === 0 || program.id !== id)
    const program = this.programs.at(-1)
    if (program && program !== playing) this.sandbox?.send({ type: 'play', program })
  }
}
