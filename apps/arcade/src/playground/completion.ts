import api from 'virtual:engine-api'
import {
  type Completion,
  type CompletionContext,
  type CompletionResult,
  ifNotIn,
  pickedCompletion,
} from '@codemirror/autocomplete'
import type { ChangeSpec } from '@codemirror/state'
import type { EditorView } from '@codemirror/view'
import type { Entry, Export } from './api.ts'

const IMPORT = /^import (type )?\{([^}]*)\}\s*from ['"](.*?)['"]/gm

const optionOf = ({ name, detail, about }: Entry): Completion => ({
  label: name,
  detail,
  info: about || undefined,
  type: /^[A-Z]/.test(name) ? 'class' : detail ? 'function' : 'property',
})

const EXPORTS = api.exports.map(
  (entry): Completion => ({
    ...optionOf(entry),
    ...(entry.isType && { type: 'type' }),
    apply: (view, completion, from, to) => insertExport(view, entry, completion, from, to),
  }),
)

/** A function comes with its brackets, since a system that is listed without them is the commonest slip. */
function insertExport(view: EditorView, entry: Export, completion: Completion, from: number, to: number): void {
  const code = view.state.doc.toString()
  const imports = [...code.matchAll(IMPORT)]
  const isInImport = imports.some(({ 0: text, index }) => from >= index && from <= index + text.length)
  const isCalled = /^[a-z]/.test(entry.name) && entry.name !== 'webgl' && !isInImport && code[to] !== '('
  const insert = isCalled ? `${entry.name}()` : entry.name
  const anchor = from + entry.name.length + Number(isCalled)
  const completed = { changes: { from, to, insert }, selection: { anchor }, userEvent: 'input.complete' }
  view.dispatch(
    { ...completed, annotations: pickedCompletion.of(completion) },
    { changes: isInImport ? [] : importOf(entry, imports) },
  )
}

/** Completes the engine's exports, and what follows `world.` and `list.`. */
export const completeEngine = ifNotIn(['String', 'TemplateString', 'LineComment', 'BlockComment'], complete)

function complete(context: CompletionContext): CompletionResult | null {
  const [, owner, word = ''] =
    /(?:(?<!\.)(\w*)\.(?<!\.\.))?(\w*)$/.exec(context.matchBefore(/[\w.]*/)?.text ?? '') ?? []
  const isMember = owner !== undefined
  const options = isMember
    ? Object.entries(api.members)
        .find(([name]) => name === owner)?.[1]
        .map(optionOf)
    : EXPORTS
  if (!options || !(isMember || word || context.explicit)) return null
  return { from: context.pos - word.length, options, validFor: /^\w*$/ }
}

/** The change that imports a name, unless it is imported already. */
function importOf({ name, module, isType }: Export, imports: readonly RegExpExecArray[]): ChangeSpec {
  if (imports.some(([, , names]) => names?.split(/\W+/).includes(name))) return []
  const named = isType ? `type ${name}` : name
  const home = imports.find(([, isTypeOnly, , path]) => path === module && !isTypeOnly)
  if (!home) return { from: 0, insert: `import { ${named} } from '${module}'\n` }
  const [space] = /^\s*/.exec(home[2] ?? '') ?? []
  return { from: home.index + 'import {'.length, insert: `${space}${named},` }
}
