// Compiles src/ into dist/, and bundles the playground's page and the watch page.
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
for (const folder of ['playground/page', 'watch/page']) {
  await build({
    entryPoints: ['index.html', 'main.tsx', 'style.css'].map((name) => `src/${folder}/${name}`),
    outdir: `dist/${folder}`,
    bundle: true,
    minify: true,
    format: 'esm',
    target: ['chrome111', 'firefox115', 'safari16.4'],
    loader: { '.html': 'copy' },
    external: ['*.woff2'],
    plugins: [browserCanvas],
  });
}
chmodSync('dist/cli.js', 0o755);
writeFileSync('dist/.built', '');
