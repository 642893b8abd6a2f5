import { expect, test } from 'vitest';
import { openNightHall, STEP_MS } from '../games/night/in-discord.ts';
import { labelsOf, textOf } from '../support/messages.ts';

const said = ({ message }) => textOf(message);
const switchOff = (hall, gamesOff) => hall.bot.hall.store.servers.changeSettings(hall.guild.id, { gamesOff });

test('a night rotates through the games, keeps standings below each round, and ends on a podium that counts', async () => {
  const hall = await openNightHall();
  const { ann, bob, cat } = hall;
  await hall.open([ann, bob, cat]);
  expect(textOf(hall.nightBoard())).toMatch(/Round 1 of 3: 🎯 Crowd (\w+)\*\*\nRules of \1\./);
  await hall.playRound(ann, bob, cat);
  expect(hall.publicMessages().at(-1)).toEqual(hall.nightBoard());
  expect(textOf(hall.nightBoard())).toMatch(/🥇 \*\*Ann\*\* · 3\n🥈 \*\*Bob\*\* · 2\n🥉 \*\*Cat\*\* · 1\n/);
  await hall.playRound(bob, cat, ann);
  expect(textOf(hall.nightBoard())).toContain('🥇 **Bob** · 5 (+3) ▲1\n🥈 **Ann** · 4 (+1) ▼1\n🥉 **Cat** · 3 (+2)\n');
  await hall.playRound(cat, bob, ann);

  expect(
    hall
      .rounds()
      .map(({ game }) => game)
      .sort(),
  ).toEqual(['one', 'three', 'two']);
  const messages = hall.publicMessages();
  expect(messages.map(({ embeds }) => embeds[0].title.slice(0, 7))).toEqual([
    'Round 1',
    'Round 2',
    'Round 3',
    '🎉 Game',
  ]);
  expect(textOf(messages[0])).not.toContain('Points');
  expect(hall.rows('SELECT points FROM results WHERE session_id = 2')).toEqual([4, 1, 0].map((points) => ({ points })));
  expect(messages.map(labelsOf)).toEqual([[], [], [], ['Again', 'Scores']]);
  expect(textOf(messages[3])).toContain(
    'Bob wins the night!\n🥇 **Bob** · 7 points\n🥈 **Cat** · 6 points\n🥉 **Ann** · 5 points',
  );
  expect(messages[3].files[0].description).toContain('Place 1, on 7. After each round: 2, 1, 1.');
  expect(said(await hall.press(cat, messages[3], 'Scores'))).toMatch(
    /place 3, ahead of 0, \+1\n.*place 2, ahead of 1, \+2\n.*place 1, ahead of 2, \+3/,
  );
  await hall.press(cat, messages[3], 'Again');
  expect(textOf(hall.nightBoard())).toContain('Playing: 1 of 100');
  expect(said(await hall.run(ann, 'leaderboard', { game: 'night' }))).toMatch(
    /🥇 Bob · 1 night won of 1.*Ann · 0 nights won of 1 · 1 podium/s,
  );
  expect(said(await hall.run(bob, 'profile'))).toMatch(/Game night.*1 night won/s);
});

test('a latecomer is told when they play, a leaver keeps their points, and someone absent sits out', async () => {
  const hall = await openNightHall();
  const { ann, bob, cat, mod } = hall;
  await hall.open([ann, bob, mod]);
  await hall.toRound();
  const invitation = await hall.press(cat, hall.publicMessages().at(-1), 'Tap');
  expect(said(invitation)).toContain('Press **Join** to play from round 2');
  await hall.press(cat, invitation.message, 'Join');
  expect(textOf(hall.discord.message(invitation.message))).toContain('You are in from round 2');
  await hall.playRound(ann, bob);
  expect(textOf(hall.nightBoard())).toMatch(/Ready to play: Cat\n💤 .*: Mod/);
  expect(said(await hall.run(ann, 'night leave'))).toContain('points stay');

  await hall.toRound();
  const seatedIn = (round) => hall.state(hall.rounds()[round].game).seats.map(({ player }) => player.name);
  expect(seatedIn(1)).toEqual(['Bob', 'Cat']);
  for (const person of [ann, mod]) await hall.press(person, hall.nightBoard(), 'Join');
  await hall.playRound(cat, bob);
  await hall.toRound();
  expect(seatedIn(2).sort()).toEqual(['Ann', 'Bob', 'Cat', 'Mod']);
  const stranger = hall.discord.addMember(hall.guild, { name: 'Dan' });
  expect(said(await hall.press(stranger, hall.publicMessages().at(-1), 'Tap'))).toContain('last round');
  await hall.playRound(ann, mod, cat, bob);
  expect(textOf(hall.nightBoard())).toContain(
    '🥇 **Ann** · 6 points\n🥈 **Cat** · 4 points\n🥉 **Bob, Mod** · 3 points',
  );
});

