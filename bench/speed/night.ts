// A scheduled night of three rounds for a hundred, amid chat, with lag, on a home line. It runs in real time, and 200
// viewers of the watch page come and go.

import { get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { CROWD_SEATS } from '../../src/games/crowd.ts';
import type { Night } from '../../src/games/night/rules/state.ts';
import { Crowd } from '../../src/playground/crowd/crowd.ts';
import { CROWD_NAMES } from '../../src/playground/demo-server.ts';
import type { Outcome } from '../../src/playground/stand-in.ts';
import { discordsLag } from '../../src/playground/tabs.ts';
import { percent, percentile, printFigure, printTarget } from './report.ts';
import { inRig, type Rig } from './rig.ts';
import { WITH_WATCH_PAGE, watchLink } from './watch.ts';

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

const VIEWERS = 200;
/** Short, so that each part of the night is played both watched and not. Connecting so often adds to the cost. */
const SPELL_MS = 7000;
const MOST_SHARE_OF_A_CORE = 0.2;

/** Alternates spells with viewers and without, and gives the share of a core that they add, and the most memory used. */
async function comeAndGo(
  rig: Rig,
  link: string,
  isOver: () => boolean,
): Promise<{ share: number; peakMb: number; bytesASecond: number }> {
  const cpuMs = { watched: 0, alone: 0 };
  let [last, spells, bytes] = [await rig.usage(), 0, 0];
  let { peakMb } = last;
  async function spend(kind: keyof typeof cpuMs): Promise<void> {
    const usage = await sleep(SPELL_MS).then(rig.usage);
    cpuMs[kind] += usage.cpuMs - last.cpuMs;
    [last, peakMb] = [usage, Math.max(peakMb, usage.peakMb)];
  }
  const count = ({ length }: Buffer): void => {
    bytes += length;
  };
  for (; !isOver(); spells++) {
    const viewers = Array.from({ length: VIEWERS }, () =>
      get(`${link}/events`, (stream) => stream.on('data', count).on('error', () => {})),
    );
    await spend('watched');
    for (const viewer of viewers) viewer.destroy();
    await spend('alone');
  }
  const watchedMs = spells * SPELL_MS;
  return {
    share: (cpuMs.watched - cpuMs.alone) / watchedMs,
    peakMb,
    bytesASecond: (1000 * bytes) / watchedMs / VIEWERS,
  };
}

export function night(): Promise<void> {
  return inRig(WITH_WATCH_PAGE, async (rig) => {
    const { discord, databasePath, newChannel } = rig;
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
    const isOver = (): boolean => endedNight(databasePath) !== undefined || Date.now() >= startsAt + LONGEST_MS;
    const link = await sleep(5000).then(() => watchLink(rig, owner, channel));
    const { share, peakMb, bytesASecond } = await comeAndGo(rig, link, isOver);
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
    const cost = `${percent(share)} of a core, and ${(bytesASecond / 1000).toFixed(1)} kB a second each`;
    printTarget(
      `${VIEWERS} viewers cost under a fifth of a core`,
      cost,
      bytesASecond > 0 && share < MOST_SHARE_OF_A_CORE,
    );
    printTarget(`under ${MOST_MB} MB`, `${peakMb.toFixed(0)} MB at most`, peakMb < MOST_MB);
    printFigure('frames', `${frames.all}, ${percent(frames.pictures / frames.all)} with a picture`);
  });
}
