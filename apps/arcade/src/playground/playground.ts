import api from 'virtual:engine-api'
import { copyLink, element, say } from '../view/element.ts'
import type { Exhibit } from '../view/exhibits.ts'
import type { Original } from '../view/original.ts'
import { CompileError, compile } from './compile.ts'
import { downloadGame } from './download.ts'
import { Draft } from './draft.ts'
import { Editor } from './editor.ts'
import { type Files, isSame } from './files.ts'
import { isCodeLink, linkOf, readLink } from './link.ts'
import type { FromFrame, Program } from './messages.ts'
import { showFault } from './report.ts'
import { sourcesOf } from './sources.ts'
import { Stage } from './stage.ts'

/** An edit takes effect when typing has paused for this long. */
const PAUSE_MS = 400

const OFFERS = {
  draft: 'You have a draft of this game.',
  link: 'This link holds someone’s code. It runs in a sandbox, and only if you say so.',
  hang: 'The code stopped responding, so it was ended. Look for work that never finishes, and run it again.',
}

type Link = Awaited<ReturnType<typeof readLink>>

/** Turns a game's source into an editor, and gives what is playing. */
export async function openPlayground(exhibit: Exhibit, original: Original): Promise<Stage> {
  const refuse = (error: Error): undefined =>
    void say('problem', `The link's code could not be opened. ${error.message}`)
  const link = isCodeLink(location.hash) ? await readLink(location.hash.slice(1)).catch(refuse) : undefined
  return new Playground(exhibit, original, link).stage
}

/** Keeps the editor, the draft and the game in step. */
class Playground {
  readonly stage: Stage
  private readonly editor: Editor
  private readonly draft: Draft
  /** What Reset goes back to. */
  private base: Files
  /**
   * Code that was not typed in this visit runs only after a click. So a link runs nothing by itself, and a draft that
   * hangs the page can always be reached again.
   */
  private isHeld = false
  private isSaved = true
  private timer = 0

  constructor(
    private readonly exhibit: Exhibit,
    original: Original,
    private readonly link: Link | undefined,
  ) {
    // Edits to a link's code are kept apart, so they never replace the reader's own draft.
    this.draft = new Draft(link ? `${exhibit.name}:${link.id}` : exhibit.name)
    this.base = link?.files ?? sourcesOf(exhibit.name)
    this.stage = new Stage(exhibit, original, {
      isShared: link !== undefined,
      onMessage: (message) => this.hear(message),
      onHang: () => this.hold('hang'),
    })
    this.editor = new Editor(this.stored, {
      onEdit: (file, text) => this.noteEdit({ ...this.stored, [file]: text }),
      onRestart: () => this.attempt(() => this.restart()),
    })
    this.draft.watch(() => this.followDraft())
    this.addButtons()
    if (link || this.draft.read()) this.hold(link ? 'link' : 'draft')
    addEventListener('beforeunload', (event) => this.isSaved || event.preventDefault())
    onSourcesEdited = (sources) => {
      this.base = link?.files ?? sources(exhibit.name)
      this.editor.setFiles(this.stored)
    }
  }

  private get stored(): Files {
    return this.draft.read() ?? this.base
  }

  private addButtons(): void {
    const actions = {
      run: () => this.restart().then(() => this.stage.focus()),
      restart: () => this.restart().then(() => this.stage.focus()),
      decline: () => this.decline(),
      reset: () => this.reset(),
      share: () => this.share(),
      download: async () => say('note', await downloadGame(this.exhibit.name, this.editor.files)),
    }
    for (const [id, act] of Object.entries(actions)) element(id).addEventListener('click', () => this.attempt(act))
    element('tools').hidden = false
    this.refreshButtons()
  }

  private refreshButtons(): void {
    element<HTMLButtonElement>('reset').disabled = this.draft.read() === undefined
    say('restart', this.isHeld ? 'Run code' : 'Restart')
  }

  private async attempt(act: () => unknown): Promise<void> {
    try {
      await act()
    } catch (error) {
      showFault(
        this.editor,
        error instanceof CompileError ? { ...error, message: error.message } : { message: (error as Error).message },
      )
    }
  }

  private noteEdit(files: Files): void {
    this.save(files)
    this.applySoon()
  }

  private save(files: Files): void {
    this.isSaved = this.draft.write(isSame(files, this.base) ? undefined : files)
    say('note', this.isSaved ? '' : UNSAVED)
    this.refreshButtons()
  }

  private applySoon(): void {
    clearTimeout(this.timer)
    this.timer = window.setTimeout(() => this.attempt(() => this.apply()), PAUSE_MS)
  }

  private async apply(): Promise<void> {
    const program = this.compiled()
    if (this.isHeld) showFault(this.editor)
    else if (isInMatch()) say('note', IN_MATCH)
    else await this.stage.edit(program)
  }

  private async restart(): Promise<void> {
    clearTimeout(this.timer)
    if (isInMatch()) return say('note', IN_MATCH)
    const program = this.compiled()
    this.isHeld = false
    element('offer').hidden = true
    this.refreshButtons()
    await this.stage.restart(program)
  }

  private compiled(): Program {
    return compile(this.editor.files, api.exports)
  }

  private hear(message: FromFrame): void {
    if (message.type === 'hint') say('note', message.message.slice(0, 600))
    if (message.type === 'fault') showFault(this.editor, message)
    if (message.type !== 'applied') return
    showFault(this.editor)
    element('restart').classList.toggle('wanted', message.needsRestart)
    const note = message.needsRestart ? 'The way that the game starts has changed. Press Restart to see that.' : ''
    say('note', this.isSaved ? note : UNSAVED)
  }

  private hold(reason: keyof typeof OFFERS): void {
    this.isHeld = true
    this.stage.showOriginal()
    say('offered', OFFERS[reason])
    element('offer').hidden = isInMatch()
    this.refreshButtons()
    this.applySoon()
  }

  private decline(): void {
    element('offer').hidden = true
    this.stage.focus()
  }

  /** Takes up what another tab has typed. */
  private followDraft(): void {
    const { stored } = this
    if (isSame(stored, this.editor.files)) return
    this.editor.setFiles(stored)
    if (this.stage.isEdited) this.applySoon()
    else if (!this.isHeld) this.hold('draft')
    this.refreshButtons()
  }

  private reset(): void {
    if (!confirm(`Throw away your changes, and go back to the ${this.link ? 'link’s' : 'original'} code?`)) return
    clearTimeout(this.timer)
    this.editor.setFiles(this.base)
    this.save(this.base)
    showFault(this.editor)
    element('restart').classList.remove('wanted')
    if (this.link) this.hold('link')
    else this.playOriginal()
  }

  private playOriginal(): void {
    this.isHeld = false
    this.stage.showOriginal()
    this.refreshButtons()
    this.decline()
  }

  private async share(): Promise<void> {
    const hash = await linkOf(this.editor.files).catch((error: Error) => {
      throw new Error(`This game cannot be shared as a link. ${error.message} Download it instead.`)
    })
    const link = new URL(`?game=${this.exhibit.name}#${hash}`, location.href).href
    if (await copyLink(link)) say('note', 'The link is copied. It holds the code as it is now.')
  }
}

const UNSAVED = 'This browser will not keep your draft. Download it before you leave.'
const IN_MATCH = 'Everyone in a match plays the original. Leave it, and press Restart to run your code.'

const isInMatch = (): boolean => (document.body.dataset.online ?? 'off') !== 'off'

let onSourcesEdited: ((sources: typeof sourcesOf) => void) | undefined
import.meta.hot?.accept('./sources.ts', (module) => module && onSourcesEdited?.(module.sourcesOf))
