import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

// Generous, because some tests start real processes on a busy machine. No test measures speed.
const timeouts = { testTimeout: 120_000, hookTimeout: 60_000, expect: { poll: { timeout: 15_000, interval: 20 } } };

// With a worker on every core, V8's background threads compete with the tests, so these give them less to do: fewer
// garbage collections, on one thread, and cheaper optimisation, as most code does not run long enough to repay inlining.
const V8_FLAGS = [
  '--min-semi-space-size=32',
  '--max-semi-space-size=32',
  '--single-threaded-gc',
  '--no-turbo-inlining',
];

const inProject = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

// An import from src/ gets the built module, which Node.js runs by itself. Vitest would compile each file again, and
// turn every call between two of them into a slow lookup. The pages' code is built only as bundles, so it is left out.
const alias = [
  { find: /^(?:\.\.\/)+src\/(?!.*\/page\/)(.*)\.ts$/, replacement: inProject('dist/$1.js') },
  { find: /^goldhall$/, replacement: inProject('dist/index.js') },
];

export default defineConfig({
  test: {
    // A second run in the same process would not see a change to src/.
    watch: false,
    // Tests often wait on a socket or a process, so one more than the cores keeps them busy. The default is one fewer.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
    projects: [
      {
        resolve: { alias },
        test: {
          ...timeouts,
          name: 'core',
          include: ['test/**/*.test.ts'],
          exclude: ['test/{browser,package,real-time}/**'],
          isolate: false,
          server: { deps: { external: [/\/dist\/.*\.js$/] } },
          deps: { interopDefault: false },
          execArgv: V8_FLAGS,
          // Not for the other projects, which measure real waits or install programs.
          provide: { scratchInMemory: true },
          globalSetup: ['test/support/build.ts', 'test/support/bundled-cli.ts'],
          setupFiles: ['test/support/undo-mocks.ts'],
        },
      },
      // What has to wait on the machine's own clock. `npm run chaos` runs it.
      { test: { ...timeouts, name: 'real-time', include: ['test/real-time/**/*.test.ts'] } },
      { test: { ...timeouts, name: 'browser', include: ['test/browser/**/*.test.ts'] } },
      // Where no prebuilt SQLite module can be fetched, each install compiles one.
      { test: { ...timeouts, name: 'package', include: ['test/package/*.test.ts'], testTimeout: 1_200_000 } },
    ],
  },
});
