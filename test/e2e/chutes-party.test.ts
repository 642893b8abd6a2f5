import { expect, test } from 'vitest';
import { chutes } from '../../src/games/chutes/game.ts';
import { changeSetting, expectPrivate, seatAndStart, tableIn } from '../games/chutes/in-discord.ts';
import { viewContext } from '../games/random-play.ts';
import { openHall } from '../support/hall.ts';
import { labelsOf, textOf } from '../support/messages.ts';

const [SHORT, LONG] = ['Short 1–3', 'Long 4–6'];

async function hallWithParty(size) {
  const hall = await openHall();
  await changeSetting(hall, 'Use text boards');
  const people = Array.from({ length: size }, (_, n) => hall.discord.addMember(hall.guild, { name: `Guest ${n}` }));
  await seatAndStart(hall, people, { party: true });
  return { hall, people };
}

test('25 people who all press twice at once each spin once a round, across a restart, and are all placed', async () => {
  const { hall, people } = await hallWithParty(25);
  for (let round = 1; !tableIn(hall).end; round++) {
    await hall.pass(2000);
    const board = hall.board();
    const racing = tableIn(hall).seats.filter(({ square }) => square < 50);
    const press = ({ player, square }) =>
      hall.discord.press(player.id, board, square > 43 ? SHORT : LONG, { stale: true });
    await Promise.all((round < 3 ? [...racing, ...racing] : racing).map(press));
    await hall.bot.settle();
    const spinners = tableIn(hall).seats.filter(({ spins }) => spins === round);
    expect(spinners.map(({ spun }) => spun.includes('-'))).toEqual(racing.map(() => false));
    expect(tableIn(hall).seats.filter(({ choice }) => choice)).toEqual([]);
    if (round === 3) await hall.stop().then(hall.start);
  }
  await hall.pass(2000);
  expect(hall.discord.messages(hall.channel)).toHaveLength(1);
  expect(textOf(hall.board()).match(/^(🥇|🥈|🥉|`#\d+`) \S+ \*\*Guest/gm)).toHaveLength(25);
  expect(textOf(hall.board())).toMatch(/🎯 .+ made the best choice in \d+% of spins/);
  const party = tableIn(hall);
  const allAlike = party.seats.map((seat) => ({ ...seat, spun: party.seats[0].spun, spins: party.seats[0].spins }));
  expect(chutes.view({ ...party, seats: allAlike }, viewContext(0)).callout).not.toContain('best choice');
  await hall.press(people[3], hall.board(), 'Rematch');
  expect(textOf(hall.board())).toMatch(/Party Chutes.*1 of 100 seats/s);
});

test('/chutes spin opens a private look that plays, and follows the rounds that it played or missed', async () => {
  const { hall, people } = await hallWithParty(2);
  const look = await hall.run(people[0], 'chutes spin');
  expectPrivate(look, /You are 🦊 Fox, at the start.*Short:\*\* 1 · 2 · 3\n\*\*Long:\*\* 🪜 up to 25 · 5 · 6/s);
  const shown = () => hall.discord.message(look.message);
  await hall.press(people[0], shown(), LONG);
  expect(textOf(shown())).toContain('Your **Long** is in for spin 1');
  await hall.press(people[1], hall.board(), SHORT);
  expect(textOf(shown())).toMatch(/spun \*\*[456]\*\*.*Spin 2/s);

  const missed = shown();
  await hall.pass(14_000);
  expect(textOf(shown())).toMatch(/timed out.*Spin 3/s);
  await hall.press(people[0], missed, LONG, { stale: true });
  expect(tableIn(hall).seats[0].choice).toBeUndefined();
  await hall.press(people[0], shown(), 'Leave');
  expect(textOf(shown())).toContain('Leave this game? It counts as a loss.');
});

