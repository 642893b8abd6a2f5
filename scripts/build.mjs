// Compiles src/ into dist/, and bundles the playground's page.
import './node-version.mjs';
import { execFileSync } from 'node:child_process';
import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import './catalogue-types.mjs';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
rmSync('dist', { recursive: true, force: true });
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc'], { stdio: 'inherit' });
buildSync({
  entryPoints: ['index.html', 'main.tsx', 'style.css'].map((name) => `src/playground/page/${name}`),
  outdir: 'dist/playground/page',
  bundle: true,
  minify: true,
  format: 'esm',
  target: ['chrome111', 'firefox115', 'safari16.4'],
  loader: { '.html': 'copy' },
  external: ['/fonts/*'],
});
chmodSync('dist/cli.js', 0o755);
writeFileSync('dist/.built', '');
