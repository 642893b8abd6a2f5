import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { startStandIn } from '../../src/playground/stand-in.ts';
import { seatAndStart } from '../games/chutes/in-discord.ts';
import { scratchFolder } from '../support/folders.ts';
import { openHall } from '../support/hall.ts';
import { playHunt } from '../support/hunts.ts';
import { textOf } from '../support/messages.ts';
import { BUILT_CLI, goldhall } from '../support/process.ts';
import { DAY, MINUTE } from '../support/ritual.ts';

const shardOf = (guild, count) => Number((BigInt(guild.id) >> 22n) % BigInt(count));

test('it runs as many shards as Discord asks for, in one process', async () => {
  const hall = await openHall({ standIn: { shards: 3 } });
  const { discord, ann } = hall;
  expect(discord.connections()).toBe(3);
  const guilds = [1, 2, 3].map(() => discord.addGuild());
  expect(new Set(guilds.map((guild) => shardOf(guild, 3))).size).toBe(3);
  for (const guild of guilds) {
    discord.addMember(guild, ann);
    expect(textOf(await playHunt(hall, ann, { where: discord.addChannel(guild) }))).toContain('Congratulations!');
  }
});

test('two processes each serve their own shard from their own database, and shard 0 has the DMs', async () => {
  const discord = await startStandIn();
  onTestFinished(() => discord.close());
  const guilds = [discord.addGuild(), discord.addGuild()].sort((a, b) => shardOf(a, 2) - shardOf(b, 2));
  const ann = discord.addMember(guilds[0], { name: 'Ann' });
  discord.addMember(guilds[1], ann);
  const folder = scratchFolder();
  for (const id of ['0', '1']) {
    const env = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, SHARD_COUNT: '2', SHARD_IDS: id };
    const own = { ...env, DATABASE_PATH: join(folder, `${id}.sqlite`) };
    await goldhall(['start'], { env: own, bin: BUILT_CLI }).printed(/is ready/);
  }
  for (const where of [...guilds.map((guild) => discord.addChannel(guild)), discord.addDm(ann)]) {
    expect(textOf((await discord.run(ann, where, 'gold start')).message)).toContain('200 seconds left');
  }

  const privacy = await discord.run(ann, discord.addChannel(guilds[1]), 'privacy');
  expect(textOf(privacy.message)).toContain('several machines');

  const scopesOn = (id) => {
    const db = new Sqlite(join(folder, `${id}.sqlite`), { readonly: true });
    onTestFinished(() => db.close());
    return db.prepare('SELECT scope FROM sessions ORDER BY id').pluck().all();
  };
  expect([scopesOn(0), scopesOn(1)]).toEqual([[guilds[0].id, `dm:${ann.id}`], [guilds[1].id]]);
  expect(discord.violations).toEqual([]);
});

async function restartAsOtherHost(hall) {
  await hall.stop();
  Object.assign(hall.settings, { SHARD_COUNT: '2', SHARD_IDS: String(1 - shardOf(hall.guild, 2)) });
  await hall.start();
}

test("a host given a copy of the whole database leaves other shards' boards alone, and drops their data in time", async () => {
  const hall = await openHall();
  await hall.run(hall.ann, 'chutes spin');
  await restartAsOtherHost(hall);
  const board = hall.board();
  await hall.pass(10_000, 1000);
  await hall.pass(30 * DAY);
  expect(hall.discord.messages(hall.channel)).toEqual([board]);
  expect(hall.rows('SELECT * FROM sessions')).toEqual([]);
});

test("it pings nobody in another host's server, and deletes none of its events", async () => {
  const hall = await openHall();
  hall.bot.hall.store.servers.changeSettings(hall.guild.id, { turnPings: true, pictures: false });
  hall.discord.allowBot(hall.guild, ['CreateEvents', 'ManageEvents']);
  await hall.run(hall.mod, 'night schedule', { day: 'friday', time: '8pm', weekly: true });
  await hall.pass(6000, 2000);
  await seatAndStart(hall, [hall.ann, hall.bob]);
  await restartAsOtherHost(hall);
  const before = hall.discord.requests.length;
  await hall.pass(2 * MINUTE, 5000);
  await hall.pass(31 * DAY, 8 * DAY);
  await hall.pass(10 * MINUTE, MINUTE);
  expect(hall.rows('SELECT * FROM servers')).toEqual([]);
  expect(hall.discord.requests.slice(before).filter(({ path }) => /guilds|channels/.test(path))).toEqual([]);
});
