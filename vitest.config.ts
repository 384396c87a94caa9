import { defineConfig } from 'vitest/config'

export default defineConfig({
  ssr: { resolve: { conditions: ['carom-source', 'import', 'default'] } },
  test: {
    include: ['{apps,packages}/*/{src,test}/**/*.test.ts'],
    // Nothing here measures time; the limit only ends a hang.
    testTimeout: 120_000,
  },
})
