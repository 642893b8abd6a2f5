// Many raids at once. What the boards showed is compared afterwards with every state that the bot saved.

import Sqlite from 'better-sqlite3';
import { openDatabase } from '../../src/db/open.ts';
import { pictureOf } from '../../src/games/dungeon/picture/picture.ts';
import { inside, phaseOf } from '../../src/games/dungeon/rules/queries.ts';
import { knownRaid } from '../../src/games/dungeon/rules/sight.ts';
import { SKILLS } from '../../src/games/dungeon/rules/skills.ts';
import type { Raid } from '../../src/games/dungeon/rules/state.ts';
import { games } from '../../src/games/list.ts';
import { seededRandom } from '../../src/games/random.ts';
import { english } from '../../src/language/catalogues.ts';
import type { StandIn } from '../../src/playground/stand-in.ts';
import { sleepUntil } from './load.ts';
import { BOTS_A_RAID, openRaids } from './raid-table.ts';
import { percent, percentile, printFigure, printTarget } from './report.ts';
import { inRig } from './rig.ts';

const RAIDS = 200;
const WARM_UP_SECONDS = 5;
const SECONDS = 25;
const STALE_LIMIT_MS = 3000;
const LEAST_PACE = 0.97;

interface Save {
  at: number;
  raid: Raid;
  /** The map in words, as a frame with a picture has it and as one without does. */
  alt: string;
  text: string;
}

interface Frame {
  at: number;
  alt: string | undefined;
  description: string;
}

function append<Item>(lists: Map<string, Item[]>, key: string, item: Item): void {
  lists.set(key, lists.get(key) ?? []);
  lists.get(key)?.push(item);
}

/** The extra write is at the bot's own cost. */
function keepHistory(_discord: StandIn, databasePath: string): void {
  const db = openDatabase(databasePath, games);
  db.exec(`CREATE TABLE history (channel_id TEXT, at REAL, state TEXT);
    CREATE TRIGGER keep_history AFTER UPDATE OF state ON sessions BEGIN
      INSERT INTO history VALUES (new.channel_id, unixepoch('subsec') * 1000, new.state);
    END`);
  db.close();
}

function readHistory(databasePath: string): Map<string, Save[]> {
  const db = new Sqlite(databasePath, { readonly: true });
  const rows = db.prepare<[], { channel_id: string; at: number; state: string }>(
    'SELECT * FROM history ORDER BY rowid',
  );
  const saves = new Map<string, Save[]>();
  for (const { channel_id, at, state } of rows.iterate()) {
    const raid: Raid = JSON.parse(state);
    const { alt, text } = pictureOf(knownRaid(raid), english);
    append(saves, channel_id, { at, raid, alt, text: text() });
  }
  db.close();
  return saves;
}

/** For each frame, how long it stayed up after the first save that it does not show. */
function staleness(frames: Frame[], saves: Save[], from: number, until: number): number[] {
  return frames.flatMap((frame, index) => {
    const replacedAt = Math.min(frames[index + 1]?.at ?? until, until);
    if (replacedAt < from || frame.at > until) return [];
    const isShown = ({ alt, text, raid }: Save): boolean =>
      frame.alt === undefined
        ? text
          ? frame.description.endsWith(text)
          : phaseOf(raid) === 'lobby'
        : frame.alt === alt;
    const shown = saves.findLastIndex((save) => save.at <= frame.at + 1 && isShown(save));
    if (shown < 0) throw new Error('A board showed a state that had not been saved');
    const missed = saves.slice(shown + 1).find((save) => !isShown(save));
    return Math.max(0, replacedAt - (missed?.at ?? Infinity));
  });
}

/** The steps that bots took, as a share of those that their level allows in the time. */
function pace(histories: Save[][], from: number, until: number): number {
  const [leastMs, mostMs] = SKILLS.normal.delayMs;
  let steps = 0;
  let botMs = 0;
  for (const saves of histories) {
    for (const [index, { at, raid }] of saves.entries()) {
      const next = saves[index + 1];
      if (at < from || at > until || phaseOf(raid) !== 'raid') continue;
      for (const { bot, seat } of inside(raid).filter((raider) => raider.bot)) {
        botMs += (next?.at ?? until) - at;
        if (next && next.raid.seats.find((raider) => raider.seat === seat)?.bot?.dueAt !== bot?.dueAt) steps += 1;
      }
    }
  }
  return steps / (botMs / ((leastMs + mostMs) / 2));
}

export async function raids(): Promise<void> {
  const frames = new Map<string, Frame[]>();
  const run = await inRig({ bot: 'goldhall', prepare: keepHistory }, async (rig) => {
    const { discord, databasePath } = rig;
    discord.onMessage(({ kind, message: { channelId, privateTo, files, embeds } }) => {
      const frame = {
        at: Date.now(),
        alt: files[0]?.description ?? undefined,
        description: embeds[0]?.description ?? '',
      };
      if (kind !== 'delete' && !privateTo) append(frames, channelId, frame);
    });
    const play = await openRaids(rig, RAIDS, seededRandom(1));
    const from = Date.now() + WARM_UP_SECONDS * 1000;
    const usageAfter = (seconds: number) => sleepUntil(performance.now() + seconds * 1000).then(rig.usage);
    const total = WARM_UP_SECONDS + SECONDS;
    const [before, after] = await Promise.all([usageAfter(WARM_UP_SECONDS), usageAfter(total), play(total)]);
    return { databasePath, from, cpuMs: after.cpuMs - before.cpuMs, peakMb: after.peakMb, broken: discord.violations };
  });

  const { from, broken } = run;
  const until = from + SECONDS * 1000;
  const saves = readHistory(run.databasePath);
  const paceShare = pace([...saves.values()], from, until);
  const target = `${RAIDS} raids with ${BOTS_A_RAID} bots each keep their pace`;
  printTarget(target, `${percent(paceShare)} of the nominal steps`, paceShare >= LEAST_PACE);

  const ages = [...frames].flatMap(([channelId, shown]) => staleness(shown, saves.get(channelId) ?? [], from, until));
  const [median, worst] = [percentile(ages, 50), percentile(ages, 100)];
  printTarget(
    'boards at most 3 s stale',
    `median ${median.toFixed(0)} ms, worst ${worst.toFixed(0)} ms`,
    worst <= STALE_LIMIT_MS,
  );
  const limited = broken.filter(({ kind }) => kind === 'rate-limited').length;
  printTarget('no 429', `${limited}, and ${broken.length - limited} late or refused`, broken.length === 0);

  const drawn = [...frames.values()].flat().filter(({ at }) => at >= from && at < until);
  const pictureShare = drawn.filter(({ alt }) => alt !== undefined).length / drawn.length;
  const cost = `${percent(run.cpuMs / (SECONDS * 1000))} of a core, ${run.peakMb.toFixed(0)} MB`;
  printFigure(
    'frames',
    `${(drawn.length / SECONDS).toFixed(0)} a second, ${percent(pictureShare)} with a picture, ${cost}`,
  );
}
