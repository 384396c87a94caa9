import { ENTRY, type Files } from './files.ts'

const SOURCES = import.meta.glob<string>(['../games/*.ts', '!../games/*.test.ts', '../games/*/*.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
})

/**
 * An arcade game's files as a project has them: in one folder, with `game.ts` first, which exports `game`. Tests are
 * left out unless they are asked for.
 */
export function sourcesOf(name: string, { tests = false } = {}): Files {
  const inFolder = Object.entries(SOURCES).filter(([path]) => path.startsWith(`../games/${name}/`))
  const files = {
    [ENTRY]: SOURCES[`../games/${name}.ts`] as string,
    ...Object.fromEntries(inFolder.map(([path, text]) => [path.replace(/.*\//, ''), text])),
  }
  const moved = (text: string): string =>
    text
      .replace(/^export const \w+ = defineGame/m, 'export const game = defineGame')
      .replaceAll(`'./${name}/`, `'./`)
      .replaceAll(`'../${name}.ts'`, `'./${ENTRY}'`)
      .replaceAll('../../../public/', '../public/')
  return Object.fromEntries(
    Object.entries(files).flatMap(([file, text]) => (file.endsWith('.test.ts') && !tests ? [] : [[file, moved(text)]])),
  )
}
