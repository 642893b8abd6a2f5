// A restore goes back in play, but not in what people have chosen since.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { copyDatabaseFile } from '../../src/db/backup.ts';
import { restoreDatabase } from '../../src/db/restore.ts';
import { games } from '../../src/games/list.ts';
import { changeSetting } from '../games/chutes/in-discord.ts';
import { openNightHall } from '../games/night/in-discord.ts';
import { challenge } from '../support/duels.ts';
import { openHall } from '../support/hall.ts';
import { playHunt } from '../support/hunts.ts';
import { labelsOf, textOf } from '../support/messages.ts';
import { bytesOf, deleteData } from '../support/privacy.ts';
import { passTo, setZone } from '../support/ritual.ts';

const ledgerIn = (hall) => readFileSync(join(hall.folder, 'backups/goldhall.ledger'), 'utf8');

async function barForGood(hall, player) {
  const { message } = await hall.run(hall.mod, 'settings', { player });
  await hall.select(hall.mod, message, 'Bar from games', ['Bar for good']);
}

async function turnChallengesOff(hall, user) {
  await hall.press(user, (await hall.run(user, 'duel')).message, 'Turn challenges off');
}

async function scheduleNight() {
  const hall = await openNightHall();
  await hall.run(hall.mod, 'night schedule', { day: 'friday', time: '8pm' });
  return Object.assign(hall, {
    invitations: () => hall.publicMessages().filter(({ content }) => content.includes('**Game night**')),
    async passTo(time) {
      await passTo(hall, time);
      await hall.pass(6000, 2000);
    },
  });
}

describe.each([
  ['over the live database', false],
  ['after the database was lost', true],
])('a restore %s', (_way, isLost) => {
  /** Makes a backup, and gives the function that restores it. */
  function backUp(hall) {
    const copy = join(hall.folder, 'backups', 'copy.sqlite');
    copyDatabaseFile(hall.databasePath, copy);
    return async () => {
      await hall.stop();
      if (isLost) rmSync(hall.databasePath);
      await restoreDatabase(copy, hall.databasePath, games, hall.now());
      await hall.start();
      await hall.pass(6000, 2000);
    };
  }

  test('keeps settings, bars, lifted bars and refusals of challenges', async () => {
    const hall = await openHall();
    const { ann, bob, cat, guild, mod } = hall;
    await barForGood(hall, cat);
    const restore = backUp(hall);
    await changeSetting(hall, 'No watch links');
    setZone(hall, 'Asia/Tokyo');
    await barForGood(hall, bob);
    await hall.press(mod, (await hall.run(mod, 'settings', { player: cat })).message, 'Lift');
    await turnChallengesOff(hall, ann);
    await restore();
    const { servers } = hall.bot.hall.store;
    expect([servers.settings(guild.id).watching, servers.calendar(guild.id).zone]).toEqual([false, 'Asia/Tokyo']);
    expect(textOf((await hall.run(bob, 'gold start')).message)).toContain('barred');
    expect(labelsOf((await hall.run(cat, 'gold start')).message)).toContain('Guess');
    expect(labelsOf(await challenge(hall, cat, ann))).toEqual([]);
  });

  test('keeps no id of someone who made a choice and then deleted their data', async () => {
    const hall = await openHall();
    const { bob, discord } = hall;
    const zeb = discord.addMember(hall.guild, { name: 'Zeb', locale: 'de' });
    const { message } = await hall.run(zeb, 'privacy', {}, discord.addDm(zeb));
    await turnChallengesOff(hall, bob);
    await barForGood(hall, bob);
    const restore = backUp(hall);
    await deleteData(hall, bob);
    await hall.press(zeb, message, labelsOf(message)[1]);
    await hall.press(zeb, message, 'Ja');
    await restore();
    expect([bob, zeb].filter(({ id }) => bytesOf(hall).includes(id) || ledgerIn(hall).includes(id))).toEqual([]);
    expect(textOf((await hall.run(bob, 'gold start')).message)).toContain('barred');
  });

  test('posts no invitation twice, and keeps its sign-ups', async () => {
    const hall = await scheduleNight();
    const restore = backUp(hall);
    await hall.passTo('2030-01-10T20:00Z');
    await hall.press(hall.ann, hall.invitations()[0], "I'm in");
    await hall.passTo('2030-01-10T22:00Z');
    await restore();
    expect(hall.invitations()).toHaveLength(1);
    await hall.passTo('2030-01-11T19:50Z');
    expect(hall.publicMessages().flatMap(({ pinged }) => pinged)).toEqual([hall.ann.id]);
  });

  test('does not bring a cancelled night back', async () => {
    const hall = await scheduleNight();
    await hall.passTo('2030-01-10T20:00Z');
    const restore = backUp(hall);
    const { message } = await hall.run(hall.mod, 'night list');
    await hall.select(hall.mod, message, 'Cancel a night', ['1']);
    await hall.press(hall.mod, message, 'Yes');
    await restore();
    await hall.passTo('2030-01-11T19:50Z');
    expect(hall.rows('SELECT * FROM sessions')).toEqual([]);
  });

  test('lets no button of a game that it lost play in a later game', async () => {
    const hall = await openHall();
    await playHunt(hall, hall.ann);
    const restore = backUp(hall);
    const lost = (await hall.run(hall.ann, 'chutes start')).message;
    await restore();
    await hall.run(hall.bob, 'chutes start');
    await hall.press(hall.cat, lost, 'Join');
    expect(hall.state('chutes').seats.map(({ player }) => player.name)).toEqual(['Bob']);
  });
});
