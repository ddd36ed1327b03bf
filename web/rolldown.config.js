// Two files, each whole, so that a page with no bundler needs only an import map.
import { existsSync } from 'node:fs';
import { defineConfig } from 'rolldown';

const output = { minify: { mangle: { keepNames: { class: true, function: false } } }, sourcemap: true };

export default defineConfig(
  [
    { input: 'src/index.ts', output: { ...output, file: 'dist/index.js' } },
    {
      input: 'src/three/index.ts',
      external: [/^three($|\/)/, '../index.js'],
      makeAbsoluteExternalsRelative: false,
      output: { ...output, file: 'dist/three.js', paths: { '../index.js': './index.js' } },
    },
  ].filter(({ input }) => existsSync(input)),
);
