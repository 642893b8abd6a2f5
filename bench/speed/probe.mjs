// Loaded into each measured process. It answers the benchmark's messages with the process's own accounts.
import { monitorEventLoopDelay } from 'node:perf_hooks';

const delays = monitorEventLoopDelay({ resolution: 5 });
delays.enable();
let peakBytes = 0;

function sample() {
  const bytes = process.memoryUsage.rss();
  peakBytes = Math.max(peakBytes, bytes);
  return bytes;
}

setInterval(sample, 100).unref();
process.on('disconnect', () => process.exit(1));
process.on('message', (asked) => {
  if (asked === 'heap') {
    globalThis.gc();
    const { heapUsed, external } = process.memoryUsage();
    process.send(heapUsed + external);
    return;
  }
  const { user, system } = process.cpuUsage();
  process.send({
    cpuMs: (user + system) / 1000,
    residentMb: sample() / 1e6,
    peakMb: peakBytes / 1e6,
    longestBlockMs: delays.max / 1e6,
  });
  peakBytes = 0;
  delays.reset();
});
