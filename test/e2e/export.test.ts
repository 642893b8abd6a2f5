// The export of a person with a long history. `privacy.test.ts` has what it holds.
import { readFileSync, statSync, watch } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exportPerson } from '../../src/features/privacy/export.ts';
import { playOn } from '../games/dungeon/playing.ts';
import { beginDuel } from '../support/duels.ts';
import { openHall } from '../support/hall.ts';
import { playHunt } from '../support/hunts.ts';
import { exportIn, pressExport, storeResults } from '../support/privacy.ts';
import { goldhall } from '../support/process.ts';

test('a large export is deferred, compressed and whole, and others are answered while it is built', async () => {
  const hall = await openHall();
  const { ann, bob, discord, channel } = hall;
  storeResults(hall, ann, 40_000);
  await playHunt(hall, ann, { where: discord.addDm(ann) });
  const pressed = await discord.press(ann, (await hall.run(ann, 'privacy')).message, 'Export');
  await discord.run(bob, channel, 'help');
  expect([pressed.type, discord.requests.some(({ route }) => route === 'tokenEdit')]).toEqual([5, false]);

  await hall.bot.settle();
  const message = discord.original(pressed);
  const { results } = exportIn(message);
  expect([message.files[0].filename, message.content]).toEqual([
    'goldhall-data.json.gz',
    expect.stringContaining('unpack'),
  ]);
  expect([results.length, new Set(results.map(({ sessionId }) => sessionId)).size]).toEqual([40_001, 40_001]);
  expect(results[0]).toMatchObject({ date: '2024-10-04', gameId: 'gold', ending: 'won' });
});

test('a person has one export at a time, until it has arrived or failed', async () => {
  const hall = await openHall();
  const { ann, bob, discord } = hall;
  const [own, other] = [(await hall.run(ann, 'privacy')).message, (await hall.run(bob, 'privacy')).message];
  const held = discord.fault({ on: 'tokenEdit', hold: true, fail: { status: 404, code: 10_008 } });
  await discord.press(ann, own, 'Export');
  await held.struck;
  expect((await discord.press(ann, own, 'Export')).message.content).toBe('Your export is on its way already.');
  expect((await discord.press(bob, other, 'Export')).type).toBe(5);
  held.release();
  await hall.bot.settle();
  expect(exportIn(await pressExport(hall, ann)).userId).toBe(ann.id);
});

test("past Discord's limit it says so, and the operator can write the file", async () => {
  const hall = await openHall({ standIn: { maxFileBytes: 5000 } });
  storeResults(hall, hall.ann, 5000);
  expect(await pressExport(hall, hall.ann)).toMatchObject({ files: [], content: expect.stringContaining('operator') });

  const file = join(hall.folder, 'ann.json');
  const run = () => goldhall(['export', hall.ann.id, file], { env: hall.settings }).exited;
  expect((await run()).code).toBe(0);
  expect(await run()).toEqual({ code: 1, output: expect.stringContaining('exists already') });
  expect([JSON.parse(readFileSync(file)).results.length, statSync(file).mode & 0o777]).toEqual([5000, 0o600]);
});

test('Ctrl-C leaves no half of an export', async () => {
  const hall = await openHall();
  storeResults(hall, hall.ann, 10_000);
  const file = join(hall.folder, 'ann.json');
  const run = goldhall(['export', hall.ann.id, file], { env: hall.settings });
  const watcher = watch(
    hall.folder,
    (_event, name) => name === 'ann.json' && !run.child.killed && run.child.kill('SIGINT'),
  );
  await run.exited.finally(() => watcher.close());
  expect([run.child.killed, JSON.parse(readFileSync(file)).results.length]).toEqual([true, 10_000]);
});

test.each(['AttachFiles', 'ViewChannel'])('without %s it says where to ask instead', async (permission) => {
  const hall = await openHall();
  hall.discord.denyBot(hall.channel, [permission]);
  expect((await pressExport(hall, hall.ann)).content).toContain('in a direct message');
});

test("an export counts a raid's rivals without their ratings, and has the language of the DMs", async () => {
  const hall = await openHall({ standIn: { rateLimits: false } });
  const jo = hall.discord.addMember(hall.guild, { name: 'Jo', locale: 'de' });
  hall.bot.hall.store.servers.changeSettings(hall.guild.id, { pictures: false });
  await playOn(hall, [hall.ann, hall.bob], await beginDuel(hall, hall.ann, hall.bob, 'dungeon'));
  const [{ facts }] = exportIn(await pressExport(hall, hall.ann)).results;
  expect([facts.beat, facts.lostTo].sort()).toEqual([0, 1]);
  await hall.run(jo, 'gold start', {}, hall.discord.addDm(jo));
  const pieces = [];
  for await (const piece of exportPerson(hall.bot.hall.store, hall.bot.hall.referee, jo.id)) pieces.push(piece);
  expect(JSON.parse(pieces.join('')).directMessages).toEqual([{ language: 'de' }]);
});
