// A scheduled night of three rounds for a hundred, amid chat, with lag, on a home line. It runs in real time.

import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { CROWD_SEATS } from '../../src/games/crowd.ts';
import type { Night } from '../../src/games/night/rules/state.ts';
import { Crowd } from '../../src/playground/crowd/crowd.ts';
import { CROWD_NAMES } from '../../src/playground/demo-server.ts';
import type { Outcome } from '../../src/playground/stand-in.ts';
import { discordsLag } from '../../src/playground/tabs.ts';
import { inArena } from './arena.ts';
import { percent, percentile, printFigure, printTarget } from './report.ts';

const MINUTE_MS = 60_000;
const ROUNDS = 3;
const LONGEST_MS = 15 * MINUTE_MS;
const MOST_MB = 512;
const LEAST_LOBBY_MS = 40_000;
/** Unlike the other scenarios, people here read the channel. */
const HISTORY = 50;

/** The night, once it has ended. */
function endedNight(databasePath: string): Night | undefined {
  const db = new Sqlite(databasePath, { readonly: true });
  const sql = "SELECT state FROM sessions WHERE game = 'night' AND ended_at IS NOT NULL";
  const state = db.prepare<[], string>(sql).pluck().get();
  db.close();
  return state === undefined ? undefined : JSON.parse(state);
}

export function night(): Promise<void> {
  return inArena({ bot: 'goldhall' }, async ({ discord, databasePath, newChannel, usage }) => {
    Object.assign(discord.settings, { historyLimit: HISTORY, lag: discordsLag, uplink: { megabitsASecond: 10 } });
    const { guild, channel } = newChannel();
    const members = ['Maeve', ...CROWD_NAMES].map((name) => discord.addMember(guild, { name }));
    const startsAt = Math.ceil((Date.now() + LEAST_LOBBY_MS) / MINUTE_MS) * MINUTE_MS;
    const [day = '', time = ''] = new Date(startsAt).toISOString().slice(0, 16).split('T');
    const owner = discord.addMember(guild, { name: 'Owner', moderator: true });
    await discord.run(owner, channel, 'night schedule', { day, time, rounds: ROUNDS, teams: 4 });

    const waits: number[] = [];
    let unanswered = 0;
    async function press(...args: Parameters<typeof discord.press>): Promise<Outcome> {
      const pressedAt = performance.now();
      const outcome = await discord.press(...args);
      waits.push(performance.now() - pressedAt);
      unanswered += Number(!outcome.answered);
      return outcome;
    }
    const frames = { all: 0, pictures: 0 };
    discord.onMessage(({ kind, message }) => {
      frames.all += Number(kind !== 'delete' && message.embeds.length > 0);
      frames.pictures += Number(kind !== 'delete' && message.files.length > 0);
    });
    const crowd = new Crowd({ ...discord, press }, members, 1);
    crowd.callTo(channel.id);
    crowd.setChat(channel.id, true);
    const stop = crowd.keepPlaying();
    while (!endedNight(databasePath) && Date.now() < startsAt + LONGEST_MS) await sleep(1000);
    const tookMs = Date.now() - startsAt;
    stop();
    await sleep(3000);

    const ended = endedNight(databasePath);
    const rounds = ended?.rounds.map(({ gameId, scores }) => ({ gameId, placed: scores?.length ?? 0 })) ?? [];
    const isWhole = rounds.length === ROUNDS && rounds.every(({ placed }) => placed === CROWD_SEATS);
    printTarget(
      `${CROWD_SEATS} play ${ROUNDS} rounds within 15 minutes`,
      `${(tookMs / MINUTE_MS).toFixed(1)} minutes; placed: ${rounds.map(({ gameId, placed }) => `${gameId} ${placed}`).join(', ')}`,
      isWhole && tookMs <= LONGEST_MS,
    );
    const [median, p99] = [50, 99].map((rank) => percentile(waits, rank).toFixed(0));
    printTarget(
      'no press late',
      `${unanswered} of ${waits.length}; with lag, median ${median} ms and p99 ${p99} ms`,
      unanswered === 0,
    );
    const broken = discord.violations;
    const limited = broken.filter(({ kind }) => kind === 'rate-limited').length;
    printTarget('no 429', `${limited}, and ${broken.length - limited} late or refused`, broken.length === 0);
    for (const { kind, detail } of broken.slice(0, 5)) printFigure(kind, detail);
    const { peakMb } = await usage();
    printTarget(`under ${MOST_MB} MB`, `${peakMb.toFixed(0)} MB at most`, peakMb < MOST_MB);
    printFigure('frames', `${frames.all}, ${percent(frames.pictures / frames.all)} with a picture`);
  });
}
