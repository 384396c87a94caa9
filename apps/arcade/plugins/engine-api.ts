import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { type Plugin, parseSync } from 'vite'
import type { Api, Entry } from '../src/playground/api.ts'
import { virtualData } from './virtual.ts'

const MODULES = ['', '/browser', '/maps', '/net', '/inspector'].map((path) => `@carom/engine${path}`)

/** The engine's exports, and the members of a world and a draw list, with their doc comments. */
export function engineApi(): Plugin {
  return virtualData('engine-api', async (context): Promise<Api> => {
    const exported: { module: string; name: string; isType: boolean; source: string }[] = []
    for (const module of MODULES) {
      const index = (await context.resolve(module))?.id as string
      for (const { entries } of parseSync(index, read(index)).module.staticExports) {
        for (const { exportName, moduleRequest, isType } of entries) {
          const source = read(join(dirname(index), moduleRequest?.value as string))
          exported.push({ module, name: exportName.name as string, isType, source })
        }
      }
    }
    const sourceOf = (type: string): string => exported.find(({ name }) => name === type)?.source as string
    return {
      exports: exported.map(({ source, ...entry }) => ({ ...entry, ...describeExport(source, entry.name) })),
      members: { world: membersOf(sourceOf('World'), 'World'), list: membersOf(sourceOf('DrawList'), 'DrawList') },
    }
  })
}

const read = (path: string): string => readFileSync(path, 'utf8')
const COMMENT = String.raw`/\*\*((?:(?!\*/)[\s\S])*)\*/`

function describeExport(source: string, name: string): Omit<Entry, 'name'> {
  const [, comment = '', rest = ''] = new RegExp(`${COMMENT}\\nexport [a-z ]+ ${name}\\b([\\s\\S]*)`).exec(source) ?? []
  // A component's fields are the first thing that its user needs.
  const fields = /^[^=\n]*= component\(\s*'\w+',\s*(\{[^{}]*\})/.exec(rest)?.[1]
  return {
    about: plain(comment),
    detail: fields ? `(${plain(fields.replace(/\/\*[\s\S]*?\*\/| as [^,}]+/g, ''))})` : parametersIn(rest),
  }
}

function membersOf(source: string, type: string): Entry[] {
  const [body = ''] = new RegExp(`^export \\w+ ${type}\\b[\\s\\S]*?^}`, 'm').exec(source) ?? []
  const members = body.matchAll(
    new RegExp(`^  (?:${COMMENT}\\n  )?(?:readonly |get )?(\\w+)(?=([<(:][\\s\\S]*))`, 'gm'),
  )
  return [...members]
    .map(([whole, comment = '', name = '', rest = '']) => ({
      name,
      about: plain(comment),
      detail: whole.endsWith(`get ${name}`) ? '' : parametersIn(rest),
    }))
    .filter(({ name }) => name !== 'constructor')
}

/** The names of a function's parameters, from the text that follows its name. Nothing for any other kind of thing. */
function parametersIn(rest: string): string {
  const head = /^[<(][\s\S]*?\): (?=[^\n]*( \{)?\n)/.exec(rest)?.[0]
  const [declared] = head ? parseSync('head.ts', `function f${head}void {}`).program.body : []
  if (declared?.type !== 'FunctionDeclaration') return ''
  const names = declared.params.map((parameter) => {
    const bound = parameter.type === 'AssignmentPattern' ? parameter.left : parameter
    if (bound.type === 'RestElement') return 'name' in bound.argument ? `...${bound.argument.name}` : '...'
    return bound.type === 'Identifier' ? bound.name : '{...}'
  })
  // These only catch arguments that should not be there.
  return `(${names.filter((name) => !['...more', '...none'].includes(name)).join(', ')})`
}

const plain = (text: string): string =>
  text
    .replace(/\s*\n\s*(\* )?/g, ' ')
    .replaceAll('`', '')
    .trim()
