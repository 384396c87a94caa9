import { say } from '../view/element.ts'
import { Draft } from './draft.ts'
import { Editor } from './editor.ts'
import { FILE_RULES, type Files, isFiles, isSame } from './files.ts'

export interface SourceListeners {
  readonly onEdit: () => void
  readonly onEditElsewhere: () => void
  readonly onRestart: () => void
}

/** A game's code: keeps the editor and the stored draft the same, in every tab. */
export class Source {
  readonly editor: Editor
  private readonly draft: Draft
  private isAtRisk = false

  /** `base` is what there is with no draft. */
  constructor(
    draftName: string,
    private base: Files,
    { onEdit, onEditElsewhere, onRestart }: SourceListeners,
  ) {
    this.draft = new Draft(draftName)
    this.editor = new Editor(this.files, {
      onRestart,
      onEdit: (file, text) => {
        // Only this file is replaced, in case another tab has just changed a different one.
        this.save({ ...this.files, [file]: text })
        onEdit()
      },
    })
    this.draft.watch(() => {
      if (isSame(this.files, this.editor.files)) return
      this.editor.setFiles(this.files)
      onEditElsewhere()
    })
    addEventListener('beforeunload', (event) => this.isAtRisk && event.preventDefault())
  }

  get files(): Files {
    return this.draft.read() ?? this.base
  }

  get hasDraft(): boolean {
    return this.draft.read() !== undefined
  }

  /** Adds an empty file, and opens it. */
  addFile(typed: string): void {
    const file = typed
      .trim()
      .replace(/^(\.\/|src\/)/, '')
      .replace(/(\.ts)?$/, '.ts')
    const files = { ...this.files, [file]: this.files[file] ?? '' }
    if (!isFiles(files)) throw new Error(`Cannot add ${file}. ${FILE_RULES}`)
    this.save(files)
    this.editor.setFiles(files)
    this.editor.show(file)
  }

  reset(): void {
    this.editor.setFiles(this.base, { canUndo: true })
    this.save(this.base)
  }

  /** For when the files on disk have changed, in development. */
  rebase(base: Files): void {
    this.base = base
    this.editor.setFiles(this.files)
  }

  private save(files: Files): void {
    const draft = isSame(files, this.base) ? undefined : files
    this.isAtRisk = !this.draft.write(draft) && draft !== undefined
    say('unsaved', this.isAtRisk ? 'This browser will not keep your draft. Download it before you leave.' : '')
  }
}