test('a night that everyone has walked away from waits, and a press takes it on', async () => {
  const hall = await openNightHall();
  await hall.open([hall.ann, hall.bob]);
  await hall.playRound();
  await hall.pass(120_000);
  expect(textOf(hall.publicMessages().at(-1))).toMatch(/Game night.*Paused/s);
  expect(hall.rounds()).toHaveLength(1);
  await hall.press(hall.bob, hall.nightBoard(), 'Join');
  await hall.toRound();
  expect(hall.rounds()).toHaveLength(2);
});

test('a round that lies paused does not keep a newcomer waiting for long', async () => {
  const hall = await openNightHall();
  await hall.open([hall.ann]);
  await hall.toRound();
  hall.bot.hall.referee.pause(2);
  await hall.press(hall.bob, hall.nightBoard(), 'Join');
  await hall.pass(119_000);
  expect(hall.stage()).toBe('round');
  await hall.pass(12_000, STEP_MS);
  expect(textOf(hall.nightBoard())).toMatch(/Ready to play: Bob\n💤 .*: Ann.*Round 2 of 3/s);
});

test('only the host or a moderator skips or ends, after a question whose yes is for that round alone', async () => {
  const hall = await openNightHall();
  const { ann, bob, mod } = hall;
  await hall.open([ann, bob], 4);
  const late = await hall.run(mod, 'night skip');
  await hall.playRound(bob, ann);
  await hall.press(mod, late.message, 'Yes');
  expect(textOf(hall.discord.message(late.message))).toContain('already over');
  await hall.toRound();
  expect(said(await hall.press(bob, hall.nightBoard(), 'Host'))).toContain('Only the host, Ann, or a moderator');
  const [first, second] = [await hall.run(ann, 'night skip'), await hall.run(mod, 'night skip')];
  expect(hall.stage()).toBe('round');
  await hall.press(ann, first.message, 'Yes');
  await hall.press(mod, second.message, 'Yes');
  for (const { message } of [first, second]) expect(textOf(hall.discord.message(message))).toContain('2 was skipped');
  await hall.pass(3 * STEP_MS, STEP_MS);
  expect(textOf(hall.publicMessages().at(-1))).toMatch(/Round 2 was stopped, so it pays no points\..*Round 3 of 4/s);
  expect(hall.rows('SELECT count(*) n FROM results')).toEqual([{ n: 2 }]);

  await hall.toRound();
  const { message } = await hall.press(mod, hall.nightBoard(), 'Host');
  await hall.press(mod, message, 'End night');
  await hall.press(mod, hall.discord.message(message), 'Yes');
  await hall.pass(3 * STEP_MS, STEP_MS);
  expect(hall.rounds().map(({ status }) => status)).toEqual(['finished', 'finished', 'finished']);
  expect(textOf(hall.publicMessages().at(-1))).toMatch(/Cut short: 1 of 4.*counts for no ranking.*Bob wins the night/s);
  expect(hall.rows("SELECT * FROM results WHERE game = 'night'")).toEqual([]);
});

test('a channel has one night, which leaves out games that are off, and waits while all are', async () => {
  const hall = await openNightHall();
  const { ann, bob } = hall;
  switchOff(hall, ['one', 'two', 'three']);
  expect(said(await hall.run(ann, 'night start'))).toContain('switched off');
  switchOff(hall, ['one', 'two']);
  await hall.open([ann, bob]);
  expect(said(await hall.run(bob, 'night start'))).toContain('Game night is already on here');
  await hall.playRound(ann, bob);

  switchOff(hall, ['one', 'two', 'three']);
  await hall.toRound();
  expect(textOf(hall.nightBoard())).toContain('Round 2 of 3 has no game');
  switchOff(hall, ['two', 'three']);
  await hall.toRound();
  expect(hall.rounds().map(({ game }) => game)).toEqual(['three', 'one']);
});

