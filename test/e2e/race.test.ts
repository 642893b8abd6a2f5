import { expect, test } from 'vitest';
import { openHall } from '../support/hall.ts';
import { guess, guessByForm, miss, startRace } from '../support/hunts.ts';
import { controlsOf, isPrivate, labelsOf, offersOf, textOf } from '../support/messages.ts';
import { deleteData } from '../support/privacy.ts';

/** Ann and Bob race, and Cat watches. */
async function openRace(options?) {
  const hall = await openHall();
  const { board, race } = await startRace(hall, hall.ann, hall.bob, options);
  const read = (message) => textOf(hall.discord.message(message));
  const open = async (user) => (await hall.press(user, board, 'Open my board')).message;
  return { hall, board, read, open, race };
}

test('a race is played on private boards across a restart, and reaches the leaderboard', async () => {
  const { hall, board, read, open, race } = await openRace();
  const { ann, bob, cat } = hall;
  expect(race.difficulty).toBe('medium');
  const [anns, bobs] = [await open(ann), await open(bob)];
  expect(isPrivate(anns)).toBe(true);
  await guessByForm(hall, ann, anns, miss(race, 1));
  expect(read(anns)).toMatch(/Your board.*19 tries.*Guess in/s);
  await hall.pass(20_000);
  expect(read(board)).toContain('**Ann** is warmest');
  expect(textOf(await open(cat))).toContain('you can join the next one');

  await hall.stop();
  await hall.pass(600_000);
  await hall.start();
  await guessByForm(hall, ann, anns, race.gold);
  expect(read(anns)).toMatch(/You found it\*\* in 2 tries and 20\.0 s/);
  await hall.press(bob, bobs, offersOf(bobs)[0]);
  await hall.press(bob, bobs, 'History');
  await hall.press(bob, bobs, 'Back to my board');
  expect(read(bobs)).toMatch(/\*\*Ann\*\* found it in \*\*2 tries.*19 tries/s);
  await hall.pass(5000);
  await guessByForm(hall, bob, bobs, race.gold);
  await hall.pass(3000);

  expect(read(board)).toMatch(/🥇 `E` \*\*Ann.*🥈 `F` \*\*Bob.*\*\*Ann\*\* wins/s);
  expect(read(anns)).toContain('came **#1** of 2');
  expect(hall.discord.messages(hall.channel).filter((message) => !isPrivate(message))).toHaveLength(1);
  const { message: ranking } = await hall.run(cat, 'leaderboard', { game: 'race' });
  expect(textOf(ranking)).toMatch(/Ann.*1 win\*\* in 1 race, 1 beaten.*Bob/s);
  await hall.press(bob, board, 'Rematch');
  expect(labelsOf(hall.board())).toEqual(['Join', 'Start', 'Leave']);
});

test('a private board warns of the last minute, and turns into the finish, unasked', async () => {
  const { hall, board, read, open, race } = await openRace({ difficulty: 'easy' });
  const own = await open(hall.ann);
  await guessByForm(hall, hall.ann, own, miss(race, 1));
  await hall.pass(120_000, 30_000);
  expect(read(own)).toContain('**60 seconds** and **19 tries** left');
  await hall.pass(60_000, 15_000);
  for (const message of [own, board]) expect(read(message)).toContain(`The gold was at **${race.gold.join(', ')}**`);
  expect(controlsOf(hall.discord.message(own))[0].disabled).toBe(true);

  expect(textOf((await guess(hall, hall.ann, race.gold)).message)).toContain('has just ended');
  expect(hall.rows('SELECT game FROM sessions')).toEqual([{ game: 'race' }]);
});

test('a warning does not replace the history that a racer is reading, but does reach the board once they are back', async () => {
  const { hall, read, open, race } = await openRace({ difficulty: 'easy' });
  const own = await open(hall.ann);
  await guessByForm(hall, hall.ann, own, miss(race, 1));
  await hall.press(hall.ann, own, 'History');
  const history = read(own);
  await hall.pass(120_000, 30_000);
  expect(read(own)).toBe(history);
  await hall.press(hall.ann, own, labelsOf(hall.discord.message(own))[0]);
  await hall.pass(60_000, 15_000);
  expect(read(own)).toContain('The gold was at');
});

