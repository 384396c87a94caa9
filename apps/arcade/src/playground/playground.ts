import { copyLink, element, say } from '../view/element.ts'
import type { Exhibit } from '../view/exhibits.ts'
import type { Original } from '../view/original.ts'
import { downloadGame } from './download.ts'
import { isCodeLink, linkOf, readLink } from './link.ts'
import { sourcesOf } from './originals.ts'
import { showFault } from './report.ts'
import { Source } from './source.ts'
import { Stage } from './stage.ts'

/** An edit takes effect when typing has paused for this long. */
const PAUSE_MS = 400

const OFFERS = {
  draft: 'You have a draft of this game.',
  link: 'This link holds someone’s code. It runs in a sandbox, and only if you say so.',
  hang: 'The code stopped responding, so it was ended. Look for work that never finishes, and run it again.',
}
const NOTES = {
  held: 'This code is not running. Press Run.',
  inMatch: 'Everyone in a match plays the original. Leave it to run your code.',
  needsRestart: 'This edit changes how the game starts. Press Restart to run it.',
}

type Link = Awaited<ReturnType<typeof readLink>>

/** Turns a game's source into an editor, and gives what is playing. */
export async function openPlayground(exhibit: Exhibit, original: Original): Promise<Stage> {
  const refuse = (error: Error): undefined =>
    void say('problem', `The link's code could not be opened. ${error.message}`)
  const link = isCodeLink(location.hash) ? await readLink(location.hash.slice(1)).catch(refuse) : undefined
  return new Playground(exhibit, original, link).stage
}

/** Decides when the source goes to the stage. */
class Playground {
  readonly stage: Stage
  private readonly source: Source
  /**
   * Code that was not typed in this visit runs only after a click. So a link runs nothing by itself, and a draft that
   * hangs the page can always be reached again.
   */
  private isHeld = false
  private timer = 0

  constructor(
    private readonly exhibit: Exhibit,
    original: Original,
    private readonly link: Link | undefined,
  ) {
    const { name } = exhibit
    // Edits to a link's code are kept apart, so they never replace the reader's own draft.
    this.source = new Source(link ? `${name}:${link.id}` : name, link?.files ?? sourcesOf(name), {
      onEdit: () => this.applySoon(),
      onEditElsewhere: () => this.followOtherTab(),
      onRestart: () => this.restart(),
    })
    this.stage = new Stage(exhibit, original, {
      isShared: link !== undefined,
      mayPlay: isFreeToPlay,
      onApplied: (needsRestart) => this.showApplied(needsRestart),
      onFault: (fault) => showFault(this.source.editor, fault),
      onOtherGame: () => this.restart(),
      onHint: (message) => say('note', message),
      onHang: () => this.hold('hang'),
    })
    this.addButtons()
    if (link || this.source.hasDraft) this.hold(link ? 'link' : 'draft')
    onSourcesEdited = (sources) => link || this.source.rebase(sources(name))
  }

  private addButtons(): void {
    const run = (): Promise<void> => this.restart().then(() => this.stage.focus())
    const actions = {
      run,
      restart: run,
      decline: () => this.decline(),
      reset: () => this.reset(),
      'add-file': () => this.addFile(),
      share: () => this.share(),
      download: async () => say('note', await downloadGame(this.exhibit.name, this.source.files)),
    }
    for (const [id, act] of Object.entries(actions)) {
      const attempt = async (): Promise<void> => act()
      element(id).addEventListener('click', () => attempt().catch(({ message }) => say('note', message)))
    }
    element('tools').hidden = element('add-file').hidden = false
    element('go-online').addEventListener('click', () => this.stage.isEdited && this.hold('draft'))
    this.refreshButtons()
  }

  private refreshButtons(): void {
    element<HTMLButtonElement>('reset').disabled = !this.source.hasDraft && (!this.stage.isEdited || !!this.link)
    say('restart', this.isHeld ? 'Run' : 'Restart')
  }

  private applySoon(): void {
    this.stage.cancel()
    this.refreshButtons()
    say('note', isInMatch() ? NOTES.inMatch : this.isHeld ? NOTES.held : '')
    clearTimeout(this.timer)
    const apply = (): unknown =>
      this.isHeld ? this.stage.check(this.source.files) : this.stage.play(this.source.files)
    this.timer = window.setTimeout(apply, PAUSE_MS)
  }

  private async restart(): Promise<void> {
    if (!isFreeToPlay()) return
    this.release()
    if (this.link || this.source.hasDraft) await this.stage.play(this.source.files, { restart: true })
    else this.stage.restartOriginal()
    this.refreshButtons()
  }

  private showApplied(needsRestart: boolean): void {
    showFault(this.source.editor)
    element('restart').classList.toggle('wanted', needsRestart)
    if (needsRestart) say('note', NOTES.needsRestart)
  }

  private hold(reason: keyof typeof OFFERS): void {
    this.isHeld = true
    this.stage.showOriginal()
    say('offered', OFFERS[reason])
    element('offer').hidden = isInMatch()
    this.applySoon()
  }

  /** Ends a hold, and takes away all that was said of the code that has run so far. */
  private release(): void {
    clearTimeout(this.timer)
    this.isHeld = false
    element('offer').hidden = true
    say('note', '')
    this.showApplied(false)
    this.refreshButtons()
  }

  private decline(): void {
    element('offer').hidden = true
    this.stage.focus()
  }

  private followOtherTab(): void {
    if (!this.source.hasDraft) this.goBackToBase()
    else if (this.stage.isEdited || this.isHeld) this.applySoon()
    else this.hold('draft')
  }

  private addFile(): void {
    const typed = prompt('Name the new file:', 'rules.ts')
    if (typed !== null) this.source.addFile(typed)
    this.refreshButtons()
  }

  private reset(): void {
    const question = `Throw away your changes, and go back to the ${this.link ? 'link’s' : 'original'} code?`
    if (this.source.hasDraft && !confirm(question)) return
    this.source.reset()
    this.goBackToBase()
  }

  private goBackToBase(): void {
    this.stage.showOriginal()
    this.release()
    if (this.link) this.hold('link')
  }

  private async share(): Promise<void> {
    const hash = await linkOf(this.source.files).catch((error: Error) => {
      throw new Error(`This game cannot be shared as a link. ${error.message} Download it instead.`)
    })
    const link = new URL(`?game=${this.exhibit.name}#${hash}`, location.href).href
    if (await copyLink(link)) say('note', 'The link is copied. It holds the code as it is now.')
  }
}

const isInMatch = (): boolean => (document.body.dataset.online ?? 'off') !== 'off'

/** If it is not, it says why. */
function isFreeToPlay(): boolean {
  if (isInMatch()) say('note', NOTES.inMatch)
  return !isInMatch()
}

let onSourcesEdited: ((sources: typeof sourcesOf) => unknown) | undefined
import.meta.hot?.accept('./originals.ts', (module) => module && onSourcesEdited?.(module.sourcesOf))
