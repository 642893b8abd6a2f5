// `npm run bench [-- SCENARIO...]` measures the bot against its speed targets.
// docs/development/performance.md has the method.

import { arena } from './speed/arena.ts';
import { erasing } from './speed/erasing.ts';
import { greedy } from './speed/greedy.ts';
import { home, narrow } from './speed/home-line.ts';
import { crediting, leaderboard } from './speed/leaderboard.ts';
import { memory, soak } from './speed/memory.ts';
import { night } from './speed/night.ts';
import { overload } from './speed/overload.ts';
import { peer, pictures, quick, text } from './speed/presses.ts';
import { largeExport, rebuild } from './speed/privacy.ts';
import { raids } from './speed/raids.ts';
import { recording } from './speed/recording.ts';
import { describeMachine, printHeading, tally, watchForTheft } from './speed/report.ts';
import { servers } from './speed/servers.ts';
import { sizes } from './speed/sizes.ts';
import { disk } from './speed/slow-disk.ts';
import { stored } from './speed/stored.ts';
import { waiting } from './speed/waiting.ts';
import { watch } from './speed/watch.ts';

const usual = {
  peer,
  text,
  sizes,
  pictures,
  overload,
  home,
  narrow,
  quick,
  raids,
  disk,
  greedy,
  erasing,
  rebuild,
  export: largeExport,
  stored,
  waiting,
  leaderboard,
  recording,
  memory,
  servers,
};
const scenarios = new Map(Object.entries({ ...usual, night, watch, arena, crediting, soak }));

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !scenarios.has(name));
if (unknown !== undefined) {
  console.error(`There is no scenario called ${unknown}. Choose from: ${[...scenarios.keys()].join(', ')}.`);
  process.exit(2);
}

// Exit handlers stop the bots and remove the scratch folder, and a signal alone would skip them.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130));

console.log(describeMachine());
for (const name of asked.length > 0 ? asked : Object.keys(usual)) {
  printHeading(name);
  const printTheft = watchForTheft();
  await scenarios.get(name)?.();
  printTheft();
}
console.log(`\n${tally.met} met and ${tally.missed} missed, in ${Math.round(process.uptime())} s.`);
process.exit(tally.missed > 0 ? 1 : 0);
