// Leaderboards of one very large server, timed from the command or press to its answer.
import { openDatabase } from '../../src/db/open.ts';
import type { LeaderboardKey, Standing } from '../../src/db/standings.ts';
import { createStore, type Store } from '../../src/db/store.ts';
import { commandId } from '../../src/discord/messages/custom-id.ts';
import { CURRENT_PERIODS, leaderboardKey } from '../../src/features/rankings/periods.ts';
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
function storeResults(store: Store, scope: string): void {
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
      addToStandings(inMemory, game, result, CURRENT_PERIODS);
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
    store.transaction(() => storeResults(store, guild.id));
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
    for (let round = 0; round < 5; round++) {
      for (const game of ['overall', gold.id, chutes.id]) {
        for (const period of ['week', 'all']) {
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
      `a million results of ${PLAYERS.toLocaleString('en')} players in one server, a leaderboard in under ${LIMIT_MS} ms`,
      `median ${median.toFixed(1)} ms, worst of ${times.length} ${worst.toFixed(1)} ms`,
      worst < LIMIT_MS,
    );
    printFigure('ready', `${(readyMs / 1000).toFixed(2)} s`);
  });
}
