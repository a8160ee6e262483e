import { defineConfig } from 'vite';

/** Every URL is relative, since the server may be mounted under a prefix. */
export default defineConfig({
  base: './',
  logLevel: 'warn',
  build: {
    outDir: 'dist/site',
    license: { fileName: 'THIRD-PARTY-NOTICES.md' },
    chunkSizeWarningLimit: 1000,
  },
});
