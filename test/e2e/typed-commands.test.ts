// Which game a typed command means, where a duel or a night's round runs beside another.
import { expect, test } from 'vitest';
import { seatAndStart } from '../games/chutes/in-discord.ts';
import { openRealNight } from '../games/night/real-games.ts';
import { beginDuel, challenge, huntInDuel } from '../support/duels.ts';
import { guess, miss, startRace } from '../support/hunts.ts';
import { isPrivate, labelsOf, textOf } from '../support/messages.ts';

const said = ({ message }) => textOf(message);
const statesOf = (hall, gameId) =>
  hall.rows('SELECT state FROM sessions WHERE game = ? ORDER BY id', gameId).map(({ state }) => JSON.parse(state));
const guessesIn = (hall, gameId, user) =>
  statesOf(hall, gameId).map(
    (state) => (state.seats?.find(({ player }) => player.id === user.id) ?? state).guesses?.length,
  );

test.each(['duel', 'race'])('the guess that won a %s is never played in public while a rival hunts', async (gameId) => {
  const hall = await openRealNight();
  const { ann, bob } = hall;
  await hall.run(ann, 'gold start');
  await hall.pass(1000);
  if (gameId === 'race') await startRace(hall, ann, bob);
  else await huntInDuel(hall, ann, await beginDuel(hall, ann, bob), 9, 0);
  const state = hall.state(gameId);
  await guess(hall, bob, miss(state, 1));
  await guess(hall, ann, state.gold);
  expect(isPrivate((await guess(hall, ann, miss(state, 1))).message)).toBe(true);
  await hall.pass(35_000, 5000);
  expect(hall.state(gameId).end).toBeNull();
  expect(isPrivate((await guess(hall, ann, state.gold)).message)).toBe(true);
  expect(guessesIn(hall, 'gold', ann)).toEqual([0]);
  await guess(hall, ann, miss(state, 1));
  expect(guessesIn(hall, 'gold', ann)).toEqual([1]);
});

test("a guess goes to the duel that was opened last, and not to others' team hunt or a race's lobby", async () => {
  const hall = await openRealNight();
  const { ann, bob, cat, mod } = hall;
  await hall.run(mod, 'gold start', { team: true });
  await hall.run(ann, 'gold race');
  await huntInDuel(hall, ann, await beginDuel(hall, ann, bob), 9, 1);
  await hall.pass(1000);
  await huntInDuel(hall, ann, await beginDuel(hall, ann, cat), 9, 0);
  await guess(hall, ann, miss(hall.state('duel'), 5));
  expect([guessesIn(hall, 'duel', ann), guessesIn(hall, 'gold', ann)]).toEqual([[1, 1], [0]]);
});

test('in a duel, show opens one’s board, and quit gives up no other hunt unasked', async () => {
  const hall = await openRealNight();
  const { ann, bob } = hall;
  await hall.run(ann, 'gold start');
  await guess(hall, ann, miss(hall.state('gold'), 1));
  await hall.pass(1000);
  await huntInDuel(hall, ann, await beginDuel(hall, ann, bob), 9, 1);
  expect(said(await hall.run(ann, 'gold show'))).toContain('Gold duel');
  const asked = await hall.run(ann, 'gold quit');
  expect(labelsOf(asked.message)).toContain('Yes');
  expect(said(asked)).toMatch(/your other hunt.*duel cannot be given up/s);
  expect(said(await hall.run(bob, 'gold quit'))).toContain('cannot be given up');
  expect(hall.state('gold').ending).toBeNull();
});

test('/gold quit asks before giving up a hunt, even if the duel has not been opened yet', async () => {
  const hall = await openRealNight();
  await hall.run(hall.ann, 'gold start');
  await guess(hall, hall.ann, miss(hall.state('gold'), 1));
  await beginDuel(hall, hall.bob, hall.ann);
  expect(said(await hall.run(hall.ann, 'gold quit'))).toContain('your other hunt');
  expect(hall.state('gold').ending).toBeNull();
});

test("a night's race takes no command from those in a race of their own", async () => {
  const hall = await openRealNight('race');
  const { race: own } = await startRace(hall, hall.cat, hall.mod);
  await hall.open([hall.ann, hall.bob], 1);
  await guess(hall, hall.cat, miss(own, 1));
  expect([guessesIn(hall, 'race', hall.cat), statesOf(hall, 'gold')]).toEqual([[1, undefined], []]);
});