test("a racer's guess, show and quit mean the race and are private, and a spectator's do not", async () => {
  const { hall, read, race } = await openRace();
  const { ann, bob, cat } = hall;
  const answers = [
    [await guess(hall, ann, miss(race, 1)), /Your board.*19 tries/s],
    [await guess(hall, ann, [30, 0, 0]), /outside the building/],
    [await hall.run(ann, 'gold show'), /Your board/],
    [await hall.run(cat, 'gold race'), /ends within 3 minutes/],
    [await guess(hall, bob, race.gold), /You found it/],
    [await guess(hall, bob, miss(race, 1)), /Your hunt is done/],
    [await hall.run(bob, 'gold quit'), /Your hunt is done/],
  ];
  for (const [{ message }, words] of answers) {
    expect(textOf(message)).toMatch(words);
    expect(isPrivate(message)).toBe(true);
  }
  expect(textOf((await hall.run(cat, 'gold show')).message)).toContain('**Bob** found it');
  await guess(hall, cat, [1, 2, 3]);
  expect(hall.state('gold').guesses).toHaveLength(1);

  const { message: question } = await hall.run(ann, 'gold quit');
  expect(read(question)).toContain('counts as a loss');
  await hall.press(ann, question, 'Yes');
  expect(read(question)).toContain('You left the race');
  expect(hall.state('race').end).toBe('played');
});

test('a board that was only opened gets the last minute and the finish, and one that was dismissed is tried once', async () => {
  const { hall, read, open } = await openRace({ difficulty: 'easy' });
  const [anns, bobs] = [await open(hall.ann), await open(hall.bob)];
  hall.discord.deleteMessage(bobs);
  await hall.pass(120_000, 30_000);
  expect(read(anns)).toContain('**60 seconds**');
  await hall.pass(60_000, 15_000);
  expect(read(anns)).not.toContain('left');
  expect(hall.discord.requests.filter(({ status }) => status === 404)).toHaveLength(1);
});

test("after a restart, a finder's board still turns into the finish, and a racer's history is left alone", async () => {
  const { hall, read, open, race } = await openRace();
  const [anns, bobs] = [await open(hall.ann), await open(hall.bob)];
  await guessByForm(hall, hall.bob, bobs, miss(race, 1));
  await hall.press(hall.bob, bobs, 'History');
  await guessByForm(hall, hall.ann, anns, race.gold);
  const history = read(bobs);
  await hall.stop();
  await hall.start();
  await hall.pass(90_000, 10_000);
  expect([read(anns), read(bobs)]).toEqual([expect.stringContaining('came **#1** of 2'), history]);
});

test('a finish that could not be shown on a private board is shown after a restart minutes later', async () => {
  const { hall, read, open, race } = await openRace();
  const own = await open(hall.ann);
  await guessByForm(hall, hall.ann, own, race.gold);
  const failing = hall.discord.fault({ on: 'tokenEdit', times: Infinity, fail: { status: 503 } });
  await guess(hall, hall.bob, race.gold);
  await hall.stop();
  failing.release();
  await hall.pass(120_000);
  await hall.start();
  await hall.pass(2000);
  expect(read(own)).toContain('The gold was at');
  expect(hall.rows('SELECT * FROM outbox')).toEqual([]);
});

test('everyone who finishes ahead of a racer who deleted their data is paid for it', async () => {
  const hall = await openHall();
  const { ann, bob, cat } = hall;
  const { message: board } = await hall.run(ann, 'gold race');
  for (const user of [bob, cat]) await hall.press(user, board, 'Join');
  await hall.press(ann, board, 'Start');
  const race = hall.state('race');
  for (let used = 1; used <= 5; used++) {
    await guess(hall, cat, miss(race, used));
    await hall.pass(1500);
  }
  await deleteData(hall, cat);
  for (const user of [ann, bob]) {
    await guess(hall, user, race.gold);
    await hall.pass(2000);
  }
  expect(hall.rows('SELECT user_id id, points FROM results ORDER BY points DESC')).toEqual([
    { id: ann.id, points: 4 },
    { id: bob.id, points: 1 },
  ]);
  expect(hall.rows("SELECT source FROM payouts WHERE source LIKE 'gone%'")).toEqual([]);
});
