// What one person's request costs everyone else: the rebuild that follows a deletion, and a very large export.
import { execFile } from 'node:child_process';
import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { openDatabase } from '../../src/db/open.ts';
import { createStore, type Store } from '../../src/db/store.ts';
import { games } from '../../src/games/list.ts';
import type { Guild, Message, Outcome, StandIn } from '../../src/playground/stand-in.ts';
import { measureAfresh, printBlock } from './blocks.ts';
import { PERSON, storeResults } from './erasing.ts';
import { percentile, printFigure, printTarget } from './report.ts';
import { inRig, type Rig } from './rig.ts';
import { goldhallProgram } from './scratch.ts';

const RESULTS_A_MB = 3000;
const EXPORTED = 200_000;
const EXPORT_PATIENCE_MS = 120_000;

function fill(databasePath: string, work: (store: Store) => void): void {
  const store = createStore(openDatabase(databasePath, games));
  store.db.pragma('cache_size = -500000');
  store.transaction(() => work(store));
  store.db.close();
}

/** People in other servers each make one guess, on a fixed timetable, until the work is done. */
async function guessDuring(
  rig: Rig,
  aSecond: number,
  work: Promise<unknown>,
): Promise<{ failed: number; figure: string }> {
  const guesses: Promise<Outcome>[] = [];
  const timer = setInterval(() => {
    const { guild, channel } = rig.newChannel();
    rig.discord.denyBot(channel, ['AttachFiles']);
    guesses.push(
      rig.discord.run(rig.discord.addMember(guild, { name: 'Ann' }), channel, 'gold guess', { x: 1, y: 1, z: 1 }),
    );
  }, 1000 / aSecond);
  await work.finally(() => clearInterval(timer));
  const outcomes = await Promise.all(guesses);
  const waits = outcomes
    .filter(({ answered, message }) => answered && message?.embeds.length)
    .map((it) => it.latencyMs);
  const failed = outcomes.length - waits.length;
  return {
    failed,
    figure: `${failed} of ${outcomes.length} late or refused, longest wait ${percentile(waits, 100).toFixed(0)} ms`,
  };
}

export async function rebuild(): Promise<void> {
  for (const megabytes of [40, 400]) {
    const count = megabytes * RESULTS_A_MB;
    const prepare = (discord: StandIn, path: string): void =>
      fill(path, (store) => storeResults(store, discord.addGuild().id, count, count / 20, 0));
    await inRig({ bot: 'goldhall', prepare }, async (rig) => {
      const { databasePath } = rig;
      const what = `rebuilding ${(statSync(databasePath).size / 1e6).toFixed(0)} MB, under 20 guesses a second`;
      const where = { cwd: dirname(databasePath), env: { DATABASE_PATH: databasePath } };
      await measureAfresh(rig);
      const forgetting = promisify(execFile)(process.execPath, [goldhallProgram(), 'forget', PERSON.id], where);
      const { failed, figure } = await guessDuring(
        rig,
        20,
        forgetting.then(() => sleep(2000)),
      );
      const { longestBlockMs, peakMb } = await rig.usage();
      const all = `${figure}, held up for ${longestBlockMs.toFixed(0)} ms, ${peakMb.toFixed(0)} MB`;
      if (megabytes === 40) printTarget(`${what}: none late`, all, failed === 0);
      else printFigure(what, all);
    });
  }
}

export function largeExport(): Promise<void> {
  let home: Guild;
  function prepare(discord: StandIn, path: string): void {
    home = discord.addGuild();
    fill(path, (store) => {
      storeResults(store, home.id, EXPORTED, 1, 0);
      // Rows that are all alike would compress better than a real history.
      store.db.exec(`UPDATE results SET day = 20000 + id / 100, points = abs(random() % 3),
        session_id = id * 40 + abs(random() % 40), facts = json_set(facts, '$.triesUsed', 1 + abs(random() % 20))`);
    });
  }
  return inRig({ bot: 'goldhall', prepare }, async (rig) => {
    const { discord } = rig;
    const member = discord.addMember(home, PERSON);
    const channel = discord.addChannel(home);
    const { message: page = '' } = await discord.run(member, channel, 'privacy');
    // The hunt's code is loaded before the measure begins.
    await guessDuring(rig, 2, sleep(2000));
    discord.settings.uplink = { megabitsASecond: 1, roundTripMs: 100 };
    discord.settings.historyLimit = 1000;
    await measureAfresh(rig);
    const beganAt = performance.now();
    const pressing = setInterval(() => void discord.press(member, page, 'Export'), 500);
    const arrived = new Promise<Message | undefined>((resolve) => {
      discord.onMessage(({ message }) => message.privateTo && message.files.length > 0 && resolve(message));
      setTimeout(resolve, EXPORT_PATIENCE_MS).unref();
    }).finally(() => clearInterval(pressing));
    const { failed, figure } = await guessDuring(rig, 2, arrived);
    const usage = await rig.usage();
    const bytes = (await arrived)?.files[0]?.bytes;
    const took = `${((bytes?.length ?? 0) / 1e6).toFixed(1)} MB in ${((performance.now() - beganAt) / 1000).toFixed(0)} s`;
    const isWhole = bytes !== undefined && JSON.parse(gunzipSync(bytes).toString()).results.length === EXPORTED;
    printTarget(`an export of ${EXPORTED.toLocaleString('en')} results arrives whole over 1 Mbit/s`, took, isWhole);
    printTarget('with Export pressed twice a second, no command elsewhere is late', figure, failed === 0);
    printBlock('the export', usage, 100);
  });
}
