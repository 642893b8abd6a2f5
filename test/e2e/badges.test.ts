import { expect, test } from 'vitest';
import { advanceBadges } from '../../src/features/badges/progress.ts';
import { BADGES } from '../../src/features/badges/table.ts';
import { gameIdOf } from '../../src/games/gold/rules/game-id.ts';
import { games } from '../../src/games/list.ts';
import { allCatalogues } from '../../src/language/catalogues.ts';
import { play, runsOf, samplesOf } from '../games/random-play.ts';
import { openHall } from '../support/hall.ts';
import { playHunt } from '../support/hunts.ts';
import { textOf } from '../support/messages.ts';
import { exportIn, pressExport, storeResults } from '../support/privacy.ts';
import { DAY, playDaily } from '../support/ritual.ts';

const profileOf = async (hall, user) => (await hall.run(user, 'profile')).message;
const progressOf = (hall, user) => hall.bot.hall.store.players.badges(hall.guild.id, user.id);

test('each badge has its own emoji, says its goal in every language, and names fields that its games have', () => {
  expect(new Set(BADGES.map(({ emoji }) => emoji)).size).toBe(BADGES.length);
  const common = ['ending', 'ranked', 'peopleBeaten'];
  for (const { id, goal, games: gameIds = [], is, atLeast, atMost, careerField } of BADGES) {
    for (const t of goal > 1 ? allCatalogues() : []) expect(t.badges.text[id]()).toContain(String(goal));
    for (const gameId of gameIds) {
      const { facts, career } = games.find((game) => game.id === gameId).schemas;
      expect([...common, ...Object.keys(facts.shape)]).toEqual(
        expect.arrayContaining(Object.keys({ ...is, ...atLeast, ...atMost })),
      );
      if (careerField) expect(career.shape).toHaveProperty(careerField);
    }
  }
  const alone = BADGES.filter(
    ({ atLeast, is, games: ids = [] }) => !atLeast?.peopleBeaten && (!is || /gold|daily/.test(ids)),
  );
  expect(alone.length).toBeGreaterThan(BADGES.length / 3);
});

test('new badges are one line on the finished board, once', async () => {
  const hall = await openHall();
  expect(textOf(await playHunt(hall, hall.ann, { findAt: 8 }))).toContain('🏅 New badge for Ann: Win a game');
  expect(textOf(await playHunt(hall, hall.ann, { findAt: 6 }))).toContain('New badges: Ann ⛳🦅');
  expect(textOf(await playHunt(hall, hall.ann, { findAt: 6 }))).not.toContain('badge');
  expect(hall.discord.messages(hall.channel)).toHaveLength(3);

  const profile = await profileOf(hall, hall.ann);
  expect(textOf(profile)).toContain(
    'Badges: 3 of 33\n⛏️ Win 10 hunts · 3/10\n🎲 Finish 25 games · 3/25\n🏆 Win 50 games · 3/50',
  );
  expect(profile.files.map(({ description }) => description)).toEqual(['Badges: 3 of 33 🏅 ⛳ 🦅']);
  const page = (await hall.press(hall.ann, profile, 'My badges')).message;
  expect(textOf(page)).toContain('Win a game · ✅');
  expect(textOf((await hall.press(hall.ann, page, 'Next')).message)).toContain('Beat par in a classic hunt · ✅');
  expect(exportIn(await pressExport(hall, hall.ann)).profiles[0]).toMatchObject({
    badges: ['firstWin', 'par', 'underPar'],
    badgeProgress: { prospector: 3 },
  });
});

test('a replay earns nothing, and an easy hunt no badge for par', async () => {
  const hall = await openHall();
  const id = gameIdOf({ difficulty: 'classic', tries: 20, gold: [1, 2, 3] });
  await playHunt(hall, hall.ann, { options: { id } });
  await playHunt(hall, hall.ann, { options: { id, team: true } });
  expect(progressOf(hall, hall.ann)).toEqual({});
  await playHunt(hall, hall.ann, { options: { difficulty: 'easy' } });
  expect(Object.keys(progressOf(hall, hall.ann))).toEqual(['firstWin', 'regular', 'winner', 'veteran', 'prospector']);
});

