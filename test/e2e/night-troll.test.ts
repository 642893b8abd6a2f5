// What one member could do to spoil a night, and what a host who plays could gain.
import { expect, test } from 'vitest';
import { bar, liftBar } from '../../src/features/moderation/bars.ts';
import { standingsOf } from '../../src/games/night/rules/scores.ts';
import { teamStandingsOf } from '../../src/games/night/rules/teams.ts';
import { recording } from '../../src/games/night/view/recording.ts';
import { openNightHall, STEP_MS } from '../games/night/in-discord.ts';
import { TAP_ROUND_MS } from '../games/night/taps.ts';
import { labelsOf, textOf } from '../support/messages.ts';
import { deleteData } from '../support/privacy.ts';

const said = ({ message }) => textOf(message);
const nightResults = (hall) =>
  hall
    .rows(
      "SELECT name, ending, ranked FROM results JOIN players USING (user_id, scope) WHERE game = 'night' ORDER BY id",
    )
    .map(({ name, ending, ranked }) => `${name} ${ending}${ranked ? '' : ' unranked'}`);

/** Gives the question, and then the answer to Yes. */
async function confirm(hall, user, command, values) {
  const { message } = await hall.run(user, command, values);
  await hall.press(user, message, 'Yes');
  return [textOf(message), textOf(hall.discord.message(message))];
}

async function remove(hall, host, player) {
  const { message } = await hall.press(host, hall.nightBoard(), 'Host');
  const question = said(await hall.select(host, message, 'Remove someone from this night', [player]));
  if (labelsOf(hall.discord.message(message)).includes('Yes')) await hall.press(host, message, 'Yes');
  return question;
}

test('pressing Start gives no powers, and the night passes on, by name, only when its host leaves', async () => {
  const hall = await openNightHall();
  const { ann, bob, cat } = hall;
  await hall.run(ann, 'night start');
  for (const guest of [cat, bob]) await hall.press(guest, hall.nightBoard(), 'Join');
  await hall.pass(60_000);
  await hall.press(bob, hall.nightBoard(), 'Start');
  expect(hall.stage()).toBe('countdown');
  expect(said(await hall.run(bob, 'night skip'))).toContain('Only the host, Ann');
  await hall.playRound(bob, cat);
  expect(said(await hall.run(bob, 'night end'))).toContain('Only the host, Ann');
  await hall.run(ann, 'night leave');
  await hall.pass(STEP_MS);
  expect(textOf(hall.nightBoard())).toContain('Cat is the host now');
});

/** Ann hosts, and leads Bob by 5 to 4 as the last round begins. */
async function hostLeads() {
  const hall = await openNightHall();
  const { ann, bob, cat } = hall;
  await hall.open([ann, bob, cat]);
  await hall.playRound(ann, bob, cat);
  await hall.playRound(cat, ann, bob);
  await hall.toRound();
  return hall;
}

test.each(['skip', 'end'])('a host who leads and uses %s is warned, and is placed last', async (verb) => {
  const hall = await hostLeads();
  expect((await confirm(hall, hall.ann, `night ${verb}`))[0]).toContain('places you last');
  await hall.pass(2 * STEP_MS, STEP_MS);
  expect(textOf(hall.nightBoard())).toMatch(/Cut short: 2 of 3.*Placed last.*: Ann.*Cat wins the night/s);
  expect(nightResults(hall)).toEqual(['Cat won', 'Bob lost', 'Ann lost']);
});

test('a forfeit leaves the places after earlier rounds as they were', async () => {
  const hall = await hostLeads();
  await confirm(hall, hall.ann, 'night end');
  const ann = standingsOf(hall.state('night')).at(-1);
  expect([ann.seat.player.name, ann.placeByRound, ann.placesGained]).toEqual(['Ann', [1, 3], 0]);
});