test('a duel holds no slot, and commands go back to it from a lobby that was left', async () => {
  const hall = await openRealNight('chutes');
  const { ann, bob } = hall;
  await beginDuel(hall, ann, bob, 'chutes');
  const { message: lobby } = await hall.run(ann, 'chutes start');
  expect(labelsOf(lobby)).toContain('Start');
  await hall.press(bob, lobby, 'Join');
  await hall.run(bob, 'chutes leave');
  await hall.run(bob, 'chutes leave');
  expect(statesOf(hall, 'chutes').map(({ end }) => end)).toEqual(['walkover', null]);
});

test('a player whose heat has ended gets their own result, and not the heat that goes on', async () => {
  const hall = await openRealNight('dungeon');
  const people = hall.addPeople(26);
  await hall.open(people, 1);
  const [{ id }] = hall.rows('SELECT id FROM sessions WHERE heat = 1');
  const [{ player }] = hall.bot.hall.referee.close(id, 'expired').state.seats;
  for (const command of ['dungeon map', 'dungeon look']) {
    const { message } = await hall.run(
      people.find((person) => person.id === player.id),
      command,
    );
    expect([isPrivate(message), textOf(message)]).toEqual([true, expect.stringContaining('Heat 1')]);
  }
});

test('a teammate who may not give a hunt up is told so when they ask for another', async () => {
  const hall = await openRealNight();
  const { ann, bob } = hall;
  await hall.run(ann, 'gold start', { team: true });
  for (const [nth, person] of [ann, bob].entries()) await guess(hall, person, miss(hall.state('gold'), nth));
  const { message } = await hall.run(bob, 'gold start', { team: true, difficulty: 'easy' });
  expect(said(await hall.press(bob, message, 'Yes'))).toContain('only whoever started this team hunt');
});

test('the guess that ended a hunt or a duel, sent twice, costs no try in another game', async () => {
  const hall = await openRealNight();
  const { ann, bob, cat } = hall;
  const first = await beginDuel(hall, ann, bob);
  await hall.run(ann, 'gold daily');
  for (const _ of [1, 2]) await guess(hall, ann, hall.state('daily').gold);
  expect(guessesIn(hall, 'duel', ann)).toEqual([0]);

  await hall.pass(1000);
  await huntInDuel(hall, ann, first, 2);
  await hall.pass(1000);
  const second = await beginDuel(hall, ann, cat);
  await huntInDuel(hall, ann, second, 9, 0);
  await guess(hall, ann, miss(hall.state('duel'), 1));
  expect(guessesIn(hall, 'duel', ann)).toEqual([2, 1]);

  await huntInDuel(hall, ann, second, 1);
  for (const _ of [1, 2]) await guess(hall, cat, hall.state('duel').gold);
  expect([hall.state('duel').end, statesOf(hall, 'gold')]).toEqual(['played', []]);
});

test("quit leaves a race's lobby that was joined since one's hunt was played", async () => {
  const hall = await openRealNight();
  const { ann, bob } = hall;
  await guess(hall, ann, [0, 0, 0]);
  await hall.pass(1000);
  await hall.press(ann, (await hall.run(bob, 'gold race')).message, 'Join');
  await hall.run(ann, 'gold quit');
  expect([hall.state('race').seats.length, hall.state('gold').ending]).toEqual([1, null]);
});

test('a spin goes to the duel under way, and not to a lobby joined meanwhile', async () => {
  const hall = await openRealNight();
  await beginDuel(hall, hall.ann, hall.bob, 'chutes');
  const onTurn = [hall.ann, hall.bob].find(({ id }) => id === hall.state('chutes').seats[0].player.id);
  await hall.run(onTurn, 'chutes start');
  await hall.run(onTurn, 'chutes spin');
  expect(statesOf(hall, 'chutes')[0].seats[0].spins).toBe(1);
});

