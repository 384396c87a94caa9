import { defineConfig } from 'vite'

// The arcade's games are TypeScript, which Node 20 cannot run, so the files that import one are bundled.
export default defineConfig({
  logLevel: 'error',
  ssr: { external: ['@carom/engine'] },
  build: {
    ssr: true,
    emptyOutDir: false,
    rolldownOptions: { input: { 'work/survivors': 'src/work/survivors.ts', 'net/matches': 'src/net/matches.ts' } },
  },
})