test('a restart at any moment loses no round, begins none twice, and leaves no spare board', async () => {
  const hall = await openNightHall();
  const { ann, bob } = hall;
  await hall.open([ann, bob], 2);
  for (let step = 0; step < 12 && !hall.state('night').end; step++) {
    await hall.stop();
    await hall.pass(3_600_000 / 12);
    await hall.start();
    await hall.pass(6000, STEP_MS);
    const round = hall.publicMessages().find((message) => labelsOf(message).includes('Tap'));
    if (round) await hall.press(hall.state(hall.rounds().at(-1).game).seats[0].order ? bob : ann, round, 'Tap');
  }
  await hall.pass(3 * STEP_MS, STEP_MS);
  expect(hall.rounds().map(({ round }) => round)).toEqual([1, 2]);
  expect(hall.publicMessages()).toHaveLength(3);
  expect(textOf(hall.publicMessages().at(-1))).toContain('🥇 **Ann** · 4 points\n🥈 **Bob** · 2 points');
});

test('a round that cannot be read is skipped, and the night goes on', async () => {
  const hall = await openNightHall();
  await hall.open([hall.ann, hall.bob]);
  await hall.toRound();
  hall.bot.hall.store.db.exec("UPDATE sessions SET state = '{}' WHERE round_of");
  await hall.pass(30_000);
  expect(hall.takeErrors()).toHaveLength(1);
  expect(hall.stage()).toBe('countdown');
});

test('where the bot may not post, Play brings each round, and no request is refused', async () => {
  const hall = await openNightHall();
  const { ann, bob } = hall;
  hall.discord.denyBot(hall.channel, ['SendMessages']);
  await hall.open([ann, bob], 1);
  await hall.toRound();
  const { message } = await hall.press(bob, hall.nightBoard(), 'Play');
  for (const person of [ann, bob]) await hall.press(person, hall.discord.message(message), 'Tap');
  await hall.pass(12_000, STEP_MS);
  expect(textOf(hall.nightBoard())).toContain('Ann wins the night');
  expect(hall.discord.requests.filter(({ status }) => status >= 400)).toEqual([]);
});

test('deleting a player in mid-round takes them out of the round and the night, and the rest play on', async () => {
  const hall = await openNightHall();
  const { ann, bob, cat } = hall;
  await hall.open([ann, bob, cat], 2);
  await hall.playRound(cat, ann, bob);
  await hall.toRound();
  const { referee, store } = hall.bot.hall;
  for (const id of store.sessions.idsSeating(cat.id)) referee.erase([id], cat.id);
  await hall.playRound(ann, bob);
  expect(JSON.stringify(hall.rows('SELECT state FROM sessions'))).not.toMatch(new RegExp(`${cat.id}|Cat`));
  expect(textOf(hall.nightBoard())).toContain('Ann wins the night');
});

test('End a game lists a night and not its round, which ends with it', async () => {
  const hall = await openNightHall();
  await hall.open([hall.ann, hall.bob]);
  await hall.toRound();
  const { message } = await hall.run(hall.mod, 'settings');
  expect(said(await hall.press(hall.mod, message, 'End a game'))).toContain('has 1 game going');
  for (const label of ['End all', 'Yes']) await hall.press(hall.mod, hall.discord.message(message), label);
  expect(hall.rounds()).toMatchObject([{ status: 'finished' }]);
});

test('a night in which everyone ties is nobody’s win, so two accounts cannot farm it', async () => {
  const hall = await openNightHall();
  const { ann, bob } = hall;
  await hall.open([ann, bob], 2);
  await hall.playRound(ann, bob);
  await hall.playRound(bob, ann);
  expect(hall.rows("SELECT ending, ranked, place FROM results WHERE game = 'night'")).toEqual(
    Array(2).fill({ ending: 'lost', ranked: 1, place: 1 }),
  );
});
