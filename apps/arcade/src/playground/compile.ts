import { type AnyNode, type Program as Module, type Node, parse } from 'acorn'
import { full } from 'acorn-walk'
import { transform } from 'sucrase'
import type { Export } from './api.ts'
import { ENTRY, type Fault, type Files, LONGEST_CODE, lengthOf, PAGE } from './files.ts'
import { LOOP_GUARD, type Program } from './messages.ts'

const LOOPS = ['ForStatement', 'ForInStatement', 'ForOfStatement', 'WhileStatement', 'DoWhileStatement']

export class CompileError extends Error implements Fault {
  constructor(
    message: string,
    readonly file?: string,
    readonly line?: number,
  ) {
    super(message)
  }
}

interface Parsed {
  readonly code: string
  readonly tree: Module
}

/** Turns a game's TypeScript into CommonJS with the same line numbers. It runs none of it, and checks no types. */
export function compile(files: Files, engine: readonly Export[]): Program {
  if (lengthOf(files) > LONGEST_CODE)
    throw new CompileError(`The code is over the limit of ${LONGEST_CODE} characters.`)
  const parsed = new Map(Object.entries(files).map(([file, text]) => [file, withoutTypes(file, text)]))
  const program: Program = {}
  for (const [file, module] of parsed) {
    const imports = checkedImports(file, module.tree, parsed, engine)
    const { code } = transform(withLoopGuards(file, module), { transforms: ['imports'], disableESTransforms: true })
    program[file] = { code, imports }
  }
  const exportsIn = (file: string): string[] => exportsOf(parsed.get(file)?.tree) ?? ['game']
  if (!exportsIn(ENTRY).includes('game') && !exportsIn(PAGE).includes('gameFrom')) {
    const line = (files[ENTRY] ?? '').split('\n').findIndex((text) => text.includes('defineGame(')) + 1
    throw new CompileError('Export the game, as in: export const game = defineGame({ ... })', ENTRY, line || 1)
  }
  return program
}

/** Sucrase lets through much that is not JavaScript, and the browser would not say on which line that is. */
function withoutTypes(file: string, text: string): Parsed {
  try {
    const { code } = transform(text, { transforms: ['typescript'], disableESTransforms: true })
    return { code, tree: parse(code, { ecmaVersion: 'latest', sourceType: 'module', locations: true }) }
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } }
    throw new CompileError(message.replace(/ \(\d+:\d+\)$/, ''), file, loc?.line)
  }
}

/** The game's own files that a module imports. CommonJS would take a missing export for `undefined`. */
function checkedImports(file: string, tree: Module, parsed: Map<string, Parsed>, engine: readonly Export[]): string[] {
  const imports: string[] = []
  for (const node of tree.body) {
    if (!('source' in node && node.source)) continue
    const path = `${node.source.value}`
    const own = path.replace(/^\.\//, '')
    const isOwn = own !== path && parsed.has(own)
    const ofEngine = engine.filter(({ module }) => module === path).map(({ name }) => name)
    if (!isOwn && ofEngine.length === 0) {
      const files = [...parsed.keys()].map((name) => `./${name}`).join(', ')
      throw faultAt(
        file,
        node.source,
        `Cannot import "${path}". There is only @carom/engine and its entries, and ${files}.`,
      )
    }
    if (isOwn) imports.push(own)
    const names = isOwn ? exportsOf(parsed.get(own)?.tree) : ofEngine
    for (const specifier of node.type === 'ImportDeclaration' ? node.specifiers : []) {
      if (specifier.type === 'ImportNamespaceSpecifier') continue
      const name = specifier.type === 'ImportSpecifier' ? nameOf(specifier.imported) : 'default'
      if (!names || names.includes(name)) continue
      const home = engine.find((each) => each.name.toLowerCase() === name.toLowerCase())
      const hint = home && !isOwn ? ` There is ${home.name} in ${home.module}.` : ''
      throw faultAt(file, specifier, `${path} has no export named ${name}.${hint}`)
    }
  }
  return imports
}

/** `undefined` if it passes on all of another module's, which are not followed. */
function exportsOf(tree: Module | undefined): string[] | undefined {
  const body = tree?.body ?? []
  if (body.some(({ type }) => type === 'ExportAllDeclaration')) return undefined
  return body.flatMap((node) => {
    if (node.type === 'ExportDefaultDeclaration') return ['default']
    if (node.type !== 'ExportNamedDeclaration') return []
    return [...node.specifiers.map(({ exported }) => nameOf(exported)), ...namesBoundBy(node.declaration)]
  })
}

function namesBoundBy(node: AnyNode | null | undefined): string[] {
  if (!node) return []
  if (node.type === 'Identifier') return [node.name]
  if (node.type === 'VariableDeclaration') return node.declarations.flatMap(namesBoundBy)
  if (node.type === 'ArrayPattern') return node.elements.flatMap(namesBoundBy)
  if (node.type === 'ObjectPattern') return node.properties.flatMap(namesBoundBy)
  if (node.type === 'Property') return namesBoundBy(node.value)
  if (node.type === 'AssignmentPattern') return namesBoundBy(node.left)
  if (node.type === 'RestElement') return namesBoundBy(node.argument)
  return 'id' in node ? namesBoundBy(node.id) : []
}

/** Each pass of each loop first calls a function that throws once the page has hung. */
function withLoopGuards(file: string, { code, tree }: Parsed): string {
  const insertions: [at: number, text: string][] = []
  full(tree, (node) => {
    if (node.type === 'MetaProperty' && node.meta.name === 'import')
      throw faultAt(file, node, 'There is no import.meta here. The playground reloads the game by itself.')
    if (!LOOPS.includes(node.type)) return
    const { body } = node as AnyNode & { body: Node }
    insertions.push([body.start, `{${LOOP_GUARD}("${file}",${node.loc?.start.line});`], [body.end, '}'])
  })
  insertions.sort(([a], [b]) => a - b)
  const pieces = insertions.map(([at, text], index) => code.slice(insertions[index - 1]?.[0] ?? 0, at) + text)
  return pieces.join('') + code.slice(insertions.at(-1)?.[0] ?? 0)
}

const nameOf = (node: AnyNode): string => ('name' in node ? node.name : `${'value' in node && node.value}`)

function faultAt(file: string, node: Node, message: string): CompileError {
  return new CompileError(message, file, node.loc?.start.line)
}