test('if all forfeit, nobody wins, so the leader gains nothing by ending the night', async () => {
  const hall = await openNightHall();
  const { ann, mod } = hall;
  await hall.open([ann, mod], 5);
  for (let round = 0; round < 3; round++) await hall.playRound(ann, mod);
  await confirm(hall, mod, 'night skip');
  await confirm(hall, ann, 'night end');
  await hall.pass(2 * STEP_MS, STEP_MS);
  expect(textOf(hall.nightBoard())).toContain('nobody wins');
  const scores = said(await hall.press(ann, hall.nightBoard(), 'Scores'));
  expect(textOf(hall.nightBoard()) + scores).not.toMatch(/🏆|🥇/);
  const state = hall.state('night');
  expect(state.forfeitIds).toEqual([mod.id, ann.id]);
  expect([recording.hasWinner(state), recording.snapshotOf(state).podium]).toEqual([false, undefined]);
  expect(nightResults(hall)).toEqual([]);
});

test('a host who plays alone and ends the night still gets a podium', async () => {
  const hall = await openNightHall();
  await hall.open([hall.ann]);
  await hall.playRound(hall.ann);
  expect((await confirm(hall, hall.ann, 'night end'))[0]).toContain('The standings show the rounds finished so far.');
  await hall.pass(2 * STEP_MS, STEP_MS);
  expect(textOf(hall.nightBoard())).toContain('🥇');
});

test('two who forfeit are placed by their points, below everyone else', async () => {
  const hall = await openNightHall();
  const { ann, bob, mod } = hall;
  await hall.open([ann, bob, mod], 5);
  for (let round = 0; round < 3; round++) await hall.playRound(mod, ann, bob);
  await confirm(hall, ann, 'night skip');
  await confirm(hall, mod, 'night end');
  const places = standingsOf(hall.state('night')).map(({ seat, place }) => `${place} ${seat.player.name}`);
  expect(places).toEqual(['1 Bob', '2 Mod', '3 Ann']);
});

test('a host who forfeits and is then barred is not said to be placed', async () => {
  const hall = await openNightHall();
  const { store, referee } = hall.bot.hall;
  await hall.open([hall.ann, hall.bob, hall.cat]);
  await hall.playRound(hall.bob, hall.ann, hall.cat);
  await remove(hall, hall.ann, hall.bob);
  bar(store, referee, { scope: hall.guild.id, userId: hall.ann.id, moderatorId: hall.mod.id }, 'barDay');
  await confirm(hall, hall.mod, 'night end');
  await hall.pass(2 * STEP_MS, STEP_MS);
  expect(textOf(hall.nightBoard())).toContain('Cut short');
  expect([hall.state('night').forfeitIds, /Placed last/.test(textOf(hall.nightBoard()))]).toEqual([
    [hall.ann.id],
    false,
  ]);
});

test('a round that someone has finished is played out, whatever the host presses', async () => {
  const hall = await hostLeads();
  await hall.press(hall.cat, hall.publicMessages().at(-1), 'Tap');
  expect((await confirm(hall, hall.ann, 'night skip'))[1]).toContain('already finished');
  expect((await confirm(hall, hall.ann, 'night end'))[1]).toContain('ends after this round');
  await hall.playRound(hall.bob, hall.ann);
  expect(textOf(hall.nightBoard())).toContain('🥇 **Cat** · 7 points\n🥈 **Ann** · 6 points');
  expect(hall.rows('SELECT ending FROM results WHERE session_id = 4 AND user_id = ?', hall.cat.id)).toEqual([
    { ending: 'won' },
  ]);
});

test.each(['skip', 'remove', 'end'])(
  'Yes to %s asks again if it has come to cost a place since the question',
  async (verb) => {
    const hall = await openNightHall();
    const { ann, bob, cat } = hall;
    await hall.open([ann, bob, cat], 3);
    const { message } = await hall.press(ann, hall.nightBoard(), 'Host');
    const shown = () => textOf(hall.discord.message(message));
    if (verb === 'remove') await hall.select(ann, message, 'Remove someone from this night', [cat]);
    else await hall.press(ann, message, verb === 'skip' ? 'Skip round' : 'End night');
    expect(shown()).not.toContain('places you last');
    await hall.toRound();
    await hall.press(ann, message, 'Yes');
    expect([shown(), hall.state('night').forfeitIds]).toEqual([expect.stringContaining('places you last'), []]);
    await hall.press(ann, message, 'Yes');
    expect(hall.state('night').forfeitIds).toEqual([ann.id]);
  },
);

