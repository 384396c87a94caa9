import { defineConfig } from 'vite'

// The arcade's games are TypeScript, which Node 20 cannot run, so the file that imports one is bundled.
export default defineConfig({
  logLevel: 'error',
  ssr: { external: ['@carom/engine'] },
  build: { ssr: 'src/work/survivors.ts', outDir: 'dist/work', emptyOutDir: false },
})
