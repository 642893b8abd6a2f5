// Leaderboards and profiles of one very large server, timed from the command or press to its answer.
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { readMeta } from '../../src/db/meta.ts';
import { openDatabase } from '../../src/db/open.ts';
import type { LeaderboardKey, Standing } from '../../src/db/standings.ts';
import { createStore, type Store } from '../../src/db/store.ts';
import { commandId } from '../../src/discord/messages/custom-id.ts';
import { CURRENT_PERIODS, type CurrentPeriod, leaderboardKey } from '../../src/features/rankings/periods.ts';
import { addToStandings } from '../../src/features/rankings/standings.ts';
import { dayOf } from '../../src/games/calendar.ts';
import { chutes } from '../../src/games/chutes/game.ts';
import { gold } from '../../src/games/gold/game.ts';
import { games } from '../../src/games/list.ts';
import { seededRandom } from '../../src/games/random.ts';
import type { Guild, Outcome, StandIn } from '../../src/playground/stand-in.ts';
import { percentile, printFigure, printTarget } from './report.ts';
import { inRig } from './rig.ts';

const RESULTS = 1_000_000;
const PLAYERS = 50_000;
const LIMIT_MS = 50;
const FIRST_ID = 10n ** 17n;

const playerId = (index: number): string => String(FIRST_ID + BigInt(index));

/** Standings are folded by the referee's own code, but in memory and written once, which is several times quicker. */
function storeResults(store: Store, scope: string, periods: readonly CurrentPeriod[]): void {
  const folded = new Map<string, [LeaderboardKey, Standing]>();
  const nameOf = (key: LeaderboardKey, userId: string): string => `${userId} ${key.leaderboard} ${key.period}`;
  const standings: Store['standings'] = {
    ...store.standings,
    get: (key, userId) => folded.get(nameOf(key, userId))?.[1],
    put: (key, standing) => void folded.set(nameOf(key, standing.userId), [key, standing]),
  };
  const inMemory = { ...store, standings };
  const random = seededRandom(1);
  const today = dayOf(Date.now());
  let sessionId = 0;

  store.servers.register(scope);
  for (let player = 0; player < PLAYERS; player++) {
    const id = playerId(player);
    store.players.remember(scope, { id, name: `Player ${player}` });
    for (let played = 0; played < RESULTS / PLAYERS; played++) {
      const game = played % 2 === 0 ? gold : chutes;
      const result = store.results.insert(
        {
          ...{ sessionId: ++sessionId, scope, gameId: game.id, playerId: id, day: today },
          ending: random.pick(['won', 'lost'] as const),
          ...{ ranked: true, peopleBeaten: game === chutes ? random.int(0, 3) : 0 },
          facts:
            game === gold
              ? { difficulty: 'classic', triesUsed: random.int(4, 20), isOwn: true }
              : { board: 'quick', token: 'fox', spins: random.int(6, 30), ladders: 1, chutes: 1 },
        },
        random.int(0, 20),
      );
      addToStandings(inMemory, game, result, periods);
    }
    for (const [key, standing] of folded.values()) store.standings.put(key, standing);
    folded.clear();
  }
}

export async function leaderboard(): Promise<void> {
  let guild: Guild;
  let lastId = '';
  function prepare(discord: StandIn, databasePath: string): void {
    guild = discord.addGuild();
    const store = createStore(openDatabase(databasePath, games));
    store.db.pragma('cache_size = -500000');
    store.transaction(() => storeResults(store, guild.id, CURRENT_PERIODS));
    lastId = store.standings.page(leaderboardKey(guild.id, 'overall', 'all', 0), PLAYERS - 1, 1)[0]?.userId ?? '';
    store.db.close();
  }

  await inRig({ bot: 'goldhall', prepare }, async ({ discord, readyMs }) => {
    const channel = discord.addChannel(guild);
    // A rank is a count of everyone ahead, so it is dearest for whoever is last.
    const last = discord.addMember(guild, { id: lastId, name: 'Last' });
    const times: number[] = [];
    async function timed(ask: () => Promise<Outcome>, shows: RegExp): Promise<Outcome> {
      const askedAt = performance.now();
      const outcome = await ask();
      times.push(performance.now() - askedAt);
      if (!shows.test(JSON.stringify(outcome.message?.embeds))) throw new Error(`A leaderboard lacks ${shows}`);
      return outcome;
    }

    // The process's first answer of any kind pays for compiling the way there.
    await discord.run(last, channel, 'help');
    await discord.run(last, channel, 'profile');
    for (let round = 0; round < 5; round++) {
      await timed(() => discord.run(last, channel, 'profile'), /Badges: /);
      for (const game of ['overall', gold.id, chutes.id]) {
        for (const period of ['week', 'month', 'all']) {
          const { message } = await timed(
            () => discord.run(last, channel, 'leaderboard', { game, period }),
            /is \*\*#\d+/,
          );
          const deepPage = commandId('leaderboard', ['page', game, period, String(PLAYERS / 10 - 100)]);
          await timed(() => discord.press(last, message?.id ?? '', deepPage, { unchecked: true }), /`#\d{4,}`/);
        }
      }
    }
    const [median, worst] = [percentile(times, 50), percentile(times, 100)];
    printTarget(
      `a million results of ${PLAYERS.toLocaleString('en')} players in one server, a leaderboard or a profile in under ${LIMIT_MS} ms`,
      `median ${median.toFixed(1)} ms, worst of ${times.length} ${worst.toFixed(1)} ms`,
      worst < LIMIT_MS,
    );
    printFigure('ready', `${(readyMs / 1000).toFixed(2)} s`);
  });
}

const GUESS_EVERY_MS = 50;
const GUESSERS = 20;

/** The database is as an upgrade leaves it: with no badges or monthly standings yet. */
export async function crediting(): Promise<void> {
  let [guild, path] = [undefined as unknown as Guild, ''];
  function prepare(discord: StandIn, databasePath: string): void {
    [guild, path] = [discord.addGuild(), databasePath];
    const store = createStore(openDatabase(databasePath, games));
    store.db.pragma('cache_size = -500000');
    store.transaction(() => storeResults(store, guild.id, ['today', 'week', 'all']));
    store.results.setCreditedUpTo(0);
    store.db.close();
  }

  await inRig({ bot: 'goldhall', prepare }, async ({ discord }) => {
    const guessers = Array.from({ length: GUESSERS }, (_, index) => ({
      member: discord.addMember(guild, { name: `Guesser ${index}` }),
      channel: discord.addChannel(guild),
    }));
    const [random, reader, startedAt] = [seededRandom(1), new Sqlite(path, { readonly: true }), performance.now()];
    const guesses: Promise<Outcome>[] = [];
    while (readMeta(reader, 'credited_up_to') !== undefined) {
      const { member, channel } = guessers[guesses.length % GUESSERS] ?? {};
      const [x, y, z] = [0, 0, 0].map(() => random.int(0, 99));
      if (member && channel) guesses.push(discord.run(member, channel, 'gold guess', { x, y, z }));
      await sleep(GUESS_EVERY_MS);
    }
    reader.close();
    const seconds = (performance.now() - startedAt) / 1000;
    const outcomes = await Promise.all(guesses);
    const late = outcomes.filter(({ answered }) => !answered).length;
    const waits = outcomes.map(({ latencyMs }) => latencyMs);
    printTarget(
      'crediting a million past results, under 20 guesses a second: none late',
      `${late} of ${outcomes.length} late, median ${percentile(waits, 50)} ms, longest ${percentile(waits, 100)} ms; done in ${seconds.toFixed(0)} s`,
      late === 0 && outcomes.length > 0,
    );
  });
}