test('seven dailies in a row earn the badge for a streak', async () => {
  const hall = await openHall();
  for (let day = 1; day < 7; day++) {
    await playDaily(hall, hall.ann);
    await hall.pass(DAY);
  }
  expect(textOf(await playDaily(hall, hall.ann))).toContain('🔥 New badge for Ann: A daily streak of 7');
});

test.each([
  ['chutes', { lowestChance: 0.04 }, { lowestChance: 0.06 }, 'comeback'],
  ['dungeon', { escapedUncaught: true }, {}, 'neverCaught'],
  ['dungeon', { runRecordMs: 59_000 }, { runRecordMs: 61_000 }, 'quickEscape'],
  ['dungeon', { recordMs: 59_000 }, { recordMs: 61_000 }, 'quickEscape'],
])('in %s, %o earns a badge that %o does not, unless the game was unranked', (gameId, enough, tooLittle, id) => {
  const store = { players: { badges: () => ({}), career() {}, saveBadges() {} } };
  const earns = (facts, ranked) =>
    advanceBadges(store, { gameId, ending: 'won', ranked, facts }).some((badge) => badge.id === id);
  expect([earns(enough, true), earns(tooLittle, true), earns(enough, false)]).toEqual([true, false, false]);
});

test("a Chutes winner's facts hold their lowest chance", async () => {
  const chutes = games.find(({ id }) => id === 'chutes');
  const results = runsOf(await samplesOf(chutes)).flatMap(({ options, seed }) =>
    chutes.outcome(play(chutes, options, seed).state),
  );
  const comebacks = results.filter(({ facts }) => 'lowestChance' in facts);
  expect(comebacks.length).toBeGreaterThan(0);
  for (const { ending, facts } of comebacks)
    expect([ending, facts.lowestChance > 0 && facts.lowestChance < 1]).toEqual(['won', true]);
});

test('results from before an upgrade are credited once, with those that come meanwhile, and not those that were reset', async () => {
  const hall = await openHall({ at: '2024-10-10T12:00Z' });
  const { store } = hall.bot.hall;
  for (const user of [hall.ann, hall.bob]) store.players.remember(hall.guild.id, user);
  store.servers.register(hall.guild.id);
  storeResults(hall, hall.bob, 5);
  store.resets.reset(hall.guild.id);
  store.db.exec('UPDATE results SET session_id = session_id - 1000');
  storeResults(hall, hall.ann, 240);
  store.results.setCreditedUpTo(0);
  await playHunt(hall, hall.ann);
  await hall.pass(2000, 1000);
  expect(store.results.creditedUpTo()).toBeUndefined();
  expect([progressOf(hall, hall.ann), progressOf(hall, hall.bob)]).toMatchObject([
    { veteran: 241, winner: 50, bullseye: 1 },
    {},
  ]);
  expect(progressOf(hall, hall.bob)).toEqual({});
  expect(textOf((await hall.run(hall.ann, 'leaderboard', { game: 'gold', period: 'month' })).message)).toContain(
    '**241 wins**',
  );
});

test('only the ladders of games that count add up to a badge', async () => {
  const hall = await openHall();
  const { store } = hall.bot.hall;
  const player = { scope: hall.guild.id, playerId: hall.ann.id, gameId: 'chutes', ranked: true };
  await playHunt(hall, hall.ann);
  for (const [ending, ladders] of [
    ['lost', 2],
    ['quit', 10],
    ['won', 3],
  ])
    advanceBadges(store, { ...player, ending, facts: { ladders, chutes: 0 } });
  expect(progressOf(hall, hall.ann).climber).toBe(5);
});

test('a night is not one more game or win besides its rounds', async () => {
  const hall = await openHall();
  await playHunt(hall, hall.ann);
  const night = {
    scope: hall.guild.id,
    playerId: hall.ann.id,
    gameId: 'night',
    ranked: true,
    ending: 'won',
    facts: {},
  };
  advanceBadges(hall.bot.hall.store, night);
  expect(progressOf(hall, hall.ann)).toMatchObject({ nightWin: 1, regular: 1, winner: 1, veteran: 1 });
});
