import api from 'virtual:engine-api'
import { element, say } from '../view/element.ts'
import type { Editor } from './editor.ts'
import type { Fault } from './files.ts'

/** Shows an error beneath the editor and at its line, or takes the last one away. */
export function showFault(editor: Editor, found?: Fault): void {
  const fault = found && { ...withLine(found, editor), message: withAdvice(found.message) }
  const place = fault?.line ? `${fault.file}, line ${fault.line}: ` : ''
  say('fault', fault ? place + fault.message : '')
  element('fault').onclick = () => fault && editor.goTo(fault)
  editor.showFault(fault)
}

/** The engine finds some mistakes only once the game's code has returned, but names what they are about. */
function withLine(fault: Fault, { files }: Editor): Fault {
  if (fault.file !== undefined && Object.hasOwn(files, fault.file)) return fault
  const names = [...fault.message.matchAll(/"([^"]+)"/g)].map(([, name = '']) => name).reverse()
  for (const name of names) {
    for (const [file, text] of Object.entries(files)) {
      const lines = text.replace(/^import\b[^'"]*/gm, (list) => list.replace(/./g, '')).split('\n')
      const line = lines.findIndex((each) => mentions(each.replace(/\/\/ .*/, ''), name)) + 1
      if (line > 0) return { message: fault.message, file, line }
    }
  }
  return { message: fault.message }
}

function mentions(code: string, name: string): boolean {
  return code.split(/['"`]/).includes(name) || code.split(/\W+/).includes(name)
}

function withAdvice(message: string): string {
  const missing = /(\w+) is not defined|Can't find variable: (\w+)/.exec(message)?.slice(1).join('')
  const home = api.exports.find(({ name }) => name === missing)
  return home ? `${message}. Import it from ${home.module}.` : message
}
