import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vite';

const dist = join(import.meta.dirname, '../../dist');

/** Nest asks for these only when an app uses them, and Brink does not. */
const UNUSED_BY_BRINK =
  /^(@nestjs\/(microservices|platform-express)|@fastify\/(view|multipart)|class-(validator|transformer)|swagger-ui-dist)(\/|$)/;
const NATIVE = ['libsql', 'bufferutil', 'utf-8-validate'];

export default defineConfig({
  // The root's `overrides` do not reach those who install Brink, so everything but native code is bundled.
  ssr: { noExternal: true, external: NATIVE },
  build: {
    ssr: 'src/main.ts',
    target: 'node20',
    outDir: dist,
    emptyOutDir: false,
    license: { fileName: 'licenses.md' },
    reportCompressedSize: false,
    rolldownOptions: {
      external: [UNUSED_BY_BRINK, ...NATIVE],
      output: { entryFileNames: 'brink.js', chunkFileNames: 'brink-[name].js' },
    },
  },
  plugins: [
    {
      // The client's build shares the folder.
      name: 'remove-old-server-chunks',
      generateBundle(_, bundle): void {
        const old = existsSync(dist) ? readdirSync(dist) : [];
        for (const file of old) if (file.endsWith('.js') && !(file in bundle)) rmSync(join(dist, file));
      },
    },
  ],
});
