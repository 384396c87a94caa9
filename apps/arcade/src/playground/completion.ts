import api from 'virtual:engine-api'
import {
  type Completion,
  type CompletionContext,
  type CompletionResult,
  ifNotIn,
  insertCompletionText,
  pickedCompletion,
} from '@codemirror/autocomplete'
import type { ChangeSpec } from '@codemirror/state'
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
    apply(view, completion, from, to) {
      const { state } = view
      const completed = insertCompletionText(state, entry.name, from, to)
      view.dispatch(
        { ...completed, annotations: pickedCompletion.of(completion) },
        { changes: importOf(entry, state.doc.toString(), from) },
      )
    },
  }),
)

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

/** The change that imports a name, unless it is imported already, or is being typed into an import. */
function importOf({ name, module, isType }: Export, code: string, at: number): ChangeSpec {
  const imports = [...code.matchAll(IMPORT)]
  const covers = (found: RegExpExecArray): boolean => at >= found.index && at <= found.index + found[0].length
  if (imports.some((found) => covers(found) || found[2]?.split(/\W+/).includes(name))) return []
  const named = isType ? `type ${name}` : name
  const home = imports.find(([, isTypeOnly, , path]) => path === module && !isTypeOnly)
  if (!home) return { from: 0, insert: `import { ${named} } from '${module}'\n` }
  const [space] = /^\s*/.exec(home[2] ?? '') ?? []
  return { from: home.index + 'import {'.length, insert: `${space}${named},` }
}