test('the last to leave cannot wipe out a round that someone has finished', async () => {
  const hall = await openNightHall();
  const { ann, bob } = hall;
  await hall.open([ann, bob], 3);
  await hall.playRound(ann, bob);
  await hall.toRound();
  await hall.press(ann, hall.publicMessages().at(-1), 'Tap');
  for (const person of [ann, bob]) await hall.run(person, 'night leave');
  await hall.pass(TAP_ROUND_MS + 20_000, STEP_MS);
  expect([hall.rounds().length, nightResults(hall)]).toEqual([2, ['Ann won', 'Bob lost']]);
});

test.each([undefined, 2])('a leader who is barred keeps no place in the night (teams: %s)', async (teams) => {
  const hall = await openNightHall();
  const { ann, bob, cat, mod } = hall;
  const { store, referee } = hall.bot.hall;
  await hall.open([ann, bob, cat], 3, teams);
  await hall.playRound(bob, ann, cat);
  await hall.playRound(bob, ann, cat);
  bar(store, referee, { scope: hall.guild.id, userId: bob.id, moderatorId: mod.id }, 'barForGood');
  await hall.playRound(ann, cat);
  expect(nightResults(hall)).toEqual(['Ann won', 'Cat lost']);
  expect(textOf(hall.nightBoard())).not.toContain('Bob');
  expect(teamStandingsOf(hall.state('night')).flatMap(({ memberIds }) => memberIds)).not.toContain(bob.id);
});

test('someone whose bar is lifted can join the night again, with their points and their team', async () => {
  const hall = await openNightHall();
  const { ann, bob, cat, mod } = hall;
  const { store, referee } = hall.bot.hall;
  const barred = { scope: hall.guild.id, userId: bob.id, moderatorId: mod.id };
  await hall.open([ann, bob, cat], 2, 2);
  await hall.playRound(bob, ann, cat);
  const { teams } = hall.state('night');
  bar(store, referee, barred, 'barDay');
  liftBar(store, barred, hall.now());
  await hall.press(bob, hall.nightBoard(), 'Join');
  await hall.playRound(bob, ann, cat);
  expect(textOf(hall.nightBoard())).toContain('Bob** · 6 points');
  expect(hall.state('night').teams).toEqual(teams);
});

test('a host cannot take away a first round that someone has finished by removing them', async () => {
  const hall = await openNightHall();
  const { ann, bob, cat, mod } = hall;
  await hall.open([ann, bob, cat], 1);
  await hall.toRound();
  await hall.press(bob, hall.publicMessages().at(-1), 'Tap');
  await remove(hall, mod, bob);
  await hall.playRound(ann, cat);
  expect(nightResults(hall)).toEqual(['Bob won', 'Ann lost', 'Cat lost']);
});

test("seats keep their order whoever leaves, comes back or is barred, since a recording's names go by it", async () => {
  const hall = await openNightHall();
  const { ann, bob, cat, mod } = hall;
  const { store, referee } = hall.bot.hall;
  await hall.open([ann, bob, cat, mod], 3);
  await hall.run(bob, 'night leave');
  await hall.playRound(ann, cat, mod);
  await hall.run(ann, 'night leave');
  await hall.press(ann, hall.nightBoard(), 'Join');
  bar(store, referee, { scope: hall.guild.id, userId: cat.id, moderatorId: mod.id }, 'barDay');
  expect(hall.state('night').seats.map(({ player, hasLeft }) => [player.name, hasLeft])).toEqual([
    ['Ann', false],
    ['Bob', true],
    ['Cat', true],
    ['Mod', false],
  ]);
});

