import { expect, test } from 'vitest';
import { MOST_UNACCEPTED } from '../../src/features/duels/challenges.ts';
import { bar, liftBar } from '../../src/features/moderation/bars.ts';
import { applicationId } from '../../src/playground/stand-in/state.ts';
import { playOn, raidIn } from '../games/dungeon/playing.ts';
import { beginDuel, challenge, huntInDuel } from '../support/duels.ts';
import { ALL_TRIES, struckOut } from '../support/faults.ts';
import { openHall } from '../support/hall.ts';
import { guess, miss, playHunt } from '../support/hunts.ts';
import { isPrivate, labelsOf, offersOf, textOf } from '../support/messages.ts';
import { bytesOf, deleteData, exportIn, pressExport } from '../support/privacy.ts';
import { DAY, HOUR, MINUTE, restartAt } from '../support/ritual.ts';

async function open(options?) {
  const hall = await openHall({ standIn: { rateLimits: false }, ...options });
  hall.bot.hall.store.servers.changeSettings(hall.guild.id, { pictures: false });
  return hall;
}
const pingsIn = (hall) => hall.discord.messages(hall.channel).flatMap(({ pinged }) => pinged);
const said = async (pressing) => textOf((await pressing).message);

async function playDuel(hall, annsTries, bobsTries) {
  const board = await beginDuel(hall, hall.ann, hall.bob);
  await huntInDuel(hall, hall.ann, board, annsTries);
  await huntInDuel(hall, hall.bob, board, bobsTries);
  return textOf(hall.board());
}

test('both get the same gold and offers, learn nothing of each other, and the second finisher posts the result', async () => {
  const hall = await open();
  const { ann, bob, cat, discord } = hall;
  const asked = await challenge(hall, ann, bob);
  expect(asked.pinged).toEqual([bob.id]);
  expect(await said(hall.press(cat, asked, 'Accept'))).toContain('between two others');
  expect(await said(hall.press(ann, asked, 'Accept'))).toContain('Only your opponent');
  await hall.press(bob, asked, 'Accept');
  const board = discord.message(asked);
  expect(await said(hall.press(cat, board, 'Open my board'))).toContain('between two others');

  const bobsFirst = await huntInDuel(hall, bob, board, 9, 0);
  expect(offersOf(await huntInDuel(hall, ann, board, 9, 0))).toEqual(offersOf(bobsFirst));
  expect(offersOf(bobsFirst)).toHaveLength(4);
  await hall.pass(2 * HOUR);
  const annsBoard = await huntInDuel(hall, ann, board, 3);
  await hall.pass(5000, 1000);
  expect(textOf(annsBoard)).toContain('when your rival is done');
  expect(discord.messages(hall.channel)).toEqual([board]);
  expect(textOf(await huntInDuel(hall, bob, board, 9, 0))).toBe(textOf(bobsFirst));

  await huntInDuel(hall, bob, board, 5);
  const [finish, ...others] = discord.messages(hall.channel);
  expect([finish.interaction.userId, others]).toEqual([bob.id, []]);
  expect(textOf(finish)).toMatch(/Ann.*3 tries\n.*Bob.*5 tries.*\*\*Ann\*\* wins the duel.*Ann leads \*\*1 to 0/s);
  expect(textOf(discord.message(annsBoard))).toMatch(/wins the duel.*The gold was at \*\*\d+, \d+, \d+/s);
});

test('the record goes on past the limit on points, and equal tries are a draw', async () => {
  const hall = await open();
  expect(await playDuel(hall, 2, 2)).toMatch(/a draw.*level at \*\*0 to 0/s);
  expect(hall.rows("SELECT id FROM results WHERE ending = 'won'")).toEqual([]);
  for (const _duel of [1, 2, 3]) await playDuel(hall, 1, 2);
  expect(await playDuel(hall, 1, 2)).toMatch(/leads \*\*4 to 0.*same opponents too often/s);
  expect(await playDuel(hall, 2, 1)).toContain('Ann leads **4 to 1**');
  expect(await said(hall.run(hall.ann, 'leaderboard', { game: 'duel' }))).toContain('Ann · **3** of');
});

