import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { defineConfig, type Plugin } from 'vite';
import { compression } from 'vite-plugin-compression2';

const require = createRequire(import.meta.url);
const { dependencies } = require('./package.json') as { dependencies: Record<string, string> };

/** `build.license` follows scripts only, and the fonts come in through CSS. */
const fontLicenses: Plugin = {
  name: 'font-licenses',
  generateBundle(): void {
    const fonts = Object.keys(dependencies).filter((name) => name.startsWith('@fontsource/'));
    const texts = fonts.map(
      (font) => `## ${font}\n\n${readFileSync(require.resolve(`${font}/LICENSE`), 'utf8')}`,
    );
    this.emitFile({
      type: 'asset',
      fileName: 'font-licenses.md',
      source: ['# Font licenses', ...texts].join('\n\n'),
    });
  },
};

export default defineConfig({
  plugins: [
    fontLicenses,
    // The server sends the .br or .gz beside a file, and compresses nothing itself.
    compression(),
  ],
  build: {
    outDir: '../../dist/client',
    emptyOutDir: true,
    license: { fileName: 'licenses.md' },
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
});
