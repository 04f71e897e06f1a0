import { defineConfig } from 'vite';

export default defineConfig({
  build: {
    outDir: '../../dist/client',
    emptyOutDir: true,
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
});