test('Rematch challenges the other, and begins once both have pressed it', async () => {
  const hall = await open();
  await playDuel(hall, 1, 2);
  const finish = hall.board();
  expect(labelsOf((await hall.press(hall.cat, finish, 'Rematch')).message)).toContain('Whom do you challenge?');
  expect((await hall.press(hall.bob, finish, 'Rematch')).message.pinged).toEqual([hall.ann.id]);
  expect(await said(hall.press(hall.ann, finish, 'Rematch'))).toContain('**Bob** against **Ann**');
  expect(hall.rows('SELECT id FROM sessions WHERE ended_at IS NULL')).toHaveLength(1);
});

test('a duel outlasts a restart, is found again by /duel, and is settled when its day runs out', async () => {
  const hall = await open();
  const board = await beginDuel(hall, hall.ann, hall.bob);
  await huntInDuel(hall, hall.ann, board, 9, 2);
  await hall.stop();
  await hall.start();
  const page = (await hall.run(hall.bob, 'duel')).message;
  await huntInDuel(hall, hall.bob, (await hall.press(hall.bob, page, 'Ann')).message, 4);
  await hall.pass(DAY + MINUTE);
  await hall.pass(2000);
  expect(textOf(hall.board())).toMatch(/Bob.*4 tries\n.*Ann.*rooms off.*\*\*Bob\*\* wins/s);
});

test('after downtime the deadline is put right in place, and chat never moves the board', async () => {
  const hall = await open();
  const board = await beginDuel(hall, hall.ann, hall.bob);
  const deadline = () => Number(/<t:(\d+)/.exec(textOf(hall.discord.message(board)))[1]);
  const before = deadline();
  await huntInDuel(hall, hall.ann, board, 9, 2);
  await hall.pass(3000, 1000);
  await restartAt(hall, new Date(hall.now() + 2 * HOUR).toISOString());
  for (let line = 0; line < 20; line++) hall.discord.say(hall.cat, hall.channel, 'Hello');
  await hall.pass(3000, 1000);
  expect([hall.board().id, deadline() - before]).toEqual([board.id, 7200]);
});

test('a challenge pings once, and after a refusal only the other can ask for a day', async () => {
  const hall = await open();
  const { ann, bob } = hall;
  const asked = await challenge(hall, ann, bob);
  await challenge(hall, ann, bob, 'chutes');
  expect(textOf(await challenge(hall, ann, bob, undefined, hall.discord.addChannel(hall.guild)))).toContain(
    'Go on with it there',
  );
  expect(pingsIn(hall)).toEqual([bob.id]);
  await hall.press(bob, asked, 'Decline');
  await hall.pass(DAY - MINUTE);
  expect(textOf(await challenge(hall, ann, bob))).toContain('was not accepted');
  const back = await challenge(hall, bob, ann);
  expect(back.pinged).toEqual([ann.id]);
  await hall.press(bob, back, 'Decline');
  expect(textOf(await challenge(hall, bob, ann))).toContain('was not accepted');
  await hall.pass(2 * MINUTE);
  expect((await challenge(hall, ann, bob)).pinged).toEqual([bob.id]);
});

test("deleting one's data does not get round a refusal", async () => {
  const hall = await open();
  const { ann, bob } = hall;
  await hall.press(bob, await challenge(hall, ann, bob), 'Decline');
  await deleteData(hall, ann);
  await hall.pass(DAY - MINUTE);
  expect(textOf(await challenge(hall, ann, bob))).toContain('You deleted your data');
  expect((await challenge(hall, hall.cat, ann)).pinged).toEqual([ann.id]);
  await hall.pass(2 * MINUTE);
  expect((await challenge(hall, ann, bob)).pinged).toEqual([bob.id]);
});

