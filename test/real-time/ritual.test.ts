import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { openHall } from '../support/hall.ts';
import { CHANNEL_MENU, playDaily, ritualPage } from '../support/ritual.ts';

/** A process keeps the machine's time, so today's play is moved to yesterday in its file, and the recap to midnight. */
function backdate(hall) {
  const db = new Sqlite(hall.databasePath);
  db.exec(`UPDATE results SET day = day - 1;
    UPDATE servers SET settings = json_set(settings, '$.recapHour', 0);
    UPDATE standings SET period = 'day ' || (SELECT day FROM results) WHERE period LIKE 'day %';
    UPDATE rituals SET turn_at = 0, state = json_set(state, '$.day', (SELECT day FROM results))`);
  db.close();
}

test.each(['before', 'after'])('a SIGKILL %s the recap reaches its channel leaves one recap', async (when) => {
  const hall = await openHall({ realTime: true });
  const { discord } = hall;
  const news = discord.addChannel(hall.guild);
  await hall.select(hall.mod, await ritualPage(hall), CHANNEL_MENU, [news]);
  await expect.poll(() => hall.rows('SELECT 1 FROM rituals')).toHaveLength(1);
  await playDaily(hall, hall.ann);
  await hall.kill();
  backdate(hall);

  const held = discord.fault({ on: 'channelSend', when, hold: true, fail: { status: 503 } });
  await hall.start();
  await held.struck;
  await hall.kill();
  held.release();
  expect(discord.messages(news)).toHaveLength(when === 'after' ? 1 : 0);
  await hall.start();
  await expect.poll(() => hall.rows('SELECT * FROM outbox'), { timeout: 10_000 }).toEqual([]);
  expect(discord.messages(news)).toHaveLength(1);
});
