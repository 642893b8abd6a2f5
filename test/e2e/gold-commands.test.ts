// A command goes to the hunt that its caller is looking at, and costs no other.
import { expect, test } from 'vitest';
import { gameIdOf } from '../../src/games/gold/rules/game-id.ts';
import { openHall } from '../support/hall.ts';
import { guess, guessByForm, miss, playHunt } from '../support/hunts.ts';
import { choicesOf, isPrivate, labelsOf, textOf } from '../support/messages.ts';

const column = (hall, sql) => hall.rows(`SELECT ${sql} it FROM sessions ORDER BY id`).map(({ it }) => it);
const guessCounts = (hall) => column(hall, "json_array_length(state, '$.guesses')");
const endings = (hall) => column(hall, "state ->> 'ending'");
const said = async (outcome) => textOf((await outcome).message);

test("a guess goes to the newest board, though it is a team's that the caller never touched", async () => {
  const hall = await openHall();
  const { ann, bob, cat } = hall;
  await hall.run(bob, 'gold start');
  await hall.run(bob, 'gold daily');
  await hall.run(ann, 'gold start', { team: true });
  await hall.run(ann, 'gold daily');
  await guess(hall, bob, [1, 1, 1]);
  expect(guessCounts(hall)).toEqual([0, 0, 1, 0]);
  await hall.run(bob, 'gold start');
  await guess(hall, bob, [2, 2, 2]);
  await hall.run(bob, 'gold daily');
  await guess(hall, bob, [3, 3, 3]);
  expect(guessCounts(hall)).toEqual([1, 1, 1, 0]);

  expect(await said(hall.run(cat, 'gold quit'))).toContain('Only someone who');
  await guess(hall, cat, hall.state('gold').gold);
  expect(textOf(hall.board())).toContain('**Cat** found the gold');
  expect(hall.rows('SELECT sum(ranked) ranked, count(*) results FROM results')).toEqual([{ ranked: 0, results: 2 }]);
});

test('the daily hunt counts only where it was last shown, also after a restart', async () => {
  const hall = await openHall();
  const { ann } = hall;
  const other = hall.discord.addChannel(hall.guild);
  const { message: first } = await hall.run(ann, 'gold daily');
  await hall.stop();
  await hall.start();
  for (const name of ['gold show', 'gold quit']) {
    expect(await said(hall.run(ann, name, {}, other))).toContain('`/gold daily` brings');
  }
  await guess(hall, ann, [1, 1, 1], other);
  expect(guessCounts(hall)).toEqual([0, 1]);
  await hall.run(ann, 'gold daily', {}, other);
  await guess(hall, ann, [2, 2, 2], other);
  expect(await said(hall.run(ann, 'gold show'))).toContain('no hunt going here');
  await guessByForm(hall, ann, first, [3, 3, 3]);
  await guess(hall, ann, [4, 4, 4]);
  expect(guessCounts(hall)).toEqual([3, 1]);
});

test('a second quit asks before it ends the daily hunt, and No leaves that whole', async () => {
  const hall = await openHall();
  const { ann } = hall;
  await hall.run(ann, 'gold daily');
  await hall.run(ann, 'gold start');
  await hall.run(ann, 'gold quit');
  const { message } = await hall.run(ann, 'gold quit');
  expect([isPrivate(message), textOf(message)]).toEqual([true, expect.stringContaining('Give up the daily hunt?')]);
  await hall.press(ann, message, 'No, play on');
  expect(endings(hall)).toEqual([null, 'quit']);
});

test("quitting asks first for a hunt further up, or one that holds other people's guesses", async () => {
  const hall = await openHall();
  const { ann, bob } = hall;
  await guess(hall, ann, [1, 1, 1]);
  await hall.run(bob, 'gold start', { team: true });
  const { message: own } = await hall.run(ann, 'gold quit');
  expect(textOf(own)).toContain('Your own hunt on **classic** is further up');
  await guess(hall, ann, [1, 1, 1]);
  const { message: team } = await hall.run(bob, 'gold quit');
  expect(textOf(team)).toContain('ends it for everyone');
  expect(endings(hall)).toEqual([null, null]);
  await hall.press(ann, own, 'Yes');
  expect(await said(hall.press(ann, own, 'Yes', { stale: true }))).toContain('already over');
  expect(endings(hall)).toEqual(['quit', null]);
  await hall.press(bob, team, 'Yes');
  expect(textOf(hall.board())).toContain('The team gave up');
});

test.each([
  ['winning', 'gold start', 2],
  ['last, losing', 'gold start', Infinity],
  ['winning daily', 'gold daily', 1],
])('a %s guess sent twice begins no hunt', async (_name, command, findAt) => {
  const hall = await openHall();
  await playHunt(hall, hall.ann, { command, findAt });
  const { room } = hall.state(command === 'gold daily' ? 'daily' : 'gold').guesses.at(-1);
  expect(await said(guess(hall, hall.ann, room))).toContain('already ended the hunt');
  expect(endings(hall)).toHaveLength(1);
  expect(await said(guess(hall, hall.ann, [99, 99, 99]))).toMatch(/\d+ seconds left/);
});