test('nobody can challenge a bot, themselves, a stranger, someone who has turned it off, or the whole server', async () => {
  const hall = await open();
  const { ann, bob, discord } = hall;
  const stranger = discord.addMember(discord.addGuild(), { name: 'Zed' });
  for (const whom of [ann, applicationId, stranger])
    expect(textOf(await challenge(hall, ann, whom))).toContain('another person');
  const page = (await hall.run(bob, 'duel')).message;
  await hall.press(bob, page, 'Turn challenges off');
  expect(textOf(await challenge(hall, ann, bob))).toContain('cannot be challenged');
  await hall.press(bob, page, 'Turn challenges on');
  for (let nth = 0; nth <= MOST_UNACCEPTED; nth++)
    await challenge(hall, ann, nth ? discord.addMember(hall.guild, { name: 'X' }) : bob);
  expect(pingsIn(hall)).toHaveLength(MOST_UNACCEPTED);
});

test.each([
  ['chutes', 'chutes start', 'chutes spin'],
  ['dungeon', 'dungeon start', 'dungeon pickup'],
])("a %s duel seats only the two, beside the channel's own game", async (game, start, move) => {
  const hall = await open();
  const board = await beginDuel(hall, hall.ann, hall.bob, game);
  const seatedIn = () =>
    hall.rows('SELECT state FROM sessions').map(({ state }) =>
      JSON.parse(state)
        .seats.map(({ player }) => player.name)
        .filter(Boolean)
        .sort(),
    );
  for (const id of ['act:1::{"do":"join"}', 'act:1::{"do":"spin"}'])
    await hall.press(hall.cat, board, id, { unchecked: true });
  await hall.run(hall.cat, start);
  await hall.run(hall.ann, move);
  expect(seatedIn()).toEqual([['Ann', 'Bob'], ['Cat']]);
  expect(hall.state(game).hasBegun).toBe(false);
});

test('a Chutes duel ends with the record and a Rematch that is a challenge', async () => {
  const hall = await open();
  await beginDuel(hall, hall.ann, hall.bob, 'chutes');
  for (let table = hall.state('chutes'); !table.end; table = hall.state('chutes')) {
    await hall.pass(1500);
    await hall.press(table.seats[table.seatOnTurn].player.id, hall.board(), 'Spin');
  }
  expect(textOf(hall.board())).toContain('leads **1 to 0**');
  expect(await said(hall.press(hall.ann, hall.board(), 'Rematch'))).toMatch(/Ann challenges .*Chutes/);
});

test('accepting a game of Chutes too late asks the challenger again', async () => {
  const hall = await open();
  const asked = await challenge(hall, hall.ann, hall.bob, 'chutes');
  await hall.pass(11 * MINUTE);
  expect((await hall.press(hall.bob, asked, 'Accept')).message.pinged).toEqual([hall.ann.id]);
  expect(hall.rows('SELECT id FROM sessions')).toEqual([]);
});

test.each([
  ['gold start', 'gold'],
  ['gold daily', 'daily'],
])("a finished /%s offers Challenge, on new gold, and the server's settings hold", async (command, gameId) => {
  const hall = await open();
  const page = (await hall.press(hall.ann, await playHunt(hall, hall.ann, { command }), 'Challenge')).message;
  const { message } = await hall.select(hall.ann, page, 'Whom do you challenge?', [hall.bob]);
  expect([isPrivate(page), isPrivate(message)]).toEqual([true, false]);
  await hall.press(hall.bob, message, 'Accept');
  expect(hall.state('duel').gold).not.toEqual(hall.state(gameId).gold);
  hall.bot.hall.store.servers.changeSettings(hall.guild.id, { gamesOff: ['duel'] });
  expect(textOf(await challenge(hall, hall.ann, hall.cat))).toContain('switched off');
});

test('a draw is not exported as a loss', async () => {
  const hall = await open();
  await playDuel(hall, 1, 1);
  expect(exportIn(await pressExport(hall, hall.bob)).results).toMatchObject([{ ending: 'noWinner' }]);
});

