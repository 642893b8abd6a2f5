// Where a night meets the real games.
import { expect, test } from 'vitest';
import { playOn } from '../games/dungeon/playing.ts';
import { CROWD_GAMES, openRealNight } from '../games/night/real-games.ts';
import { guess, miss } from '../support/hunts.ts';
import { isPrivate, labelsOf, textOf } from '../support/messages.ts';

const said = ({ message }) => textOf(message);

async function skip(hall) {
  const { message } = await hall.run(hall.ann, 'night skip');
  await hall.press(hall.ann, message, 'Yes');
  await hall.pass(6000, 2000);
}

test.each(CROWD_GAMES)('a skipped round of %s shows no medals, and the next follows', async (gameId) => {
  const hall = await openRealNight(gameId);
  await hall.open([hall.ann, hall.bob], 2);
  if (gameId === 'race') await hall.run(hall.bob, 'gold guess', { x: 0, y: 0, z: 0 });
  else await hall.press(hall.bob, hall.roundBoard(), gameId === 'chutes' ? 'Long 4–6' : '⬆️');
  await skip(hall);
  expect(textOf(hall.roundBoard())).toContain('Bob');
  expect(textOf(hall.roundBoard())).not.toContain('🥇');
  expect(textOf(hall.nightBoard())).toMatch(/Round 1 was stopped, so it pays no points\..*\*\*Round 2 of 2: /s);
});

test("a night's raid gives no code that it would refuse, and a latecomer's Look offers the next round", async () => {
  const hall = await openRealNight('dungeon', { env: { DUNGEON_PORT: '0' } });
  await hall.open([hall.ann], 2);
  expect(said(await hall.run(hall.ann, 'dungeon connect'))).toContain('takes no more players');
  const look = await hall.press(hall.bob, hall.roundBoard(), 'Look');
  expect(said(look)).toContain('to play from round 2');
  expect(labelsOf(look.message)).toEqual(['Join']);
});

test.each([
  ['dungeon', 'dungeon join'],
  ['dungeon', 'dungeon look'],
  ['dungeon', 'dungeon pickup'],
  ['dungeon', 'dungeon hello'],
  ['chutes', 'chutes spin'],
  ['chutes', 'chutes start'],
  ['race', 'gold race'],
])('in a round of %s, a latecomer who types /%s is offered the next round', async (gameId, command) => {
  const hall = await openRealNight(gameId);
  await hall.open([hall.ann, hall.cat], 2);
  const offer = await hall.run(hall.bob, command);
  expect([said(offer), isPrivate(offer.message)]).toEqual([expect.stringContaining('to play from round 2'), true]);
  expect(labelsOf(offer.message)).toEqual(['Join']);
  expect(said(await hall.run(hall.cat, command))).not.toContain('round 2');
});

test('someone whose rivals left a party before they could choose plays the next round', async () => {
  const hall = await openRealNight('chutes');
  await hall.open([hall.ann, hall.bob, hall.cat], 2);
  for (const leaver of [hall.ann, hall.bob]) await hall.run(leaver, 'chutes leave');
  await hall.pass(32_000, 4000);
  expect(textOf(hall.roundBoard())).toMatch(/^Round 2.*Cat/s);
});

test('`/chutes spin` typed as a party ends starts no game, and a while later does', async () => {
  const hall = await openRealNight('chutes');
  await hall.open([hall.ann, hall.bob], 1);
  await skip(hall);
  const games = () => hall.rows("SELECT id FROM sessions WHERE game = 'chutes'");
  const { message } = await hall.run(hall.bob, 'chutes spin');
  expect([isPrivate(message), games().length]).toEqual([true, 1]);
  expect(textOf(message)).not.toContain('Rematch');
  await hall.pass(30_000);
  await hall.run(hall.bob, 'chutes spin');
  expect(games()).toHaveLength(2);
});

test('a night whose players never met in a round counts for no ranking', async () => {
  const hall = await openRealNight('race');
  const findGold = (racer) => {
    const [x, y, z] = hall.state('race').gold;
    return hall.run(racer, 'gold guess', { x, y, z });
  };
  await hall.open([hall.ann], 2);
  await hall.press(hall.bob, hall.nightBoard(), 'Join');
  await findGold(hall.ann);
  await hall.run(hall.ann, 'night leave');
  await hall.pass(32_000, 4000);
  await findGold(hall.bob);
  await hall.pass(16_000, 4000);
  expect(textOf(hall.nightBoard())).toContain('once two people finish the same round');
  expect(hall.rows("SELECT ranked FROM results WHERE game = 'night'")).toEqual([{ ranked: 0 }, { ranked: 0 }]);
});

