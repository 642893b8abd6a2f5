// What recording adds to a press. It is too little to show between two runs of the whole bot, so the same seeded moves
// are played through the referee with it and without, and the difference is set against a whole press.

import { join } from 'node:path';
import { openDatabase } from '../../src/db/open.ts';
import { createStore } from '../../src/db/store.ts';
import type { Game } from '../../src/games/game.ts';
import { games } from '../../src/games/list.ts';
import { type Random, seededRandom } from '../../src/games/random.ts';
import { Referee } from '../../src/referee/referee.ts';
import { createLog } from '../../src/runtime/log.ts';
import { createLoad } from './load.ts';
import { percent, printTarget } from './report.ts';
import { inRig } from './rig.ts';
import { newFolder } from './scratch.ts';
import { chutesTables } from './tables.ts';

const MOVES = 3000;
const RUNS = 5;
const MOST_SHARE = 0.1;

interface Table {
  name: string;
  gameId: string;
  options: object;
  people: number;
  /** `round` counts how often everyone has had a go. */
  move(round: number, random: Random): object;
}

const TABLES: Table[] = [
  { name: 'Chutes for two', gameId: 'chutes', options: {}, people: 2, move: () => ({ do: 'spin' }) },
  {
    name: 'a raid of 25',
    gameId: 'dungeon',
    options: { bots: 0 },
    people: 25,
    move: (_round, random) => ({ do: 'run', to: random.pick([...'NESW']) }),
  },
  {
    name: 'a race of 100',
    gameId: 'race',
    options: {},
    people: 100,
    move: (round) => ({ do: 'dip', try: round + 1, index: 0 }),
  },
];

/** The CPU time of a move, each in a commit of its own. */
function cpuMsAMove(table: Table, isRecorded: boolean): number {
  const listed = games.map((game): Game => (isRecorded ? game : { ...game, recording: undefined }));
  const game = listed.find(({ id }) => id === table.gameId) as Game;
  const store = createStore(openDatabase(join(newFolder(), 'goldhall.sqlite'), listed));
  const [random, clock] = [seededRandom(1), { now: Date.parse('2030-01-09') }];
  const referee = new Referee({
    store,
    games: listed,
    now: () => clock.now,
    log: createLog('error'),
    newRandom: () => seededRandom(random.int(1, 1e6)),
  });
  const players = Array.from({ length: table.people }, (_, index) => ({
    id: String(1000 + index),
    name: `Player ${index}`,
  }));
  const [host = { id: '', name: '' }] = players;
  let [moves, cpuUs] = [0, 0];
  for (let channel = 0; moves < MOVES; channel++) {
    const options = { ...(game.defaultOptions as object), ...table.options };
    const started = referee.start({
      game,
      options,
      place: { scope: String(channel), channelId: String(channel) },
      host,
    });
    const sessionId = 'session' in started ? started.session.id : Number.NaN;
    for (const player of players) referee.act({ sessionId, player, action: { do: 'join' } });
    referee.act({ sessionId, player: host, action: { do: 'start' } });
    for (let round = 0; round < 8; round++) {
      for (const player of players) {
        clock.now += Math.min(2500, 8000 / table.people);
        const before = process.cpuUsage();
        if (referee.act({ sessionId, player, action: table.move(round, random) }).kind !== 'played') continue;
        const { user, system } = process.cpuUsage(before);
        [moves, cpuUs] = [moves + 1, cpuUs + user + system];
      }
    }
    referee.close(sessionId, 'stopped');
  }
  store.db.close();
  return cpuUs / 1000 / moves;
}

/** The least of several runs, which take turns. */
function measure(table: Table): { withMs: number; withoutMs: number } {
  const runs = Array.from({ length: RUNS }, () => [cpuMsAMove(table, true), cpuMsAMove(table, false)] as const);
  return { withMs: Math.min(...runs.map(([ms]) => ms)), withoutMs: Math.min(...runs.map(([, ms]) => ms)) };
}

export async function recording(): Promise<void> {
  const { cpuMsAPress } = await inRig({ bot: 'goldhall' }, (rig) =>
    createLoad(rig, chutesTables(rig, false))({ channels: 500, warmUpSeconds: 3, seconds: 10 }),
  );
  const measured = TABLES.map((table) => ({ name: table.name, ...measure(table) }));
  // A Chutes spin on a text board is the cheapest press. Another game's costs at least what that does outside the referee.
  const outsideMs = cpuMsAPress - (measured[0]?.withMs ?? 0);
  for (const { name, withMs, withoutMs } of measured) {
    const share = (withMs - withoutMs) / (outsideMs + withoutMs);
    const figure = `${(withMs - withoutMs).toFixed(3)} ms on ${(outsideMs + withoutMs).toFixed(2)} ms: ${percent(share)}`;
    printTarget(`recording adds under 10% to a press in ${name}`, figure, share < MOST_SHARE);
  }
}
