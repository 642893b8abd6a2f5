// Loaded into the bot's process. Each SIGUSR2 steps its wall clock: an hour back, then forward again.
const trueNow = Date.now;
let stepMs = 0;
Date.now = () => trueNow() + stepMs;
process.on('SIGUSR2', () => {
  stepMs = stepMs === 0 ? -3_600_000 : 0;
});