test('skipping costs nothing before any play, or for a moderator who is not playing', async () => {
  const hall = await openNightHall();
  await hall.open([hall.ann, hall.bob], 5);
  expect((await confirm(hall, hall.ann, 'night skip'))[0]).not.toContain('last');
  await hall.playRound(hall.ann, hall.bob);
  expect((await confirm(hall, hall.mod, 'night skip'))[0]).not.toContain('last');
  expect(hall.state('night').forfeitIds).toEqual([]);
});

test("a bystander's games, in their lobbies or under way, hold no round up", async () => {
  const hall = await openNightHall();
  const { ann, bob, cat } = hall;
  await hall.open([ann, bob], 1);
  const { message } = await hall.run(cat, 'help');
  for (const game of ['one', 'two', 'three']) await hall.press(cat, message, game);
  await hall.pass(12_000, STEP_MS);
  expect(hall.stage()).toBe('round');
  await hall.playRound(ann, bob);
  expect(nightResults(hall)).toEqual(['Ann won', 'Bob lost']);
  expect(hall.rows('SELECT count(*) n FROM sessions WHERE ended_at IS NULL')).toEqual([{ n: 3 }]);
});

test("a moderator's night takes the place of a member's, after a question if that has begun, and keeps it", async () => {
  const hall = await openNightHall();
  const { bob, mod } = hall;
  const openers = () =>
    hall.rows("SELECT state ->> 'hostId' id FROM sessions WHERE ended_at IS NULL AND game = 'night'");
  await hall.run(bob, 'night start');
  await hall.run(mod, 'night start');
  expect(openers()).toEqual([{ id: mod.id }]);
  expect(said(await hall.run(bob, 'night start'))).toContain('already on');
  await confirm(hall, mod, 'night end');

  await hall.open([bob]);
  const [question, answer] = await confirm(hall, mod, 'night start', { rounds: 5, teams: 2 });
  expect([question, answer]).toEqual([expect.stringContaining('End it'), expect.stringContaining('yours is open')]);
  expect(openers()).toEqual([{ id: mod.id }]);
  expect(textOf(hall.nightBoard())).toMatch(/5 rounds.*2 teams/s);
});

test("a member's night goes on if the moderator's is refused", async () => {
  const hall = await openNightHall();
  await hall.run(hall.bob, 'night start');
  hall.bot.hall.store.servers.changeSettings(hall.guild.id, { gamesOff: ['night'] });
  expect(said(await hall.run(hall.mod, 'night start'))).toContain('switched off');
  expect(hall.rows('SELECT status FROM sessions')).toEqual([{ status: 'running' }]);
});

test('a host removes someone for the night, and gives up their own place only if that is a rival', async () => {
  const hall = await openNightHall();
  const { ann, bob, cat, mod } = hall;
  const dan = hall.discord.addMember(hall.guild, { name: 'Dan' });
  await hall.open([ann, bob, cat, dan]);
  expect(await remove(hall, ann, mod)).toContain('not in this night');
  await hall.playRound(ann, bob, cat, dan);
  expect(await remove(hall, ann, dan)).not.toContain('last');
  expect(said(await hall.press(dan, hall.nightBoard(), 'Join'))).toContain('removed from this night');
  expect(await remove(hall, ann, bob)).toContain('places you last');
  await hall.toRound();
  expect(hall.state('night').stage.playerIds).toEqual([ann.id, cat.id]);
  expect(hall.state('night').forfeitIds).toEqual([ann.id]);
});

test("deleting one's data does not undo a removal from a night, and keeps nobody else out", async () => {
  const hall = await openNightHall();
  const { ann, bob, cat, mod } = hall;
  await hall.open([ann, bob, cat]);
  await hall.playRound(ann, bob, cat);
  await remove(hall, ann, cat);
  await deleteData(hall, cat);
  expect(said(await hall.press(cat, hall.nightBoard(), 'Join'))).toContain('removed from this night');
  await hall.press(mod, hall.nightBoard(), 'Join');
  expect(hall.state('night').seats.at(-1).player.id).toBe(mod.id);
});

