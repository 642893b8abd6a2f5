// Compiles src/ into dist/, and bundles the pages of the playground, the watch server and the arena.
import './node-version.mjs';
import { execFileSync } from 'node:child_process';
import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import './catalogue-types.mjs';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
rmSync('dist', { recursive: true, force: true });
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc'], { stdio: 'inherit' });
const browserCanvas = {
  name: "the games' drawing code draws on the browser's canvas",
  setup: (bundler) =>
    bundler.onResolve({ filter: /\/canvas\.ts$/ }, () => ({ path: resolve('src/watch/page/canvas.ts') })),
};
for (const folder of ['playground/page', 'watch/page', 'arena/page']) {
  await build({
    entryPoints: ['index.html', 'main.tsx', 'style.css'].map((name) => `src/${folder}/${name}`),
    outdir: `dist/${folder}`,
    bundle: true,
    minify: true,
    // A page that is opened from disk may not load a module.
    format: folder === 'arena/page' ? 'iife' : 'esm',
    target: ['chrome111', 'firefox115', 'safari16.4'],
    loader: { '.html': 'copy' },
    external: ['*.woff2'],
    plugins: [browserCanvas],
  });
}
chmodSync('dist/cli.js', 0o755);
writeFileSync('dist/.built', '');
