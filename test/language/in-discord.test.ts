import { expect, test } from 'vitest';
import { commands } from '../../src/commands/list.ts';
import { games } from '../../src/games/list.ts';
import { openHall } from '../support/hall.ts';
import { playHunt } from '../support/hunts.ts';
import { textOf } from '../support/messages.ts';
import { pseudo, strayEnglish, textsOn, toGreek } from './pseudo.ts';

async function greekHall() {
  const hall = await openHall({ locale: 'el' });
  const [zoe, ion] = ['Ζωή', 'Ίων'].map((name) =>
    hall.discord.addMember(hall.guild, { name, locale: 'el', moderator: true }),
  );
  return { hall, zoe, ion };
}
const strayOn = (messages) => strayEnglish(messages.map(textsOn));

test.each(commands.map(({ definition }) => definition))(
  '/$name answers with no English',
  async ({ name, options = [] }) => {
    const { hall, zoe } = await greekHall();
    const subcommands = options.filter(({ type }) => type === 1);
    const answers = [];
    for (const each of subcommands.length > 0 ? subcommands : [{ name: '' }]) {
      const required = (each.options ?? []).filter((option) => option.required);
      const sampleOf = ({ name, choices }) => choices?.[0].value ?? { day: '2030-02-01', time: '20:00' }[name] ?? 1;
      const values = Object.fromEntries(required.map((option) => [option.name, sampleOf(option)]));
      answers.push((await hall.run(zoe, `${name} ${each.name}`.trim(), values)).message);
    }
    expect(strayOn([...answers, ...hall.discord.messages(hall.channel)])).toEqual([]);
  },
);

test('the pages behind buttons, and those of a player with results, hold no English', async () => {
  const { hall, zoe } = await greekHall();
  const seen = [await playHunt(hall, zoe), (await hall.run(zoe, 'profile')).message];
  for (const { id } of games) seen.push((await hall.run(zoe, 'leaderboard', { game: id })).message);
  await hall.run(zoe, 'gold start');
  for (const [command, ...labels] of [
    ['leaderboard', 'This week'],
    ['settings', 'Players'],
    [
      'settings',
      'Games',
      'Back',
      'Channels',
      'Back',
      'Boards',
      'Back',
      'Turns',
      'Back',
      'End a game',
      'End all',
      'Yes',
      'Back',
      'Reset scores',
      'Yes',
    ],
    ['privacy', 'Export'],
    ['privacy', 'Delete my data', 'Yes'],
  ]) {
    let { message } = await hall.run(zoe, command);
    for (const label of labels) {
      ({ message } = await hall.press(zoe, message, toGreek(label)));
      seen.push(message);
    }
  }
  expect(strayOn(seen)).toEqual([]);
});

test("a timer's edit, a turn ping, a paused note and an erased person hold no English", async () => {
  const { hall, zoe, ion } = await greekHall();
  const press = async (user, message, label) => (await hall.press(user, message, toGreek(label))).message;
  const seen = [];
  const look = () => seen.push(hall.discord.messages(hall.channel).map(textsOn));
  hall.bot.hall.store.servers.changeSettings(hall.guild.id, { turnPings: true });
  await hall.run(zoe, 'chutes start');
  await press(ion, hall.board(), 'Join');
  await press(zoe, hall.board(), 'Start');
  for (let step = 0; step < 20; step++) {
    await hall.pass(20_000);
    look();
  }
  await hall.run(ion, 'gold start', { team: true });
  await press(ion, await press(ion, (await hall.run(ion, 'privacy')).message, 'Delete my data'), 'Yes');
  await hall.pass(10_000);
  look();
  const all = seen.flat(Infinity).join('\n');
  for (const words of ['timed out', "it's your turn", 'Paused', 'Someone']) expect(all).toContain(toGreek(words));
  expect(strayEnglish(seen)).toEqual([]);
});

test("a shared board follows the server's locale, a private reply the player's, and an unknown one is English", async () => {
  const { hall, zoe } = await greekHall();
  const thai = hall.discord.addMember(hall.guild, { name: 'Lek', locale: 'th' });
  expect(textOf((await hall.run(thai, 'gold show')).message)).toContain('You have no hunt going here');
  expect(textOf((await hall.run(zoe, 'gold show')).message)).toBe(pseudo.gold.noHunt());
  await hall.run(thai, 'gold start');
  expect(textOf(hall.board())).toContain(pseudo.gold.title());
});

test("the leaderboard and a profile follow the server's locale, and a bystander's copy their own", async () => {
  const { hall } = await greekHall();
  const { ann, bob } = hall;
  const shared = (await hall.run(ann, 'leaderboard')).message;
  const turned = (await hall.press(ann, shared, toGreek('Today'))).message;
  const profile = (await hall.run(ann, 'profile')).message;
  for (const page of [shared, turned]) expect(textOf(page)).toContain(pseudo.overall.title());
  expect(textOf(profile)).toContain(pseudo.profile.title());
  const copy = (await hall.press(bob, shared, toGreek('This week'))).message;
  expect(textOf(copy)).toContain(', this week');
  expect(textOf((await hall.press(bob, copy, 'All time')).message)).toContain(', all time');
});

test('a name that looks like a template stays text', async () => {
  const hall = await openHall();
  await hall.run(hall.discord.addMember(hall.guild, { name: '{ $most } { $who }' }), 'gold start');
  expect(textOf(hall.board())).toContain('**{ $most } { $who }** is on the hunt.');
});
