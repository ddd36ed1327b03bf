import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vite';

const generated = join(import.meta.dirname, 'generated');
const sizes = readdirSync(generated).map((name) => [name, statSync(join(generated, name)).size]);

export default defineConfig({
  base: './', // The site may be put in any folder.
  plugins: [
    {
      // Of the package the page takes only its devices, but a bundler copies every file that a module might load.
      name: 'leave-out-the-package-module',
      generateBundle(_, bundle) {
        for (const name of Object.keys(bundle)) if (/\/amble-.*\.wasm$/.test(name)) delete bundle[name];
      },
    },
  ],
  assetsInclude: ['**/*.glbz'],
  define: { DOWNLOAD_SIZES: JSON.stringify(Object.fromEntries(sizes)) },
  server: { fs: { allow: ['..', '../../tool/render/shaders'] } },
  build: {
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
    reportCompressedSize: false,
    license: { fileName: 'licenses.md' },
  },
});
