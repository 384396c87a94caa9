import { existsSync, lstatSync, readdirSync } from 'node:fs'
import { basename, dirname, join, resolve, sep } from 'node:path'
import { APPS, manifestOf, PNPM, ROOT } from './repository.ts'

const NAME = /^[a-z0-9]+(-[a-z0-9]+)*$/
const LONGEST_NAME = 50

export const USAGE = `Give one name with no spaces, or one path outside this repository:
  ${PNPM} new my-game
  ${PNPM} new ../my-game`

/** Where a new game goes. */
export interface Target {
  readonly name: string
  readonly folder: string
  readonly isStandalone: boolean
}

/** A bare name goes under `apps/`, and a path is taken from the folder `from`. Throws if the game cannot go there. */
export function targetOf(args: readonly string[], from: string): Target {
  const [given] = args
  if (!given || args.length > 1 || given.startsWith('-')) throw new Error(USAGE)
  const folder = /[/\\]/.test(given) ? resolve(from, given) : join(APPS, given)
  const name = /[/\\]/.test(given) ? basename(folder) : given
  const isStandalone = !(folder + sep).startsWith(ROOT + sep)
  checkName(name)
  if (!isStandalone && dirname(folder) !== APPS) {
    throw new Error(`In this repository a game goes straight under apps/. Try: ${PNPM} new ${name}`)
  }
  if (!isStandalone && name === manifestOf('.').name) throw new Error(`"${name}" is the name of the repository itself.`)
  if (isTaken(folder)) throw new Error(`${folder} already exists, and was left as it is. Choose another name.`)
  return { name, folder, isStandalone }
}

function checkName(name: string): void {
  if (NAME.test(name) && name.length <= LONGEST_NAME) return
  const words = name
    .toLowerCase()
    .slice(0, LONGEST_NAME)
    .match(/[a-z0-9]+/g)
  throw new Error(
    `"${name}" cannot name a game, since it also names its package. Use up to ${LONGEST_NAME} lower-case letters, ` +
      `digits and single hyphens, such as "${words?.join('-') ?? 'my-game'}".`,
  )
}

function isTaken(folder: string): boolean {
  const found = existsSync(dirname(folder)) && lstatSync(folder, { throwIfNoEntry: false })
  return Boolean(found && (!found.isDirectory() || readdirSync(folder).length > 0))
}
