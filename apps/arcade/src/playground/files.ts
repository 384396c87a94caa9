/** The text of each of a game's files, by its name in a project's `src/`. */
export type Files = Readonly<Record<string, string>>

export const ENTRY = 'game.ts'
/** The file with a game's assets, sound and controls, if it has any. */
export const PAGE = 'page.ts'
/** In characters, of all of a game's files. */
export const LONGEST_CODE = 200_000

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