test('wins over one spare account count three times a day, however many channels they are played in', async () => {
  const hall = await openNightHall();
  const { ann, bob } = hall;
  for (let night = 0; night < 5; night++) {
    await hall.open([ann, bob], 1);
    await hall.playRound(ann, bob);
  }
  expect(textOf(hall.nightBoard())).toContain('Unranked for Ann');
  const wins = hall.rows(
    "SELECT game = 'night' isNight, count(*) n FROM results WHERE ranked AND ending = 'won' GROUP BY 1",
  );
  expect(wins.map(({ n }) => n)).toEqual([3, 3]);
  expect(said(await hall.run(ann, 'leaderboard', { game: 'night' }))).toContain('Ann · 3 nights won of 3');
});

test('a player who is about to sit out is pinged once, unless they have left, and the ping is taken away', async () => {
  const hall = await openNightHall();
  const { ann, bob, cat } = hall;
  const pinged = [];
  hall.discord.onMessage(({ kind, message }) => kind === 'create' && pinged.push(...message.pinged));
  await hall.open([ann, bob, cat, hall.mod], 1);
  await hall.toRound();
  await hall.run(hall.mod, 'night leave');
  await hall.press(ann, hall.publicMessages().at(-1), 'Tap');
  await hall.pass(20_000, STEP_MS);
  await hall.stop().then(hall.start);
  await hall.pass(TAP_ROUND_MS + 60_000, 3 * STEP_MS);
  expect(pinged.sort()).toEqual([bob.id, cat.id].sort());
  expect(hall.publicMessages().filter(({ mentioned }) => mentioned.length > 0)).toEqual([]);
});

test("nobody spends a teammate's share of a team hunt, or gives the hunt up over their heads", async () => {
  const hall = await openNightHall({ games: undefined });
  const { ann, bob } = hall;
  await hall.run(ann, 'gold start', { team: true });
  const { gold } = hall.state('gold');
  const guess = (user, x) => hall.run(user, 'gold guess', { x, y: (gold[1] + 1) % 100, z: 0 });
  for (let x = 0; x < 10; x++) await guess(bob, x);
  expect(said(await guess(bob, 10))).toContain('If they make no guess, you can go on in 10 minutes');
  expect(said(await hall.run(bob, 'gold quit'))).toContain('Others are still hunting');
  await guess(ann, 11);
  expect(hall.state('gold')).toMatchObject({ ending: null, guesses: { length: 11 } });
  await hall.pass(600_000);
  await guess(bob, 10);
  expect(hall.state('gold').guesses).toHaveLength(12);
});

test('a team hunt keeps no tries for someone who has deleted their data, and can be given up without them', async () => {
  const hall = await openNightHall({ games: undefined });
  await hall.run(hall.ann, 'gold start', { team: true });
  const { gold } = hall.state('gold');
  const guess = (user, x) => hall.run(user, 'gold guess', { x, y: (gold[1] + 1) % 100, z: 0 });
  for (const [x, user] of [hall.ann, hall.bob].entries()) await guess(user, x);
  await deleteData(hall, hall.ann);
  for (let x = 2; x < 12; x++) await guess(hall.bob, x);
  await hall.press(hall.bob, (await hall.run(hall.bob, 'gold quit')).message, 'Yes');
  expect(hall.state('gold')).toMatchObject({ ending: 'quit', guesses: { length: 12 } });
});

test('a round that is skipped before it begins is said to be skipped, not stopped', async () => {
  const hall = await openNightHall();
  await hall.open([hall.ann, hall.bob]);
  await confirm(hall, hall.mod, 'night skip');
  await hall.pass(2 * STEP_MS, STEP_MS);
  expect(textOf(hall.nightBoard())).toContain('Round 1 was skipped.');
});
