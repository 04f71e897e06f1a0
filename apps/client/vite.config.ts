import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';

export default defineConfig({
  // The server sends the .br or .gz beside a file, and compresses nothing itself.
  plugins: [compression()],
  build: {
    outDir: '../../dist/client',
    emptyOutDir: true,
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
});