test('under a team hunt that has just ended, a guess begins no hunt and spends no daily try', async () => {
  const hall = await openHall();
  const { ann, bob, cat } = hall;
  await hall.run(bob, 'gold daily');
  await playHunt(hall, ann, { options: { team: true } });
  expect(await said(guess(hall, bob, hall.state('gold').gold))).toContain('already ended');
  expect(await said(guess(hall, bob, [1, 1, 1]))).toContain('Not played');
  expect(await said(guess(hall, cat, [1, 1, 1]))).toContain('has just ended');
  expect(guessCounts(hall)).toEqual([0, 1]);
  await hall.pass(60_000);
  await hall.run(bob, 'gold show');
  for (const user of [bob, cat]) await guess(hall, user, [1, 1, 1]);
  expect(guessCounts(hall)).toEqual([1, 1, 1]);
});

test('asking for another difficulty offers a switch, which is free before a guess and happens once', async () => {
  const hall = await openHall();
  const { ann } = hall;
  await hall.run(ann, 'gold start');
  expect(choicesOf((await hall.run(ann, 'gold start', { difficulty: 'classic' })).message)).toEqual(['Guess']);
  const { message } = await hall.run(ann, 'gold start', { difficulty: 'easy' });
  expect([isPrivate(message), textOf(message)]).toEqual([true, expect.stringMatching(/\*\*classic\*\*.*free/)]);
  await hall.press(ann, message, 'Switch');
  expect(labelsOf(hall.discord.message(message))).toEqual([]);
  await hall.press(ann, message, 'Switch', { stale: true });
  await hall.pass(3000);
  expect(hall.discord.messages(hall.channel).map(choicesOf)).toEqual([
    ['Clip', 'Play again', 'Challenge', 'Review'],
    ['Guess'],
  ]);
  expect(textOf(hall.board())).toContain('x 0–9 ·');
  expect([endings(hall), hall.rows('SELECT * FROM results')]).toEqual([['quit', null], []]);
});

test('after a guess a switch is a forfeit, and asks again if it was offered as free', async () => {
  const hall = await openHall();
  const { ann } = hall;
  const setup = { difficulty: 'medium', tries: 12, gold: [1, 2, 3] };
  await hall.run(ann, 'gold start');
  expect(await said(hall.run(ann, 'gold start', { id: 'nonsense' }))).toContain('not a game ID');
  const { message } = await hall.run(ann, 'gold start', { id: gameIdOf(setup).toLowerCase() });
  await guess(hall, ann, miss(hall.state('gold'), 1));
  const { message: asked } = await hall.press(ann, message, 'Switch');
  expect([textOf(asked), labelsOf(asked)]).toEqual([expect.stringContaining('a loss'), ['Yes', 'No, play on']]);
  await hall.press(ann, asked, 'Yes');
  expect(hall.state('gold')).toMatchObject({ ...setup, isReplay: true });
  expect(hall.rows('SELECT ending, ranked FROM results')).toEqual([{ ending: 'quit', ranked: 1 }]);
});

test("the answer to a game ID does not tell whether it is the running hunt's", async () => {
  const hall = await openHall();
  await hall.run(hall.ann, 'gold start');
  const hunt = hall.state('gold');
  const answerTo = (gold) => said(hall.run(hall.ann, 'gold start', { id: gameIdOf({ ...hunt, gold }) }));
  expect(await answerTo(hunt.gold)).toBe(await answerTo(miss(hunt, 1)));
});

test('a switch to a hunt that may not begin gives up nothing', async () => {
  const hall = await openHall();
  await guess(hall, hall.ann, [1, 1, 1]);
  const { message } = await hall.run(hall.ann, 'gold start', { difficulty: 'easy' });
  hall.bot.hall.store.servers.changeSettings(hall.guild.id, { gamesOff: ['gold'] });
  expect(await said(hall.press(hall.ann, message, 'Yes'))).toContain('switched off');
  await hall.pass(3000);
  expect([endings(hall), choicesOf(hall.board())]).toEqual([[null], ['Guess']]);
});

test('only someone in a team hunt is offered a switch from it', async () => {
  const hall = await openHall();
  const easy = { team: true, difficulty: 'easy' };
  await hall.run(hall.ann, 'gold start', { team: true });
  expect(await said(hall.run(hall.bob, 'gold start', easy))).toContain('already on here');
  await hall.press(hall.ann, (await hall.run(hall.ann, 'gold start', easy)).message, 'Switch');
  expect(hall.state('gold')).toMatchObject({ isTeam: true, difficulty: 'easy' });
});
