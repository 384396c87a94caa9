import * as engine from '@carom/engine'
import * as browser from '@carom/engine/browser'
import * as inspector from '@carom/engine/inspector'
import * as maps from '@carom/engine/maps'
import * as net from '@carom/engine/net'
import type { Page } from '../../view/page.ts'
import { ENTRY, type Fault, PAGE } from '../files.ts'
import { LOOP_GUARD, type Program } from '../messages.ts'
import { EndlessLoop } from './loop-guard.ts'

const ENGINE: Readonly<Record<string, object>> = {
  '@carom/engine': engine,
  '@carom/engine/browser': { ...browser, play: refusePlay },
  '@carom/engine/inspector': inspector,
  '@carom/engine/maps': maps,
  '@carom/engine/net': net,
}

function refusePlay(): never {
  throw new Error('Leave out play(): the playground plays the game that game.ts exports.')
}

export interface Loaded {
  readonly page: Page
  /** The code that only `page.ts` brings in. It runs once, as the game starts. */
  readonly pageCode: string
}

/** Runs a program's modules, each after those that it imports. */
export async function load({ id, modules }: Program, checkLoop: (file: string, line: number) => void): Promise<Loaded> {
  const exportsOf = new Map<string, object>()
  const require = (path: string): object | undefined => ENGINE[path] ?? exportsOf.get(path.replace('./', ''))

  async function run(file: string): Promise<void> {
    const module = modules[file]
    if (!module || exportsOf.has(file)) return
    const exports = {}
    exportsOf.set(file, exports)
    for (const imported of module.imports) await run(imported)
    // The code starts on the wrapper's line, and is named, so a stack trace gives its own file and line.
    const wrapped = `(async (exports, require, ${LOOP_GUARD}) => {${module.code}\n})\n//# sourceURL=game:///${id}/${file}`
    // biome-ignore lint/security/noGlobalEval: running the game's code is what the sandboxed frame is for
    await globalThis.eval(wrapped)(exports, require, checkLoop)
  }

  await run(ENTRY)
  const ofGame = exportsOf.size
  await run(PAGE)
  const pageCode = [...exportsOf.keys()].slice(ofGame).map((file) => modules[file]?.code)
  return { page: { game: (exportsOf.get(ENTRY) as Page).game, ...exportsOf.get(PAGE) }, pageCode: pageCode.join() }
}

/** An error, at the innermost line of a program, and that one's id. The engine wraps a system's error, as its `cause`. */
export function faultOf(error: unknown): Fault & { id?: number } {
  const causes = []
  for (let each = error; each instanceof Error && causes.length < 8; each = each.cause) causes.unshift(each)
  const { loop } = causes.find((each) => each instanceof EndlessLoop) ?? {}
  const [, id, file, line] = /game:\/\/\/(\d+)\/([\w.-]+):(\d+)/.exec(causes.map(({ stack }) => stack).join()) ?? []
  // An imported name is a property of its module here.
  const message = (causes.at(-1)?.message ?? String(error)).replace(/\b_[a-z]\w*\.(\w+)(\.call)?/g, '$1')
  if (!id) return { message }
  return { message, id: Number(id), file: loop?.file ?? file, line: loop?.line ?? Number(line) }
}
