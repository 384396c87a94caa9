import type { AnyNode, Program as Tree } from 'acorn'
import { simple } from 'acorn-walk'
import type { Export } from '../api.ts'
import { errorAt, type Parsed } from './parse.ts'

/** The game's own files that a module imports. CommonJS would take a missing export for `undefined`. */
export function checkedImports(
  file: string,
  tree: Tree,
  parsed: Map<string, Parsed>,
  engine: readonly Export[],
): string[] {
  simple(tree, {
    MetaProperty(node) {
      if (node.meta.name !== 'import') return
      throw errorAt(file, node, 'There is no import.meta here. The playground reloads the game by itself.')
    },
  })
  const imports: string[] = []
  for (const node of tree.body) {
    if (!('source' in node && node.source)) continue
    const path = `${node.source.value}`
    const own = path.replace(/^\.\//, '')
    const isOwn = own !== path && parsed.has(own)
    const ofEngine = engine.filter(({ module, isType }) => module === path && !isType).map(({ name }) => name)
    if (!isOwn && ofEngine.length === 0) {
      const files = [...parsed.keys()].map((name) => `./${name}`).join(', ')
      throw errorAt(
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
      throw errorAt(
        file,
        specifier,
        `${path} has no export named ${name}.${adviceOn(name, isOwn ? undefined : engine)}`,
      )
    }
  }
  return imports
}

function adviceOn(name: string, engine: readonly Export[] | undefined): string {
  if (!engine) return ` If it is a type, write: type ${name}`
  const found =
    engine.find((each) => each.name === name) ?? engine.find((each) => each.name.toLowerCase() === name.toLowerCase())
  return found ? ` Import ${found.isType ? 'type ' : ''}${found.name} from ${found.module}.` : ''
}

/** `undefined` if it passes on all of another module's, which are not followed. */
export function exportsOf(tree: Tree | undefined): string[] | undefined {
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

const nameOf = (node: AnyNode): string => ('name' in node ? node.name : `${'value' in node && node.value}`)
