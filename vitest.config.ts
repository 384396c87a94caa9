import { defineConfig } from 'vitest/config'

export default defineConfig(({ mode }) => ({
  ssr: { resolve: { conditions: ['carom-source', 'import', 'default'] } },
  test: {
    // Two checks have commands of their own: one needs other JavaScript engines, and one takes minutes.
    include: [
      ['engines', 'soak'].includes(mode)
        ? `packages/engine/test/${mode}.check.ts`
        : '{apps,packages}/*/{src,test}/**/*.test.ts',
    ],
    // Node loads the engine itself. Through Vitest, each call from one file to another would go through a getter.
    server: { deps: { external: [/packages\/engine\/(src|test)\/(?!.*\.(test|check)\.ts$)/] } },
    execArgv: ['--import', '@oxc-node/core/register'],
    maxWorkers: '100%',
    // Nothing here measures time; the limit only ends a hang.
    testTimeout: 120_000,
  },
}))
