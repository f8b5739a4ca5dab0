// The print-and-play page draws the game's own card faces, which the package does not export.
import { join } from 'node:path';
import { build } from 'esbuild';
import { ROOT, SITE } from '../paths.mjs';

await build({
  entryPoints: [join(ROOT, 'src/entries/print-restaurant/main.ts')],
  outdir: join(SITE, 'print-restaurant'),
  bundle: true,
  splitting: true,
  minify: true,
  format: 'esm',
  target: 'es2022',
});
