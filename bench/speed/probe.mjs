// Loaded into each measured process. It answers the benchmark's messages with the process's own accounts.
let peakBytes = 0;

function sample() {
  const bytes = process.memoryUsage.rss();
  peakBytes = Math.max(peakBytes, bytes);
  return bytes;
}

setInterval(sample, 100).unref();
process.on('disconnect', () => process.exit(1));
process.on('message', () => {
  const { user, system } = process.cpuUsage();
  process.send({ cpuMs: (user + system) / 1000, residentMb: sample() / 1e6, peakMb: peakBytes / 1e6 });
  peakBytes = 0;
});
