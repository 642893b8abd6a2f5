// Plays every game against the built bot while killing it and breaking Discord, then checks what players saw against
// what is stored. The seed fixes the choices of players and faults; timing and the bot's dice still vary.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { seededRandom } from '../src/games/random.ts';
import { startStandIn } from '../src/playground/stand-in.ts';
import { CHECKS, type Check, Run } from './chaos/run.ts';
import { below, buildWorld } from './chaos/world.ts';

const FULL = { kills: 100, interactions: 50_000 };
const SHORT = { kills: 5, interactions: 4000 };
const KILLS_PER_LULL = 25;
const KILLS_PER_LINE = 5;
const REASONS_SHOWN = 5;

function wholeNumber(max: number): (text: string) => number {
  return (text) => {
    if (/^[1-9]\d*$/.test(text) && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from 1 to ${max}.`);
  };
}

const flags = new Command('npm run chaos --')
  .option('--seed <number>', 'for players and faults', wholeNumber(2 ** 31), 1)
  // Past 500 logins in a day the bot spaces them out.
  .option('--kills <number>', `how often the bot is killed in play (default: ${FULL.kills})`, wholeNumber(400))
  .option('--interactions <number>', `how many are answered (default: ${FULL.interactions})`, wholeNumber(200_000))
  .option('--short', `${SHORT.kills} kills and ${SHORT.interactions} interactions, and no night of a hundred`)
  .parse()
  .opts<{ seed: number; kills?: number; interactions?: number; short?: boolean }>();
const { seed, kills, interactions } = { ...(flags.short ? SHORT : FULL), ...flags };

const startedAt = Date.now();
const seconds = (): number => Math.round((Date.now() - startedAt) / 1000);
const listed = (counts: Map<string, number>): string => [...counts].map(([name, n]) => `${name} ${n}`).join(', ');

async function playThrough(run: Run): Promise<void> {
  const random = seededRandom(seed + 1);
  const killPoints = Array.from({ length: kills - 1 }, () => below(random, interactions)).sort((a, b) => a - b);
  for (const [index, answered] of [...killPoints, interactions].entries()) {
    await run.live(answered);
    const done = index + 1;
    if (done === kills) await run.playOvertime();
    if (done % KILLS_PER_LULL === 0 || done === kills) await run.lull();
    if (done % KILLS_PER_LINE !== 0) continue;
    const failing = [...run.failures].map(([check, [reason]]) => `; ${check}: ${reason}`).join('');
    console.log(`${seconds()} s: ${done} kills, ${run.witness.counts.answered} interactions answered${failing}`);
  }
  await run.finish();
  // On a fast machine a shorter run is over before any monster is due to wake.
  if (interactions >= FULL.interactions && run.figures.monstersWoken === 0) run.fail('coverage', ['no monster woke']);
}

function report({ figures, witness, mischief, failures }: Run): void {
  const { sent, answered, frames } = witness.counts;
  console.log(`Seed ${seed}, ${seconds()} s: ${figures.kills} kills, ${sent} interactions, ${answered} answered`);
  console.log(`Faults: ${listed(mischief.counts)}`);
  console.log(`Games finished: ${listed(figures.finished)}; raiders caught: ${figures.catches}`);
  console.log(
    `Checked: ${frames} frames, ${figures.movesCounted} moves, ${figures.boardsJudged} boards, ${figures.deadlinesJudged} deadlines, ${figures.refusals} permanent errors`,
  );
  for (const [check, rule] of Object.entries(CHECKS)) {
    const reasons = failures.get(check as Check) ?? [];
    console.log(reasons.length === 0 ? `pass  ${rule}` : `FAIL  ${rule} (${reasons.length})`);
    for (const reason of reasons.slice(0, REASONS_SHOWN)) console.log(`        ${reason}`);
  }
}

const folder = mkdtempSync(join(tmpdir(), 'goldhall-chaos-'));
const discord = await startStandIn();
const run = new Run(buildWorld(discord, seededRandom(seed), !flags.short), join(folder, 'goldhall.sqlite'));
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
try {
  await playThrough(run);
} catch (error) {
  // A check that was cut short has not passed.
  for (const check of Object.keys(CHECKS)) run.fail(check as Check, [`The run broke off: ${error}`]);
}
await run.bot.kill();
await discord.close();
report(run);
const failed = run.failures.size;
if (failed === 0) rmSync(folder, { recursive: true });
else console.log(`The database is kept in ${folder}`);
console.log(`chaos: ${Object.keys(CHECKS).length - failed} passed, ${failed} failed`);
process.exit(failed === 0 ? 0 : 1);
