// Loaded into the arena. As it exits, it writes its own CPU time and its programs', and the heap that was in use.
import { readFileSync, writeFileSync } from 'node:fs';

const heapBytes = [];
if (globalThis.gc) {
  setInterval(() => {
    globalThis.gc();
    const { heapUsed, external } = process.memoryUsage();
    heapBytes.push(heapUsed + external);
  }, 2000).unref();
}

process.on('exit', () => {
  // Linux counts these in ticks: its own user and system time, and then those of the children that it has waited for.
  const [user, system, ...children] = readFileSync('/proc/self/stat', 'utf8')
    .split(') ')[1]
    .split(' ')
    .slice(11, 15)
    .map(Number);
  const ownShare = (user + system) / (user + system + children[0] + children[1]);
  writeFileSync(
    process.env.PROBE_FILE,
    JSON.stringify({ ownShare, heapBytes, peakMb: process.resourceUsage().maxRSS / 1000 }),
  );
});