test('someone in two races guesses in the one they played last, and in the other once that is done', async () => {
  const hall = await openRealNight('race');
  const { ann, bob, cat } = hall;
  await hall.run(ann, 'gold start');
  const { race: own } = await startRace(hall, ann, cat);
  for (const racer of [ann, cat]) await guess(hall, racer, miss(own, 1));
  await hall.open([ann, bob], 1);
  await guess(hall, ann, miss(own, 2));
  expect(guessesIn(hall, 'race', ann)).toEqual([2, 0]);

  await hall.pass(1000);
  await hall.press(ann, hall.roundBoard(), 'Open my board');
  for (const _ of [1, 2]) await guess(hall, ann, hall.state('race').gold);
  expect(guessesIn(hall, 'race', ann)).toEqual([2, 1]);
  expect(isPrivate((await guess(hall, ann, own.gold)).message)).toBe(true);
  expect([guessesIn(hall, 'race', ann), guessesIn(hall, 'gold', ann)]).toEqual([[3, 1], [0]]);
});

test('typed steps stay in a raid duel when a round begins, until the round is played', async () => {
  const hall = await openRealNight('dungeon');
  const { ann, bob, cat } = hall;
  await beginDuel(hall, ann, cat, 'dungeon');
  await hall.open([bob, ann], 1);
  const titleSeen = async () => said(await hall.run(ann, 'dungeon look')).split('\n')[0];
  expect(await titleSeen()).not.toContain('Round 1');
  await hall.pass(1000);
  await hall.press(ann, hall.roundBoard(), 'Look');
  expect(await titleSeen()).toContain('Round 1');
});

test('a spin goes to the table at which it is one’s turn', async () => {
  const hall = await openRealNight();
  const { ann, bob, cat } = hall;
  const isOnTurn = ({ seats, seatOnTurn }) => seats[seatOnTurn].player.id === ann.id;
  await seatAndStart(hall, [ann, bob]);
  if (!isOnTurn(hall.state('chutes'))) await hall.run(bob, 'chutes spin');
  await beginDuel(hall, ann, cat, 'chutes');
  if (!isOnTurn(hall.state('chutes'))) await hall.run(cat, 'chutes spin');
  expect(statesOf(hall, 'chutes').map(isOnTurn)).toEqual([true, true]);
  for (const _ of [1, 2]) await hall.run(ann, 'chutes spin');
  expect(statesOf(hall, 'chutes').map(isOnTurn)).toEqual([false, false]);
});

test.each([
  ['chutes', 'chutes leave', /Ann.*Cat|Cat.*Ann/],
  ['dungeon', 'dungeon quit', /ends the duel/],
])('leaving one of two games of %s asks first, and says which', async (gameId, command, which) => {
  const hall = await openRealNight(gameId);
  await hall.open([hall.bob, hall.ann], 1);
  await beginDuel(hall, hall.cat, hall.ann, gameId);
  const { message } = await hall.run(hall.ann, command);
  const endings = () => statesOf(hall, gameId).map(({ end }) => end);
  expect([textOf(message), endings()]).toEqual([expect.stringMatching(which), [null, null]]);
  await hall.press(hall.ann, message, 'Yes');
  expect(endings()).toEqual([null, 'walkover']);
});

test("/dungeon join goes to an open lobby, and not to a night's round beside it", async () => {
  const hall = await openRealNight('dungeon');
  await hall.run(hall.mod, 'dungeon start', { bots: 0 });
  await hall.open([hall.ann, hall.bob], 1);
  await hall.run(hall.cat, 'dungeon join');
  expect(statesOf(hall, 'dungeon')[0].seats.map(({ player }) => player.name)).toEqual(['Mod', 'Cat']);
});

test('the guess that ended a duel, sent twice, costs no try in a daily hunt that was begun since', async () => {
  const hall = await openRealNight();
  const board = await beginDuel(hall, hall.ann, hall.bob);
  await huntInDuel(hall, hall.bob, board, 1);
  await hall.run(hall.ann, 'gold daily');
  await hall.pass(1000);
  await huntInDuel(hall, hall.ann, board, 9, 0);
  for (const _ of [1, 2]) await guess(hall, hall.ann, hall.state('duel').gold);
  expect(guessesIn(hall, 'daily', hall.ann)).toEqual([0]);
});

