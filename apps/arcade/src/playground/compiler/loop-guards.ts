import type { AnyNode, Node } from 'acorn'
import { full } from 'acorn-walk'
import { LOOP_GUARD } from '../messages.ts'
import type { Parsed } from './parse.ts'

const LOOPS = ['ForStatement', 'ForInStatement', 'ForOfStatement', 'WhileStatement', 'DoWhileStatement']

/** Each pass of each loop first calls a function that throws once the page has hung. */
export function withLoopGuards(file: string, { code, tree }: Parsed): string {
  const insertions: [at: number, text: string][] = []
  full(tree, (node) => {
    if (!LOOPS.includes(node.type)) return
    const { body } = node as AnyNode & { body: Node }
    insertions.push([body.start, `{${LOOP_GUARD}("${file}",${node.loc?.start.line});`], [body.end, '}'])
  })
  insertions.sort(([a], [b]) => a - b)
  const pieces = insertions.map(([at, text], index) => code.slice(insertions[index - 1]?.[0] ?? 0, at) + text)
  return pieces.join('') + code.slice(insertions.at(-1)?.[0] ?? 0)
}