test('challenges and records are exported without the rival, and deleted with either', async () => {
  const hall = await open();
  await playDuel(hall, 1, 2);
  await beginDuel(hall, hall.bob, hall.ann);
  await hall.press(hall.bob, (await hall.run(hall.bob, 'duel')).message, 'Turn challenges off');
  const own = exportIn(await pressExport(hall, hall.bob));
  expect(own).toMatchObject({
    duelRecords: [{ wins: 0, losses: 1 }],
    challenges: expect.arrayContaining([expect.objectContaining({ direction: 'received' })]),
    duelChoices: [{ takesChallenges: false }],
  });
  expect(JSON.stringify(own)).not.toContain(hall.ann.id);
  await deleteData(hall, hall.bob);
  await hall.pass(3000, 1000);
  expect(textOf(hall.board())).toContain('The only rival left too early');
  await hall.stop();
  expect(bytesOf(hall).includes(hall.bob.id)).toBe(false);
});

test('/gold guess plays the duel in private, unless a hunt was played since, and the last guess posts the result', async () => {
  const hall = await open();
  const { ann, bob } = hall;
  const guessesOf = () => [hall.state('duel').seats[0].guesses.length, hall.state('daily').guesses.length];
  await hall.run(ann, 'gold daily');
  await hall.pass(1000);
  const board = await beginDuel(hall, ann, bob);
  const duel = hall.state('duel');
  await guess(hall, ann, miss(hall.state('daily'), 1));
  expect(guessesOf()).toEqual([0, 1]);
  await hall.pass(1000);
  await huntInDuel(hall, ann, board, 9, 1);
  expect(isPrivate((await guess(hall, ann, duel.gold)).message)).toBe(true);
  expect(guessesOf()).toEqual([2, 1]);

  for (const nth of [1, 2]) expect(isPrivate((await guess(hall, bob, miss(duel, nth))).message)).toBe(true);
  const { message } = await guess(hall, bob, duel.gold);
  expect([isPrivate(message), textOf(message)]).toEqual([false, expect.stringMatching(/Ann.* wins the duel/)]);
  expect(hall.rows("SELECT id FROM sessions WHERE game = 'gold'")).toEqual([]);
});

test('two who each accept too late can go on asking', async () => {
  const hall = await open();
  let asked = await challenge(hall, hall.ann, hall.bob, 'chutes');
  for (const person of [hall.bob, hall.ann]) {
    await hall.pass(11 * MINUTE);
    asked = (await hall.press(person, asked, 'Accept')).message;
  }
  await hall.press(hall.bob, asked, 'Accept');
  expect(hall.state('chutes').hasBegun).toBe(true);
});

test('challenging one’s challenger to another game shows their challenge, and begins nothing', async () => {
  const hall = await open();
  await challenge(hall, hall.ann, hall.bob, 'dungeon');
  expect(labelsOf(await challenge(hall, hall.bob, hall.ann, 'duel'))).toContain('Accept');
  expect(hall.rows('SELECT id FROM sessions')).toEqual([]);
});

test('a challenge in a deleted channel counts as withdrawn', async () => {
  const hall = await open();
  const where = hall.discord.addChannel(hall.guild);
  await challenge(hall, hall.ann, hall.bob, undefined, where);
  hall.discord.deleteChannel(where);
  expect(textOf(await challenge(hall, hall.ann, hall.bob))).toContain('was not accepted');
  expect((await challenge(hall, hall.bob, hall.ann)).pinged).toEqual([hall.ann.id]);
});

test.each(['is barred', 'deletes their data'])(
  'a rival who %s after five guesses is beaten, and is not ranked',
  async (how) => {
    const hall = await open();
    const { ann, bob, mod } = hall;
    const { store, referee } = hall.bot.hall;
    const board = await beginDuel(hall, ann, bob);
    await huntInDuel(hall, ann, board, 3);
    await huntInDuel(hall, bob, board, 19, 5);
    if (how === 'is barred')
      bar(store, referee, { scope: hall.guild.id, userId: bob.id, moderatorId: mod.id }, 'barDay');
    else await deleteData(hall, bob);
    await hall.pass(4000, 2000);
    expect(textOf(hall.board())).toMatch(/Ann.* wins: everyone else left/);
    expect(textOf(hall.board())).not.toContain('did not play');
    expect(hall.rows('SELECT * FROM duel_records')).toEqual([]);
    expect(hall.rows('SELECT user_id id, ending FROM results WHERE ranked')).toEqual([{ id: ann.id, ending: 'won' }]);
  },
);

