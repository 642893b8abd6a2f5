#!/usr/bin/env node
// The `goldhall` command. An old Node.js must be able to read this file, so the rest is loaded only after the check.
const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);

if ((major === 20 && minor >= 15) || (major === 22 && minor >= 2) || major > 22) {
  const args = process.argv.length > 2 ? undefined : ['help'];
  void import('./cli/program.ts').then(({ runGoldhall }) => runGoldhall({}, args));
} else {
  console.error(`Goldhall needs Node.js 22.2 or later, or 20 from 20.15 on. This is ${process.versions.node}.`);
  process.exitCode = 1;
}