test.each([
  ['race', 'gold guess', { x: 1, y: 1, z: 1 }],
  ['chutes', 'chutes spin', {}],
])('a command just too late for a round of %s starts no game, whatever else is on', async (gameId, command, values) => {
  const hall = await openRealNight(gameId);
  const { ann, bob, cat } = hall;
  for (const other of ['gold race', 'chutes spin']) await hall.run(cat, other);
  const asked = await challenge(hall, ann, cat, undefined, hall.discord.addChannel(hall.guild));
  await hall.open([ann, bob], 2);
  await hall.press(cat, asked, 'Accept');
  const [{ id }] = hall.rows('SELECT id FROM sessions WHERE round_of IS NOT NULL');
  hall.bot.hall.referee.close(id, 'expired');
  const before = hall.rows('SELECT id FROM sessions');
  expect(isPrivate((await hall.run(ann, command, values)).message)).toBe(true);
  expect(hall.rows('SELECT id FROM sessions')).toEqual(before);
});

test.each(['duel', 'race'])(
  'a rival who ends the %s that one has finished takes no guess from a hunt',
  async (gameId) => {
    const hall = await openRealNight();
    const { ann, bob } = hall;
    await (gameId === 'race' ? startRace(hall, ann, bob) : beginDuel(hall, ann, bob));
    await guess(hall, ann, hall.state(gameId).gold);
    await hall.pass(1000);
    await hall.run(ann, 'gold daily');
    await hall.pass(1000);
    await guess(hall, bob, hall.state(gameId).gold);
    expect(hall.state(gameId).end).toBe('played');
    await guess(hall, ann, miss(hall.state('daily'), 1));
    expect(guessesIn(hall, 'daily', ann)).toEqual([1]);
  },
);

test('a race takes its guesses, even the one that was last tried in a race that has just cut its racer off', async () => {
  const hall = await openRealNight('race');
  const { ann, bob, cat } = hall;
  const { race: own } = await startRace(hall, ann, cat);
  await guess(hall, ann, miss(own, 1));
  await hall.open([bob, ann], 2);
  hall.bot.hall.referee.close(1, 'expired');
  for (const nth of [1, 2]) await guess(hall, ann, miss(own, nth));
  expect(guessesIn(hall, 'race', ann)).toEqual([1, 2]);
});

test('a first guess just too late for a round costs no try in a hunt put aside, or in a duel not yet opened', async () => {
  const hall = await openRealNight('race');
  const { ann, bob, cat } = hall;
  await hall.run(ann, 'gold daily');
  await hall.pass(60_000);
  await hall.open([bob, ann], 2);
  await beginDuel(hall, ann, cat);
  const [{ id }] = hall.rows('SELECT id FROM sessions WHERE round_of IS NOT NULL');
  hall.bot.hall.referee.close(id, 'expired');
  expect(said(await guess(hall, ann, [1, 1, 1]))).toContain('just ended');
});

test('a spin brings someone who is away back to their duel, before it plays a game against a CPU', async () => {
  const hall = await openRealNight();
  const { ann, bob } = hall;
  await hall.run(ann, 'chutes spin');
  await beginDuel(hall, ann, bob, 'chutes');
  const missesOfAnn = () => hall.state('chutes').seats.find(({ player }) => player.id === ann.id).misses;
  await hall.press(ann, hall.board(), 'Spin');
  while (missesOfAnn() < 3) {
    await hall.run(bob, 'chutes spin');
    await hall.pass(62_000);
  }
  hall.bot.hall.referee.visit(1, ann.id);
  await hall.run(ann, 'chutes spin');
  expect(missesOfAnn()).toBe(0);
});

test("a spin goes to a duel's turn before a round, and to the round before a game against a CPU", async () => {
  const hall = await openRealNight('chutes');
  const { ann, bob, cat } = hall;
  await hall.run(ann, 'chutes spin');
  await hall.open([bob, ann], 1);
  await beginDuel(hall, ann, cat, 'chutes');
  await hall.run(cat, 'chutes spin');
  await hall.press(ann, hall.roundBoard(), 'Short 1–3');
  await hall.run(ann, 'chutes spin');
  expect(said(await hall.run(ann, 'chutes spin'))).toContain('Your **Short** is in');
  const spins = statesOf(hall, 'chutes').map(({ seats }) => seats.find(({ player }) => player.id === ann.id).spins);
  expect(spins).toEqual([1, 0, 1]);
});

test('typed steps go to a round rather than to a raid against bots', async () => {
  const hall = await openRealNight('dungeon');
  await hall.press(hall.ann, (await hall.run(hall.ann, 'dungeon start')).message, 'Start');
  await hall.open([hall.bob, hall.ann], 1);
  expect(said(await hall.run(hall.ann, 'dungeon look'))).toContain('Round 1');
});