test.each([
  [1, []],
  [2, [1, 0]],
])('leaving after %i spins in all puts %j on the record', async (spins, wins) => {
  const hall = await open();
  await beginDuel(hall, hall.ann, hall.bob, 'chutes');
  const [first, second] = hall.state('chutes').seats.map(({ player }) => player.id);
  for (const player of [first, second].slice(0, spins)) await hall.press(player, hall.board(), 'Spin');
  await hall.press(first, (await hall.press(first, hall.board(), 'Leave')).message, 'Yes');
  expect(hall.state('chutes').end).toBe('walkover');
  const records = hall.rows('SELECT wins FROM duel_records ORDER BY user_id = ?', first);
  expect(records.map((record) => record.wins)).toEqual(wins);
});

test('someone who is away at the end loses the duel, even if their CPU finishes first', async () => {
  const hall = await open({ seed: 1 });
  await beginDuel(hall, hall.ann, hall.bob, 'chutes');
  for (let table = hall.state('chutes'); !table.end; table = hall.state('chutes')) {
    const { player, moves } = table.seats[table.seatOnTurn];
    if (player.id === hall.ann.id || moves === 0) await hall.press(player.id, hall.board(), 'Spin');
    await hall.pass(10_000);
  }
  expect(textOf(hall.board())).toMatch(/The CPU playing for .*Bob.*takes the win: .*Ann.*Ann leads \*\*1 to 0/s);
});

test('someone who waits for their CPU to get ahead before they first spin wins no points and no record', async () => {
  const hall = await open({ seed: 1 });
  await beginDuel(hall, hall.ann, hall.bob, 'chutes');
  for (let table = hall.state('chutes'), step = 0; !table.end && step < 300; table = hall.state('chutes'), step++) {
    const { player } = table.seats[table.seatOnTurn];
    const { misses, moves } = table.seats.find((seat) => seat.player.id === hall.bob.id);
    if (player.id === hall.ann.id || misses >= 3 || moves > 0) await hall.press(player.id, hall.board(), 'Spin');
    await hall.pass(player.id === hall.ann.id || moves > 0 ? 1600 : 10_000);
  }
  expect(hall.rows('SELECT ending, ranked FROM results ORDER BY user_id = ?', hall.bob.id)).toEqual([
    { ending: 'lost', ranked: 0 },
    { ending: 'won', ranked: 0 },
  ]);
  expect(hall.rows('SELECT * FROM duel_records')).toEqual([]);
  expect(textOf(hall.board())).toContain('The win is unranked');
});

async function raidDuelAfter(moves) {
  const hall = await open();
  const board = await beginDuel(hall, hall.ann, hall.bob, 'dungeon');
  const isDone = () => raidIn(hall).seats.every((each) => each.moves >= moves);
  await playOn(hall, [hall.ann, hall.bob], board, { isDone });
  return hall;
}

test('someone who idles out of a raid duel early is told why, and is rated as losing', async () => {
  const hall = await raidDuelAfter(2);
  const { message: pad } = await hall.press(hall.bob, hall.board(), 'Look');
  await hall.pass(50_000, 1000);
  await hall.press(hall.ann, hall.board(), 'Look');
  await hall.pass(15_000, 1000);
  await hall.press(hall.bob, pad, 'Look');
  expect(textOf(hall.discord.message(pad))).toContain('You did nothing for 60 seconds');
  expect(hall.rows("SELECT json_array_length(facts, '$.lostTo') rivals FROM results WHERE ranked")).toEqual([
    { rivals: 1 },
  ]);
});

