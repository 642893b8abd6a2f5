// Deleting rows leaves copies of some in the unused gaps of pages that are still in use.
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { forgetPerson } from '../../src/features/privacy/forgetting.ts';
import { DAY_MS } from '../../src/games/calendar.ts';
import { gold } from '../../src/games/gold/game.ts';
import { seededRandom } from '../../src/games/random.ts';
import { ROOT, scratchFolder } from '../support/folders.ts';
import { openHall } from '../support/hall.ts';
import { bytesOf } from '../support/privacy.ts';
import { goldhall } from '../support/process.ts';

/** 400 people play two hunts each. Gives the file that results, page for page. */
async function playHunts() {
  const hall = await openHall();
  const { store, referee } = hall.bot.hall;
  const random = seededRandom(1);
  const people = Array.from({ length: 400 }, (_, index) => ({
    id: `7${random.int(10_000_000, 99_999_999)}${String(index).padStart(9, '0')}`,
    name: `Person ${index} Z`,
  }));
  const place = { scope: hall.guild.id, channelId: '' };
  store.transaction(() => {
    for (const player of [...people, ...people]) {
      const { id: sessionId, state } = referee.start({ game: gold, options: {}, place, host: player }).session;
      const misses = Array.from({ length: random.int(0, 4) }, (_, nth) => state.gold.map((at) => (at + nth + 1) % 100));
      for (const [x, y, z] of [...misses, state.gold])
        referee.act({ sessionId, player, action: { kind: 'guess', x, y, z } });
    }
  });
  const bytes = store.db.serialize();
  await hall.stop();
  return { people, bytes, guildId: hall.guild.id };
}

let played;

/** Every second one of those people deletes their data. */
async function openAfterDeletions() {
  played ??= await playHunts();
  const { people } = played;
  const copyOf = join(scratchFolder(), 'played.sqlite');
  writeFileSync(copyOf, played.bytes, { mode: 0o600 });
  const hall = await openHall({ copyOf, guild: { id: played.guildId } });
  const { store, referee } = hall.bot.hall;
  const [gone, staying] = [0, 1].map((rest) => people.filter((_, index) => index % 2 === rest));
  await Promise.all(gone.map(({ id }) => forgetPerson(store, referee, id)));
  await hall.pass(1000);
  const tracesOf = (some) => {
    const traces = some.flatMap(({ id, name }) => [id, name]);
    const found = bytesOf(hall)
      .toString('latin1')
      .matchAll(/(?=(7\d{17}|Person \d+ Z))/g);
    const present = new Set(Array.from(found, ([, trace]) => trace));
    return traces.filter((trace) => present.has(trace));
  };
  // Without this the tests below could pass for want of anything to remove.
  expect(tracesOf(gone)).not.toEqual([]);
  return { hall, gone, staying, tracesOf };
}

const forget = async (hall) =>
  expect((await goldhall(['forget', hall.ann.id], { env: hall.settings }).exited).code).toBe(0);

/** Leaves the files as a kill would. */
async function crash(hall) {
  const copy = join(hall.folder, 'killed.sqlite');
  await hall.bot.hall.store.db.backup(copy);
  await hall.stop();
  hall.databasePath = hall.settings.DATABASE_PATH = copy;
}

test.each([
  ['a day', (hall) => hall.pass(DAY_MS)],
  ['a clean stop', (hall) => hall.stop()],
  ['`goldhall forget` beside the bot', forget],
  ['`goldhall forget` after a crash', (hall) => crash(hall).then(() => forget(hall))],
  ['the start after a crash', (hall) => crash(hall).then(hall.start)],
  [
    'an upgrade from a release that left them',
    async (hall) => {
      await crash(hall);
      const db = new Sqlite(hall.databasePath);
      const released = join(hall.folder, 'released.sqlite');
      copyFileSync(join(ROOT, 'test/fixtures/format-15.sqlite'), released);
      db.prepare('ATTACH ? AS released').run(released);
      const triggers = db.prepare("SELECT name FROM sqlite_schema WHERE name LIKE 'ledger%'").pluck().all();
      db.exec(`${triggers.map((name) => `DROP TRIGGER ${name};`).join('')} DROP TABLE deletions; DROP TABLE outbox;
        CREATE TABLE pings (session_id, channel_id, turn, sent_at, message_id);
        CREATE TABLE takedowns (channel_id, message_id, token, token_at);
        ALTER TABLE showings RENAME is_in_doubt TO token; ALTER TABLE boards RENAME nonce TO unconfirmed;
        ALTER TABLE rituals ADD work_at INTEGER; CREATE INDEX rituals_working ON rituals (work_at);
        DROP TABLE recordings; DROP TABLE watch_links; DROP TABLE sign_ups; DROP TABLE scheduled_nights; DROP TABLE bars; DROP TABLE score_removals;
        DROP TABLE moderation_log; DELETE FROM formats; INSERT INTO formats SELECT * FROM released.formats;
        DROP TABLE played_days; DROP TABLE outages; DROP TABLE hall_of_champions; DROP TABLE challenges;
        DROP TABLE duel_records; DROP TABLE challenge_opt_outs; ALTER TABLE results DROP closed_day;
        ALTER TABLE reminders DROP active_day; ALTER TABLE players DROP badges; CREATE INDEX results_of_day ON results (day);
        ALTER TABLE seats DROP ping; DROP TABLE interrupted_sessions;
        DROP INDEX one_of_each_round; DROP INDEX one_live_session; ALTER TABLE sessions DROP heat;
        DROP INDEX sessions_of_challenge; ALTER TABLE sessions DROP challenge_id;
        CREATE INDEX one_of_each_round ON sessions (id); CREATE INDEX one_live_session ON sessions (id);
        DELETE FROM meta WHERE key <> 'uptime_ms'; PRAGMA user_version = 15`);
      db.close();
      await hall.start();
    },
  ],
])('no byte of 200 deleted people is left after %s, and the others are whole', async (_when, happen) => {
  const { hall, gone, staying, tracesOf } = await openAfterDeletions();
  await happen(hall);
  expect(tracesOf(gone)).toEqual([]);
  expect(tracesOf(staying)).toHaveLength(400);
});

test('however many people delete their data, play is held up for one rebuild a day', async () => {
  const hall = await openHall();
  const { store, referee } = hall.bot.hall;
  for (let hour = 0; hour < 48; hour++) {
    await forgetPerson(store, referee, hall.ann.id);
    await hall.pass(3_600_000);
  }
  expect(hall.logs.filter(({ msg }) => msg.startsWith('Rebuilt the database'))).toHaveLength(2);
});
