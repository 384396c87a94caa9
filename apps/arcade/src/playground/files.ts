/** The text of each of a game's files, by its name in a project's `src/`. */
export type Files = Readonly<Record<string, string>>

export const ENTRY = 'game.ts'
/** The file with a game's assets, sound and controls, if it has any. */
export const PAGE = 'page.ts'
/** In characters, of all of a game's files. */
export const LONGEST_CODE = 200_000
const MOST_FILES = 20
/** These end up in a zip, so they can name no other folder, nor the project's own `main.ts`. */
const FILE_NAME = /^(?!main\.)[a-z][a-z\d-]{0,40}\.ts$/
export const FILE_RULES = `A game has up to ${MOST_FILES} files, named with lower-case letters, digits and hyphens. None is main.ts.`

export function isFiles(data: unknown): data is Files {
  const entries = Object.entries(data ?? {})
  const isFile = ([name, text]: [string, unknown]): boolean => FILE_NAME.test(name) && typeof text === 'string'
  return entries.length <= MOST_FILES && entries.every(isFile) && entries.some(([name]) => name === ENTRY)
}

export function lengthOf(files: Files): number {
  return Object.values(files).reduce((sum, text) => sum + text.length, 0)
}

export function isSame(a: Files, b: Files): boolean {
  return Object.keys({ ...a, ...b }).every((name) => a[name] === b[name])
}

/** An error in a game's code, and where it is, if that is known. */
export interface Fault {
  readonly message: string
  readonly file?: string
  /** From 1. */
  readonly line?: number
}

export class CodeError extends Error {
  constructor(readonly fault: Fault) {
    super(fault.message)
  }
}
