import { acceptCompletion } from '@codemirror/autocomplete'
import { indentWithTab } from '@codemirror/commands'
import { javascript, typescriptLanguage } from '@codemirror/lang-javascript'
import { foldEffect } from '@codemirror/language'
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint'
import { EditorState, type Line, Prec, type StateEffect, Transaction, type TransactionSpec } from '@codemirror/state'
import { oneDark } from '@codemirror/theme-one-dark'
import { EditorView, keymap } from '@codemirror/view'
import { basicSetup } from 'codemirror'
import { create, element } from '../view/element.ts'
import { completeEngine } from './completion.ts'
import { ENTRY, type Fault, type Files } from './files.ts'

export interface EditorListeners {
  /** Only for what is typed here, not for `setFiles`. */
  readonly onEdit: (file: string, text: string) => void
  readonly onRestart: () => void
}

/** A game's files, each behind a tab, with its own undo history. */
export class Editor {
  private readonly view = new EditorView({ parent: element('editor') })
  /** The view has the latest state of the file that is open. */
  private readonly states = new Map<string, EditorState>()
  private readonly scrolls = new Map<string, StateEffect<unknown>>()
  private open = ''
  private isSetting = false

  constructor(
    files: Files,
    private readonly listeners: EditorListeners,
  ) {
    this.setFiles(files)
  }

  get files(): Files {
    return Object.fromEntries([...this.states.keys()].map((file) => [file, this.stateOf(file).doc.toString()]))
  }

  /** It leaves the cursor where it is, unless that part has changed. */
  setFiles(files: Files, { canUndo = false } = {}): void {
    const annotations = Transaction.addToHistory.of(canUndo)
    this.isSetting = true
    for (const file of this.states.keys()) if (!(file in files)) this.states.delete(file)
    for (const [file, text] of Object.entries(files)) {
      if (this.states.has(file))
        this.update(file, { changes: difference(this.stateOf(file).doc.toString(), text), annotations })
      else this.states.set(file, this.newState(file, text))
    }
    this.isSetting = false
    this.show(this.open in files ? this.open : ENTRY)
  }

  /** Marks its line, and no other. */
  showFault(fault?: Fault): void {
    for (const file of this.states.keys()) {
      const state = this.stateOf(file)
      this.update(file, setDiagnostics(state, fault?.file === file ? diagnosticsOf(state, fault) : []))
    }
  }

  goTo(fault: Fault): void {
    if (!fault.file || !this.states.has(fault.file)) return
    this.show(fault.file)
    const anchor = lineOf(this.view.state, fault)?.to ?? 0
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) })
    this.view.focus()
  }

  show(file: string): void {
    if (file !== this.open) {
      if (this.states.has(this.open)) this.states.set(this.open, this.view.state)
      this.scrolls.set(this.open, this.view.scrollSnapshot())
      this.open = file
      this.view.setState(this.states.get(file) as EditorState)
      this.view.scrollDOM.scrollTop = 0
      this.view.dispatch({ effects: this.scrolls.get(file) })
    }
    const names = [...this.states.keys()]
    const tabs = element('files')
    if (tabs.textContent !== names.join(''))
      tabs.replaceChildren(
        ...names.map((name) => create('button', { type: 'button', onclick: () => this.show(name) }, name)),
      )
    for (const tab of tabs.children) tab.ariaCurrent = tab.textContent === file ? 'true' : null
  }

  private stateOf(file: string): EditorState {
    return file === this.open ? this.view.state : (this.states.get(file) as EditorState)
  }

  private update(file: string, spec: TransactionSpec): void {
    if (file === this.open) this.view.dispatch(spec)
    else this.states.set(file, this.stateOf(file).update(spec).state)
  }

  private newState(file: string, doc: string): EditorState {
    const restart = (): boolean => {
      this.listeners.onRestart()
      return true
    }
    const keys = [{ key: 'Mod-Enter', run: restart }, { key: 'Tab', run: acceptCompletion }, indentWithTab]
    const extensions = [
      Prec.highest(keymap.of(keys)),
      basicSetup,
      oneDark,
      lintGutter(),
      javascript({ typescript: true }),
      typescriptLanguage.data.of({ autocomplete: completeEngine }),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': file, tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged && !this.isSetting) this.listeners.onEdit(file, state.doc.toString())
      }),
    ]
    const state = EditorState.create({ doc, extensions })
    return state.update({ effects: foldsOfImports(state.doc.toString()) }).state
  }
}

/** A long list of imports would fill the first screen. */
function foldsOfImports(code: string): StateEffect<unknown>[] {
  const lists = [...code.matchAll(/(?<=^import \{)\n[^}]*/gm)]
  return lists.map(({ 0: list, index }) => foldEffect.of({ from: index, to: index + list.length }))
}

function lineOf({ doc }: EditorState, { line }: Fault): Line | undefined {
  return line === undefined ? undefined : doc.line(Math.min(Math.max(line, 1), doc.lines))
}

function diagnosticsOf(state: EditorState, fault: Fault): Diagnostic[] {
  const line = lineOf(state, fault)
  if (!line) return []
  return [{ from: line.to - line.text.trimStart().length, to: line.to, severity: 'error', message: fault.message }]
}

/** The one change that turns a text into another, less what they share at each end. */
function difference(old: string, text: string): { from: number; to: number; insert: string } {
  const shortest = Math.min(old.length, text.length)
  let [head, tail] = [0, 0]
  while (head < shortest && old[head] === text[head]) head++
  while (head + tail < shortest && old.at(-1 - tail) === text.at(-1 - tail)) tail++
  return { from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) }
}
