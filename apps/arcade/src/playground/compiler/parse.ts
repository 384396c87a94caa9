import { type Node, parse, type Program as Tree } from 'acorn'
import { transform } from 'sucrase'
import { CodeError } from '../files.ts'

/** A file as JavaScript, with its line numbers as they were. */
export interface Parsed {
  readonly code: string
  readonly tree: Tree
}

/** Sucrase lets through much that is not JavaScript, and the browser would not say on which line that is. */
export function parseFile(file: string, text: string): Parsed {
  try {
    // As in a project, an import stays unless it says `type`, and a class sets its fields in its constructor.
    const { code } = transform(text, { transforms: ['typescript'], keepUnusedImports: true })
    return { code, tree: parse(code, { ecmaVersion: 'latest', sourceType: 'module', locations: true }) }
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } }
    throw new CodeError({ message: message.replace(/ \(\d+:\d+\)$/, ''), file, line: loc?.line })
  }
}

export function errorAt(file: string, node: Node, message: string): CodeError {
  return new CodeError({ message, file, line: node.loc?.start.line })
}