test('nobody wins a raid duel that both have walked away from', async () => {
  const hall = await raidDuelAfter(5);
  const { message: pad } = await hall.press(hall.bob, hall.board(), 'Look');
  await hall.pass(65_000, 1000);
  expect(hall.rows('SELECT ending FROM results')).toEqual([{ ending: 'quit' }, { ending: 'quit' }]);
  expect(await said(hall.press(hall.bob, pad, 'Look'))).toContain('You did nothing for 60 seconds');
});

test('a rival’s deletion ends a raid duel even while both are nearly idle, and costs the winner no rating', async () => {
  const hall = await raidDuelAfter(5);
  await hall.pass(50_000, 1000);
  await deleteData(hall, hall.bob);
  expect(hall.rows("SELECT ending, points, json_array_length(facts, '$.beat') rated FROM results")).toEqual([
    { ending: 'won', points: 3, rated: 1 },
  ]);
});

test('leaving a raid duel ends it even while both are nearly idle', async () => {
  const hall = await raidDuelAfter(5);
  await hall.pass(50_000, 1000);
  await hall.press(hall.bob, (await hall.press(hall.bob, hall.board(), 'Leave')).message, 'Yes');
  expect(raidIn(hall).end).toBe('walkover');
});

test.each([
  [0, 'The only rival left too early', []],
  [1, 'Ann leads **1 to 0', ['quit']],
  [5, 'wins: everyone else left', ['quit', 'won']],
])('a raid duel ends when one leaves after %i moves each', async (moves, words, endings) => {
  const hall = await raidDuelAfter(moves);
  const { message: question } = await hall.press(hall.bob, hall.board(), 'Leave');
  expect(textOf(question)).toContain('That ends the duel');
  await hall.press(hall.bob, question, 'Yes');
  await hall.pass(3000, 1000);
  expect(textOf(hall.board())).toContain(words);
  expect(hall.rows('SELECT ending FROM results WHERE ranked ORDER BY ending').map(({ ending }) => ending)).toEqual(
    endings,
  );
});

test('someone who answers a challenge a day late can turn challenges off there', async () => {
  const hall = await open();
  const asked = await challenge(hall, hall.ann, hall.bob);
  await hall.pass(DAY + HOUR, HOUR);
  await hall.press(hall.bob, asked, 'Decline');
  expect(hall.discord.message(asked).components.at(-1).components).toMatchObject([
    { label: 'Accept', disabled: true },
    { label: 'Decline', disabled: true },
  ]);
  await hall.press(hall.bob, hall.discord.message(asked), 'Turn challenges off');
  expect(hall.rows('SELECT user_id id FROM challenge_opt_outs')).toEqual([{ id: hall.bob.id }]);
});

test('whom one beat is deleted the next day, also in a server that has no standings left', async () => {
  const hall = await open();
  const board = await beginDuel(hall, hall.ann, hall.bob);
  await huntInDuel(hall, hall.ann, board, 2);
  await huntInDuel(hall, hall.bob, board, 3);
  hall.bot.hall.store.db.exec('DELETE FROM standings');
  expect(hall.rows('SELECT * FROM payouts')).not.toEqual([]);
  await hall.pass(DAY);
  expect(hall.rows('SELECT * FROM payouts')).toEqual([]);
});

test('duels under way are all found, newest first, even once their game is switched off', async () => {
  const hall = await open();
  for (const rival of [hall.bob, hall.cat, hall.mod]) await beginDuel(hall, hall.ann, rival);
  hall.bot.hall.store.servers.changeSettings(hall.guild.id, { gamesOff: ['duel'] });
  expect(labelsOf((await hall.run(hall.ann, 'duel')).message).slice(0, 3)).toEqual(['Mod', 'Cat', 'Bob']);
  expect(textOf(await challenge(hall, hall.ann, hall.bob))).toContain('against');
});

test('a paused duel comes back without saying that a new game can be started', async () => {
  const hall = await open();
  await beginDuel(hall, hall.ann, hall.bob, 'chutes');
  await hall.pass(20 * MINUTE, MINUTE);
  const answer = textOf(await challenge(hall, hall.ann, hall.bob));
  expect([answer.includes('Paused'), answer.includes('start a new game')]).toEqual([true, false]);
});

