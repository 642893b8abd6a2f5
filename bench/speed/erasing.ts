// Very large deletions, each watched until its last row is gone.
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite, { type Database } from 'better-sqlite3';
import { openDatabase } from '../../src/db/open.ts';
import { createStore, type Store } from '../../src/db/store.ts';
import { commandId } from '../../src/discord/messages/custom-id.ts';
import { gold } from '../../src/games/gold/game.ts';
import { games } from '../../src/games/list.ts';
import type { Guild, StandIn } from '../../src/playground/stand-in.ts';
import { Referee } from '../../src/referee/referee.ts';
import { createLog } from '../../src/runtime/log.ts';
import { measureAfresh, printBlock } from './blocks.ts';
import { inRig, type Rig } from './rig.ts';

const LIMIT_MS = 100;
const PATIENCE_MS = 10 * 60_000;
const RESULTS_A_PLAYER = 20;
const RESETS = [200_000, 1_000_000];
const MANY = 200_000;
const GAMES = 2000;
const REMOVED = '1';
export const PERSON = { id: '100000000000000000', name: 'Keen' };

/** Players take turns, as in life, so that one player's rows lie scattered. */
export function storeResults(
  { db, servers }: Store,
  scope: string,
  count: number,
  players: number,
  firstId: number,
): void {
  servers.register(scope);
  db.prepare(`WITH RECURSIVE each (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM each WHERE n + 1 < @count)
    INSERT INTO results (session_id, scope, game, user_id, day, ending, ranked, people_beaten, pushover, facts)
    SELECT -n - 1, @scope, 'gold', ${PERSON.id} + CAST(@firstId + n * 7919 % @players AS INTEGER), 0, 'won', 1, 0, 0,
      '{"difficulty":"classic","triesUsed":9,"isOwn":true}' FROM each`).run({ scope, count, players, firstId });
  db.prepare(`INSERT INTO standings SELECT scope, user_id, value, 'all', abs(random() % 100), 0, -max(results.id), NULL, '{}'
    FROM results, json_each('["overall","gold","chutes"]') WHERE scope = ? GROUP BY user_id, value`).run(scope);
  db.prepare(`INSERT OR IGNORE INTO players (user_id, scope, name, secret)
    SELECT user_id, scope, 'Player', randomblob(32) FROM standings WHERE scope = ?`).run(scope);
}

function storeHunts(store: Store, scope: string, host: typeof PERSON): void {
  const referee = new Referee({ store, games, now: Date.now, log: createLog('error') });
  for (let count = 0; count < GAMES; count++) {
    const verdict = referee.start({ game: gold, options: {}, place: { scope, channelId: '2' }, host });
    if (verdict.kind === 'played') referee.close(verdict.session.id, 'stopped');
  }
}

async function watch(rig: Rig, db: Database, what: string, traces: string): Promise<void> {
  const beganAt = performance.now();
  const isLeft = db.prepare(traces);
  while (isLeft.get()) {
    if (performance.now() > beganAt + PATIENCE_MS) throw new Error(`Never finished: ${what}`);
    await sleep(250);
  }
  const seconds = (performance.now() - beganAt) / 1000;
  // Emptying the write-ahead log follows, and counts too.
  await sleep(1000);
  printBlock(what, await rig.usage(), LIMIT_MS, `, all gone in ${seconds.toFixed(0)} s`);
}

export function erasing(): Promise<void> {
  const toReset = new Map<Guild, number>();
  let home: Guild;
  function prepare(discord: StandIn, databasePath: string): void {
    const store = createStore(openDatabase(databasePath, games));
    store.db.pragma('cache_size = -500000');
    store.transaction(() => {
      for (const count of RESETS) toReset.set(discord.addGuild(), count);
      for (const [index, [{ id }, count]] of [...toReset].entries())
        storeResults(store, id, count, count / RESULTS_A_PLAYER, (index + 2) * 1_000_000);
      home = discord.addGuild();
      storeResults(store, home.id, MANY, 1, 0);
      storeHunts(store, home.id, PERSON);
      storeResults(store, REMOVED, MANY, MANY / RESULTS_A_PLAYER, 1);
      storeHunts(store, REMOVED, { id: '3', name: 'Gone' });
      store.servers.markRemoved(REMOVED, 0);
    });
    store.db.close();
  }

  return inRig({ bot: 'goldhall', prepare }, async (rig) => {
    const { discord } = rig;
    const db = new Sqlite(rig.databasePath, { readonly: true });
    const many = `${MANY.toLocaleString('en')} results and ${GAMES.toLocaleString('en')} games`;
    async function confirm(
      guild: Guild,
      who: { id?: string; name: string },
      command: string,
      args: string[],
    ): Promise<void> {
      const member = discord.addMember(guild, { ...who, moderator: true });
      const { message } = await discord.run(member, discord.addChannel(guild), command);
      await measureAfresh(rig);
      await discord.press(member, message?.id ?? '', commandId(command, args), { unchecked: true });
    }

    await measureAfresh(rig);
    await watch(rig, db, `purging a server of ${many}`, `SELECT 1 FROM servers WHERE scope = '${REMOVED}'`);
    for (const [guild, count] of toReset) {
      await confirm(guild, { name: 'Mod' }, 'settings', ['reset', 'confirmed']);
      const what = `resetting ${count.toLocaleString('en')} results`;
      await watch(rig, db, what, `SELECT 1 FROM results WHERE scope = '${guild.id}'`);
    }
    await confirm(home, PERSON, 'privacy', ['confirmed']);
    await watch(rig, db, `deleting a person with ${many}`, `SELECT 1 FROM players WHERE user_id = '${PERSON.id}'`);
    db.close();
  });
}