test.each([1, 2])(
  'someone who leaves a night of %i rounds in its first is promised Join only if one is to come',
  async (rounds) => {
    const hall = await openRealNight('race');
    await hall.open([hall.ann, hall.bob], rounds);
    const farewell = said(await hall.run(hall.ann, 'night leave'));
    expect([farewell.includes('can still finish'), farewell.includes('brings you back')]).toEqual([true, rounds > 1]);
  },
);

test('when everyone leaves a night in the middle of a round, it ends at once and nobody loses', async () => {
  const hall = await openRealNight('race');
  const { ann, bob } = hall;
  await hall.open([ann, bob], 3);
  for (const racer of [ann, bob]) await guess(hall, racer, miss(hall.state('race'), 1));
  for (const racer of [ann, bob]) await hall.run(racer, 'night leave');
  expect(hall.rows('SELECT id FROM sessions WHERE ended_at IS NULL UNION ALL SELECT id FROM results')).toEqual([]);
});

test.each(CROWD_GAMES)('the question before leaving a round of %s says that one then sits out', async (gameId) => {
  const hall = await openRealNight(gameId);
  await hall.open([hall.ann, hall.bob], 2);
  const [{ id }] = hall.rows('SELECT id FROM sessions WHERE round_of IS NOT NULL');
  const { message } = await hall.press(hall.bob, hall.roundBoard(), `open:${id}::leave`, { unchecked: true });
  expect(textOf(message)).toContain('sit out the rest of the night');
  await hall.press(hall.bob, message, 'Yes');
  expect(textOf(hall.discord.message(message))).not.toContain('sit out');
});

test.each([
  ['with a round to come', 2, async () => {}, true],
  ['in the last round', 1, async () => {}, false],
  ['after pressing Join for the next', 2, (hall) => hall.press(hall.bob, hall.nightBoard(), 'Join'), false],
  ['after leaving the night', 2, (hall) => hall.run(hall.bob, 'night leave'), false],
])('leaving a round %s speaks of sitting out only if that follows', async (_, rounds, before, sitsOut) => {
  const hall = await openRealNight('dungeon');
  await hall.open([hall.ann, hall.bob, hall.cat], rounds);
  await before(hall);
  const { message } = await hall.press(hall.bob, hall.roundBoard(), 'Leave');
  const question = textOf(message);
  await hall.press(hall.bob, message, 'Yes');
  for (const text of [question, said(await hall.run(hall.bob, 'dungeon look'))])
    expect([text.includes('it pays you nothing'), text.includes('sit out')]).toEqual([true, sitsOut]);
});

test.each(['Join', '⬆️'])("%s offers the next round to someone who left a night's raid", async (label) => {
  const hall = await openRealNight('dungeon');
  const { ann, bob, cat } = hall;
  await hall.open([ann, bob, cat], 2);
  for (const raider of [ann, bob, cat]) await hall.press(raider, hall.roundBoard(), '⬆️');
  await hall.press(ann, (await hall.press(ann, hall.roundBoard(), 'Leave')).message, 'Yes');
  await hall.pass(21_000, 1000);
  expect(said(await hall.run(ann, 'dungeon look'))).not.toContain('lets you back in');
  const offer = await hall.press(ann, hall.roundBoard(), label);
  expect(said(offer)).toContain('not in this round. Press **Join** to play from round 2');
  await hall.press(ann, offer.message, 'Join');
  expect(textOf(hall.discord.message(offer.message))).toContain('You are in from round 2');
  await playOn(hall, [bob, cat], hall.roundBoard());
  const [{ scores }] = hall.state('night').rounds;
  expect(scores.map(({ playerId }) => playerId).sort()).toEqual([bob.id, cat.id]);
  await hall.pass(32_000, 4000);
  expect(hall.state('night').stage.playerIds).toContain(ann.id);
});

test.each([
  ['dungeon', 'dungeon quit'],
  ['chutes', 'chutes leave'],
])('in a round of %s, /%s says that one then sits out', async (gameId, command) => {
  const hall = await openRealNight(gameId);
  await hall.open([hall.ann, hall.bob, hall.cat], 2);
  expect(said(await hall.run(hall.bob, command))).toContain('sit out the rest of the night');
});

test("someone in the current round who presses on an earlier round's board is not asked to join", async () => {
  const hall = await openRealNight('race');
  await hall.open([hall.ann], 3);
  const first = hall.roundBoard();
  await hall.press(hall.bob, hall.nightBoard(), 'Join');
  const [x, y, z] = hall.state('race').gold;
  await hall.run(hall.ann, 'gold guess', { x, y, z });
  await hall.pass(32_000, 4000);
  expect(hall.state('night').stage.playerIds).toContain(hall.bob.id);
  expect(said(await hall.press(hall.bob, first, 'Open my board', { stale: true }))).not.toContain('from round 3');
});