test.each(['ann', 'bob'])('barring %s closes the challenge, and nobody is told why', async (name) => {
  const hall = await open();
  const { ann, bob, mod } = hall;
  const [barred, other] = name === 'ann' ? [ann, bob] : [bob, ann];
  const asked = await challenge(hall, ann, bob);
  const { store, referee } = hall.bot.hall;
  bar(store, referee, { scope: hall.guild.id, userId: barred.id, moderatorId: mod.id }, 'barDay');
  expect(textOf(await challenge(hall, other, barred, 'chutes'))).toContain('cannot be challenged');
  await hall.press(other, asked, 'Accept');
  expect(textOf(hall.discord.message(asked))).toContain('This challenge is over');
  expect(hall.rows('SELECT id FROM sessions')).toEqual([]);
});

test('someone whose opponent was barred can ask again once the bar is lifted', async () => {
  const hall = await open();
  const { ann, bob, mod } = hall;
  await challenge(hall, ann, bob);
  const { store, referee } = hall.bot.hall;
  const barred = { scope: hall.guild.id, userId: bob.id, moderatorId: mod.id };
  bar(store, referee, barred, 'barDay');
  liftBar(store, barred, referee.now());
  expect(labelsOf(await challenge(hall, ann, bob))).toContain('Accept');
});

test('a challenge is not posted again once its opponent has turned challenges off', async () => {
  const hall = await open();
  const { ann, bob, cat } = hall;
  await challenge(hall, ann, bob);
  const bobsOwn = await challenge(hall, bob, cat);
  await hall.press(bob, (await hall.run(bob, 'duel')).message, 'Turn challenges off');
  const again = await challenge(hall, ann, bob);
  expect([isPrivate(again), textOf(again)]).toEqual([true, expect.stringContaining('cannot be challenged')]);
  await hall.press(cat, bobsOwn, 'Accept');
  expect(hall.rows('SELECT game FROM sessions')).toEqual([{ game: 'duel' }]);
});

test.each(['Accept', 'Decline'])('%s on a second copy of a withdrawn challenge says that it is over', async (label) => {
  const hall = await open();
  const { ann, bob } = hall;
  const [first, second] = [await challenge(hall, ann, bob), await challenge(hall, ann, bob)];
  await hall.press(ann, first, 'Decline');
  await hall.press(bob, second, label);
  expect(textOf(hall.discord.message(second))).toContain('This challenge is over');
});

test('a raid duel has no Join button, since nobody could use it', async () => {
  const hall = await open();
  const labels = labelsOf(await beginDuel(hall, hall.ann, hall.bob, 'dungeon'));
  expect([labels.includes('Leave'), labels.includes('Join')]).toEqual([true, false]);
});

test('two who have each missed a challenge are not both kept waiting', async () => {
  const hall = await open();
  const { ann, bob } = hall;
  for (const [sender, other] of [
    [ann, bob],
    [bob, ann],
    [ann, bob],
    [ann, bob],
  ]) {
    await challenge(hall, sender, other, 'chutes');
    await hall.pass(11 * MINUTE);
  }
  expect(pingsIn(hall)).toEqual([bob.id, ann.id, bob.id]);
});

test('two who use every try and come equally near have a draw', async () => {
  const hall = await open();
  const board = await beginDuel(hall, hall.ann, hall.bob);
  for (const hunter of [hall.ann, hall.bob]) await huntInDuel(hall, hunter, board, Infinity, 20);
  expect(textOf(hall.board())).toContain('It is a draw');
});

