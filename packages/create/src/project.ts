import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { APPS, manifestOf, PNPM, ROOT } from './repository.ts'

/** Each file's text, by its path in the project. */
export type Files = Record<string, string>

const TEMPLATE = join(ROOT, 'packages/create/template')
const FIRST_PORT = 5173

const json = (data: object): string => `${JSON.stringify(data, null, 2)}\n`
const read = (...path: string[]): string => readFileSync(join(...path), 'utf8')

export function gameFiles(name: string): Files {
  const paths = ['index.html', ...readdirSync(join(TEMPLATE, 'src')).map((file) => `src/${file}`)]
  return Object.fromEntries(paths.map((path) => [path, read(TEMPLATE, path).replaceAll('my-game', name)]))
}

/** The port after the highest that an app has. */
export function nextPort(): number {
  const configs = readdirSync(APPS).map((app) => join(APPS, app, 'vite.config.ts'))
  const ports = configs.filter(existsSync).map((config) => Number(/appConfig\((\d+)/.exec(read(config))?.[1] ?? 0))
  return Math.max(FIRST_PORT - 1, ...ports) + 1
}

export function workspaceFiles(name: string, port: number): Files {
  return {
    'package.json': json({
      name,
      private: true,
      type: 'module',
      scripts: { dev: 'vite', build: 'vite build', typecheck: 'tsc', test: `vitest run --root ../.. apps/${name}/` },
      dependencies: { '@carom/engine': 'workspace:*' },
    }),
    'tsconfig.json': '{ "extends": "../tsconfig.app.json" }\n',
    'vite.config.ts': `import { appConfig } from '../vite.app.ts'\n\nexport default appConfig(${port})\n`,
  }
}

/** `engine` is the path of the packed engine in the project. */
export function standaloneFiles(name: string, engine: string): Files {
  const { engines, devDependencies } = manifestOf('.')
  const { typescript, vite, vitest } = devDependencies
  // Work in progress often has a name that is not used yet, which should not fail its tests.
  const { noUnusedLocals, noUnusedParameters, ...compilerOptions } = JSON.parse(
    read(ROOT, 'tsconfig.base.json'),
  ).compilerOptions
  const { extends: _, ...app } = JSON.parse(read(APPS, 'tsconfig.app.json').replaceAll(/\$\{configDir\}\//g, ''))
  return {
    'package.json': json({
      name,
      private: true,
      type: 'module',
      engines,
      scripts: { start: 'vite', test: 'tsc && vitest run', build: 'vite build' },
      dependencies: { '@carom/engine': `file:${engine}` },
      devDependencies: { typescript, vite, vitest },
    }),
    'tsconfig.json': json({ ...app, compilerOptions: { ...compilerOptions, ...app.compilerOptions } }),
    'vite.config.ts': `export default {
  // Relative links let the built game run from any folder, or in a frame on itch.io.
  base: './',
  build: {
    // The oldest browsers that Carom supports.
    target: ['chrome111', 'firefox121', 'safari16.4', 'ios16.4'],
    // Errors name the system that threw, so its name must survive minifying.
    rolldownOptions: { output: { keepNames: true } },
  },
}
`,
    'pnpm-workspace.yaml': '# Makes each script install first, if it has to.\nverifyDepsBeforeRun: install\n',
    '.gitignore': 'node_modules\ndist\n',
    'README.md': `# ${name}

A game made with Carom. It is in \`src/game.ts\`, and the engine is in \`${engine}\`.

\`\`\`sh
${PNPM} start   # installs and serves it; add ?inspect to the address for the inspector
${PNPM} test    # type-checks the game, and runs its tests with no browser
${PNPM} build   # makes dist/, for any static host; for itch.io, zip what is in it
\`\`\`
`,
  }
}
