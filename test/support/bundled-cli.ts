// Joins the built `goldhall` command into a few files for the length of a run. Finding and reading its hundreds of
// modules is most of what a short subcommand costs, and the tests run dozens of those.
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';

const DIST = fileURLToPath(new URL('../../dist', import.meta.url));
/** Inside node_modules, so that the packages left out of the bundle are found. */
const CACHE = fileURLToPath(new URL('../../node_modules/.cache', import.meta.url));

/** Our modules find catalogues, maps and fonts by their own address, so each keeps the one that it has in dist/. */
function withOwnAddress({ path }) {
  if (!path.startsWith(DIST + sep)) return undefined;
  return { contents: readFileSync(path, 'utf8').replaceAll('import.meta.url', JSON.stringify(pathToFileURL(path))) };
}

export async function setup(project) {
  mkdirSync(CACHE, { recursive: true });
  const outdir = mkdtempSync(join(CACHE, 'goldhall-cli-'));
  await build({
    entryPoints: [join(DIST, 'cli.js')],
    outdir,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    // These need their own file names, or are optional and not installed.
    external: ['better-sqlite3', 'pino', 'write-file-atomic', 'zlib-sync', 'bufferutil', 'utf-8-validate'],
    banner: {
      js: "import { createRequire as requireAt } from 'node:module'; const require = requireAt(import.meta.url);",
    },
    plugins: [{ name: 'own-address', setup: (bundler) => bundler.onLoad({ filter: /\.js$/ }, withOwnAddress) }],
  });
  project.provide('bundledCli', join(outdir, 'cli.mjs'));
  return () => rmSync(outdir, { recursive: true, force: true });
}