test.each([
  ['chutes', 1, false],
  ['chutes', 2, true],
  ['dungeon', 1, false],
  ['dungeon', 2, true],
])('Leave in a %s duel where %i have moved warns of a loss only if it is one', async (game, moved, isLoss) => {
  const hall = await open();
  await beginDuel(hall, hall.ann, hall.bob, game);
  await hall.pass(5000, 1000);
  const ids = hall.state(game).seats.map(({ player }) => player.id);
  for (const id of ids.slice(0, moved)) {
    for (const label of game === 'chutes' ? ['Spin'] : ['⬆️', '⬇️', '⬅️', '➡️']) await hall.press(id, hall.board(), label);
  }
  const { message: question } = await hall.press(ids[0], hall.board(), 'Leave');
  await hall.press(ids[0], question, 'Yes');
  expect(hall.rows('SELECT ranked FROM results WHERE user_id = ?', ids[0])).toEqual([{ ranked: Number(isLoss) }]);
  expect(textOf(question).includes('counts as a loss')).toBe(isLoss);
});

test.each([
  ['is rate-limited', { rateLimit: { retryAfterMs: HOUR } }],
  ['meets an outage', { fail: { status: 503 }, times: ALL_TRIES }],
  ['comes too late', { fail: { status: 404, code: 10062 } }],
])('a challenge that %s, and so was seen by nobody, can be sent again and pings', async (_what, fault) => {
  const hall = await open();
  const { struck } = hall.discord.fault({ on: 'callback', ...fault });
  void hall.discord.run(hall.ann, hall.channel, 'duel', { opponent: hall.bob });
  await struck;
  await expect.poll(() => hall.rows('SELECT id FROM challenges')).toEqual([]);
  expect((await challenge(hall, hall.ann, hall.bob)).pinged).toEqual([hall.bob.id]);
});

test("the search for one duel's lost turn ping does not take another duel's", async () => {
  const hall = await open();
  const { discord, ann, bob, cat, mod } = hall;
  hall.bot.hall.store.servers.changeSettings(hall.guild.id, { turnPings: true, turnTimeoutMs: 5 * MINUTE });
  const isFirstPair = (text) => text.includes(ann.id) || text.includes(bob.id);
  const turnPings = () => discord.messages(hall.channel).filter(({ components }) => components.length === 0);
  await beginDuel(hall, ann, bob, 'chutes');
  const on = ({ route, body }) => route === 'channelSend' && isFirstPair(body?.content ?? '');
  const failing = discord.fault({ on, times: Infinity, fail: { status: 503 } });
  await hall.pass(104_000, 4000);
  await beginDuel(hall, cat, mod, 'chutes');
  await hall.pass(26_000, 2000);
  failing.release();
  await hall.pass(MINUTE, 4000);
  expect(turnPings().map(({ content }) => isFirstPair(content))).toEqual([false, true]);
});

test('a second tap on Rematch posts no second challenge', async () => {
  const hall = await open();
  await playDuel(hall, 2, 3);
  const finish = hall.board();
  await hall.press(hall.ann, finish, 'Rematch');
  const { message } = await hall.press(hall.ann, finish, 'Rematch');
  expect([isPrivate(message), textOf(message)]).toEqual([true, expect.stringContaining('challenged them already')]);
});

test('Rematch on a duel that has been deleted asks whom to challenge', async () => {
  const hall = await open();
  await playDuel(hall, 2, 3);
  await hall.pass(8 * DAY);
  await hall.pass(30_000, 10_000);
  expect(labelsOf((await hall.press(hall.ann, hall.board(), 'Rematch')).message)).toContain('Whom do you challenge?');
});

test('a challenge that is accepted while every answer to it is lost stays the pair’s one duel', async () => {
  const hall = await open();
  const { ann, bob, discord } = hall;
  const first = discord.fault({ on: 'callback', when: 'after', hold: true, fail: { status: 503 } });
  const asking = discord.run(ann, hall.channel, 'duel', { opponent: bob });
  const { path } = await first.struck;
  const rest = discord.fault({ on: (request) => request.path === path, fail: { status: 503 }, times: ALL_TRIES - 1 });
  await discord.press(bob, hall.board(), 'Accept');
  first.release();
  await asking;
  await struckOut(hall, rest);
  expect(await said(hall.run(ann, 'duel', { opponent: bob }))).toContain('**Ann** against **Bob**');
});
