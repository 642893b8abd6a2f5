// Format 15 kept five kinds of unfinished work in five places. The upgrade moves each into the outbox.
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { postMessages } from '../boards/backlog.ts';
import { ROOT } from '../support/folders.ts';
import { openHall } from '../support/hall.ts';
import { textOf } from '../support/messages.ts';
import { DAY } from '../support/ritual.ts';
import { addCast } from './cast.ts';

const [DAILY_ID, HUNT_ID] = [5, 6];

test('what was still to be sent, found or deleted at the upgrade is done afterwards, once', async () => {
  const hall = await openHall({ at: '2030-01-14T00:30:00Z', standIn: { rateLimits: false } });
  const { discord } = hall;
  const { guild, where, dee, eli } = addCast(hall);
  const [news, role] = [discord.addChannel(guild), discord.addRole(guild, { name: 'Champion' })];
  discord.allowBot(guild, ['ManageRoles']);
  const [ping, erased] = await postMessages(discord, 2);
  const reply = await hall.run(dee, 'gold start', {}, where);
  const share = await hall.run(eli, 'gold start', {}, where);
  await hall.stop();

  copyFileSync(join(ROOT, 'test/fixtures/format-15.sqlite'), hall.databasePath);
  const db = new Sqlite(hall.databasePath);
  const run = (sql, ...values) => db.prepare(sql).run(...values);
  const monday = Math.floor(hall.now() / DAY);
  const ritual = { day: monday, channelId: news.id, roleId: role.id, posts: [{ kind: 'podium', day: monday - 7 }] };
  const unconfirmed = { replies: [{ token: reply.token, tokenAt: hall.now() }], nonce: null };
  run("UPDATE pings SET channel_id = ?, message_id = ?, turn = 'over'", ping.channelId, ping.messageId);
  run('INSERT INTO takedowns VALUES (1, ?, ?, NULL, 0)', erased.channelId, erased.messageId);
  run(
    'UPDATE boards SET message_id = NULL, token = NULL, unconfirmed = ? WHERE session_id = ?',
    JSON.stringify(unconfirmed),
    HUNT_ID,
  );
  run("INSERT INTO showings VALUES (?, 'share', ?, ?, ?)", DAILY_ID, where.id, share.id, share.token);
  run('INSERT INTO rituals VALUES (?, ?, 0, ?)', guild.id, (monday + 1) * DAY, JSON.stringify(ritual));
  run("INSERT INTO champions VALUES (?, ?, ?, 'owed')", guild.id, eli.id, role.id);
  db.close();

  await hall.start();
  await hall.pass(6000, 2000);
  const { boards } = hall.bot.hall.store;
  expect([discord.message(ping.messageId), discord.message(erased.messageId)]).toEqual([undefined, undefined]);
  expect(boards.get(HUNT_ID).messageId).toBe(reply.message.id);
  expect(boards.showing(DAILY_ID, 'share')).toEqual({
    channelId: where.id,
    postId: share.message.id,
    isInDoubt: false,
  });
  expect(discord.messages(news).map(textOf)).toEqual([expect.stringContaining('Eli')]);
  expect(discord.rolesOf(guild, eli).map(({ id }) => id)).toContain(role.id);
  // The night in the same database pings its idle players, and deletes that ping later.
  expect(hall.rows("SELECT * FROM outbox WHERE kind NOT IN ('ping', 'idlePing') AND due_at <= ?", hall.now())).toEqual(
    [],
  );
});