test('at a party, show brings the board down, leave frees the round, and a latecomer hears when they can play', async () => {
  const { hall, people } = await hallWithParty(3);
  expectPrivate(await hall.run(hall.cat, 'chutes spin'), /ends in about 2 minutes/);
  expect(labelsOf((await hall.run(hall.cat, 'chutes show')).message)).toEqual([SHORT, LONG, 'My piece']);
  expectPrivate(await hall.run(people[2], 'chutes leave'), /You have left/);
  expectPrivate(await hall.run(hall.cat, 'chutes start', { party: true, moves: 'manual' }), /cannot go with it/);
  for (const person of people.slice(0, 2)) await hall.press(person, hall.board(), LONG);
  expect(tableIn(hall).round).toBe(2);
});

test('a private panel that waits for the others goes on following the party after each restart', async () => {
  const { hall, people } = await hallWithParty(3);
  hall.discord.setLocale(people[0], 'de');
  const { message } = await hall.run(people[0], 'chutes spin');
  const shown = () => hall.discord.message(message);
  await hall.press(people[0], shown(), labelsOf(shown())[1]);
  expect(JSON.stringify(hall.rows('SELECT * FROM outbox'))).not.toContain(people[0].id);
  for (const round of [2, 3]) {
    await hall.stop();
    await hall.pass(5000);
    await hall.start();
    await hall.pass(3000);
    for (const person of people.slice(1)) await hall.press(person, hall.board(), LONG);
    await hall.pass(round === 2 ? 0 : 12_000, 2000);
    expect([tableIn(hall).round, shown().components[0].components[0].custom_id]).toEqual([
      round,
      expect.stringContaining(`"round":${round}`),
    ]);
  }
  expect(labelsOf(shown())[1]).toBe('Lang 4–6');
  await hall.pass(15 * 60_000);
  expect(hall.rows('SELECT * FROM outbox')).toEqual([]);
});

test('a private panel whose answer is on its way as the party ends shows the end', async () => {
  const { hall, people } = await hallWithParty(2);
  const { message } = await hall.run(people[0], 'chutes spin');
  const held = hall.discord.fault({ on: 'callback', hold: true });
  const pressed = hall.discord.press(people[0], message, LONG);
  await held.struck;
  await hall.discord.run(people[1], hall.channel, 'chutes leave');
  held.release();
  await pressed;
  await hall.pass(2000);
  expect(labelsOf(hall.discord.message(message))).toEqual([]);
});

test('a private panel that waits is redrawn later if Discord does not take its frame', async () => {
  const { hall, people } = await hallWithParty(2);
  const { message } = await hall.run(people[0], 'chutes spin');
  await hall.press(people[0], message, LONG);
  const failing = hall.discord.fault({ on: 'tokenEdit', times: Infinity, fail: { status: 503 } });
  await hall.press(people[1], hall.board(), LONG);
  expect(textOf(hall.discord.message(message))).toContain('is in for spin 1');
  failing.release();
  await hall.pass(4000, 2000);
  expect(textOf(hall.discord.message(message))).toContain('Spin 2');
});

test('a private panel goes on following the party when the answer to its press fails', async () => {
  const { hall, people } = await hallWithParty(2);
  const { message } = await hall.run(people[0], 'chutes spin');
  const failing = hall.discord.fault({ on: 'callback', times: Infinity, fail: { status: 503 } });
  void hall.discord.press(people[0], message, LONG);
  await failing.struck;
  await hall.bot.settle();
  failing.release();
  await hall.pass(3000);
  await hall.press(people[1], hall.board(), LONG);
  await hall.pass(4000, 2000);
  expect(textOf(hall.discord.message(message))).toContain('Spin 2');
});

test('a large party names no leaders before its first spin, and then says how many more are tied with them', async () => {
  const { hall, people } = await hallWithParty(26);
  await hall.pass(2000);
  expect(textOf(hall.board())).not.toContain('leaders');
  for (const guest of people) await hall.press(guest, hall.board(), SHORT);
  await hall.pass(2000);
  const party = tableIn(hall);
  const seats = party.seats.map((seat, index) => ({ ...seat, square: index < 10 ? 3 : 1 }));
  const [leaders] = chutes.view({ ...party, seats }, viewContext(0)).sections;
  expect(leaders.text).toMatch(/^(`#1` .*\n){3}-# And 7 more in that place\.$/);
});
