import { defineConfig } from 'vitest/config'

export default defineConfig(({ mode }) => ({
  ssr: { resolve: { conditions: ['carom-source', 'import', 'default'] } },
  test: {
    // The check on other JavaScript engines needs them installed, so it has a command of its own.
    include: [
      mode === 'engines' ? 'packages/engine/test/engines.check.ts' : '{apps,packages}/*/{src,test}/**/*.test.ts',
    ],
    // Node loads the engine itself. Through Vitest, each call from one file to another would go through a getter.
    server: { deps: { external: [/packages\/engine\/(src|test)\/(?!.*\.(test|check)\.ts$)/] } },
    execArgv: ['--import', '@oxc-node/core/register'],
    maxWorkers: '100%',
    // Nothing here measures time; the limit only ends a hang.
    testTimeout: 120_000,
  },
}))
