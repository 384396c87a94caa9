import { transform } from 'sucrase'
import type { Export } from '../api.ts'
import { CodeError, ENTRY, type Files, LONGEST_CODE, lengthOf, PAGE } from '../files.ts'
import type { Modules } from '../messages.ts'
import { checkedImports, exportsOf } from './imports.ts'
import { withLoopGuards } from './loop-guards.ts'
import { parseFile } from './parse.ts'

/** Turns a game's TypeScript into CommonJS with the same line numbers. It runs none of it, and checks no types. */
export function compile(files: Files, engine: readonly Export[]): Modules {
  if (lengthOf(files) > LONGEST_CODE) throw new Error(`The code is over the limit of ${LONGEST_CODE} characters.`)
  const parsed = new Map(Object.entries(files).map(([file, text]) => [file, parseFile(file, text)]))
  const modules: Modules = {}
  for (const [file, module] of parsed) {
    const imports = checkedImports(file, module.tree, parsed, engine)
    const { code } = transform(withLoopGuards(file, module), { transforms: ['imports'], disableESTransforms: true })
    modules[file] = { code, imports }
  }
  const has = (file: string, name: string): boolean => exportsOf(parsed.get(file)?.tree)?.includes(name) ?? true
  if (has(ENTRY, 'game') || has(PAGE, 'gameFrom')) return modules
  const line = (files[ENTRY] ?? '').split('\n').findIndex((text) => text.includes('defineGame(')) + 1 || 1
  throw new CodeError({ message: 'Export the game, as in: export const game = defineGame({ ... })', file: ENTRY, line })
}
