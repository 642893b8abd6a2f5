import { expect, test } from 'vitest';
import { chutes } from '../../../src/games/chutes/game.ts';
import { CLOSING_ROUNDS } from '../../../src/games/chutes/rules/party/standing.ts';
import { ALL_TOKEN_IDS } from '../../../src/games/chutes/rules/state.ts';
import { seededRandom } from '../../../src/games/random.ts';
import { english } from '../../../src/language/catalogues.ts';
import { renderPng } from '../../../src/pictures/render.ts';
import { NASTY_NAMES } from '../random-play.ts';
import { startParty } from './party.ts';
import { ann, bob, cy, openTable, PEOPLE, startTable } from './table.ts';

const crowdOf = (size) => Array.from({ length: size }, (_, n) => ({ id: `${n + 101}`, name: NASTY_NAMES[n % 3] }));

test('those who finish in one round share the place, and the one piece left is not waited for', () => {
  const party = startParty(4);
  party.place(49, 47, 46, 0);
  party.playRound(1, 3, 1, 1);
  expect(party.state.end).toBeNull();
  party.playRound(null, null, 3, 1);
  expect(party.places()).toEqual([
    ['won', 1],
    ['won', 1],
    ['lost', 3],
    ['lost', 4],
  ]);
  expect(party.results()[0].peopleBeaten).toBe(2);
  expect(party.view().callout).toContain('🦊 **Ann**, 🐢 **Bob** share the win, in 1 spin!');
  expect(chutes.rematch(party.state)).toMatchObject({ party: true });
});

test('the party ends three rounds after its first finish, and the unfinished are placed by the spins they still need', () => {
  const party = startParty(4);
  party.place(49, 0, 0, 0);
  for (let round = 0; round < CLOSING_ROUNDS; round++) party.playRound(1, 1, 1, 1);
  expect(party.view().callout).toContain('Last spin!');
  // From 46 Long can finish at no risk, while from 47 only Short can, past a chute.
  party.place(50, 46, 45, 46);
  party.playRound(null, 1, 1, 1);
  expect(party.order()).toEqual([[ann.id], [cy.id], [bob.id, PEOPLE[3].id]]);
  expect(party.places().map(([, place]) => place)).toEqual([1, 3, 2, 3]);
});

test('a lone player gets three CPUs, and does not wait for them after finishing', () => {
  const party = startParty(1);
  party.place(49, 0, 0, 0);
  party.playRound(1, 1, 1, 1);
  expect(party.results()).toMatchObject([{ ending: 'won', place: 1, ranked: true, pushover: true }]);
  expect(party.order().flat()).toHaveLength(4);
});

test('a finisher cannot leave their place behind, and a leaver has none', () => {
  const party = startParty(3);
  party.place(49, 0, 0);
  party.playRound(1, 1, 1);
  expect(party.act(ann, { do: 'leave' })).toBe('finished');
  party.act(bob, { do: 'leave' });
  expect(party.places()).toEqual([
    ['won', 1],
    ['quit', undefined],
    ['lost', 2],
  ]);
});

test('the piece of someone who is away wins nothing', () => {
  const party = startParty(2, { cpus: 0 });
  for (let round = 0; round < 5; round++) party.playRound(1, 1);
  for (let round = 0; round < 3; round++) party.playRound(1, null);
  party.place(30, 49);
  party.playRound(1, null);
  expect(party.places()).toEqual([
    ['won', 1],
    ['quit', undefined],
  ]);
  expect(party.view().callout).toContain('as the nearest of those who stayed');
});

test('an ordinary table places by square, and keeps each person’s squares for their export', () => {
  const table = startTable(3);
  table.place(44, 10, 30);
  for (const [player, spin] of [
    [ann, 1],
    [bob, 2],
    [cy, 1],
    [ann, 5],
  ])
    table.spin(player, spin);
  expect(table.results().map(({ place }) => place)).toEqual([1, 3, 2]);
  expect(chutes.movesOf(table.state, ann.id).squaresReached).toEqual([45, 50]);
});

test('the host turns a lobby into a party and keeps those seated, and back only while six seats are enough', () => {
  const table = openTable({ cpus: 1 });
  table.act(bob, { do: 'token', token: 'whale' });
  const seats = structuredClone(table.state.seats);
  expect(table.act(bob, { do: 'party', isOn: true })).toBe('notHost');
  for (const isOn of [true, true, false, true]) expect(table.act(ann, { do: 'party', isOn })).toBeUndefined();
  expect(table.state).toMatchObject({ isParty: true, seats });
  const answers = crowdOf(101)
    .slice(2)
    .map((guest) => table.act(guest, { do: 'join' }));
  expect(answers).toEqual(Array(99).fill(undefined));
  expect([table.state.seats.length, table.state.queue.length]).toEqual([100, 1]);
  expect(table.act(ann, { do: 'party', isOn: false })).toBe('full');
  expect(table.view().rows.some((row) => row.choices)).toBe(false);
});

test.each([
  [1, 4],
  [2, 4],
  [3, 3],
  [25, 25],
])('the crowd form gives %i people %i seats, and orders them all', (size, seats) => {
  const context = { now: 0, random: seededRandom(size), turnTimeoutMs: 60_000 };
  const people = crowdOf(size);
  const race = chutes.crowd.begin(people, context);
  while (!race.end) {
    const { round } = race;
    context.now += 2000;
    for (const player of people) {
      chutes.act(race, player, { do: 'choose', round, choice: context.random.pick(['short', 'long']) }, context);
    }
  }
  expect(new Set(chutes.crowd.order(race).flat()).size).toBe(seats);
});

test('25 people have 25 tokens and letters, and each one’s choice shows in the picture', async () => {
  expect(new Set(ALL_TOKEN_IDS.map((token) => english.chutes.tokenLetter[token]())).size).toBe(25);
  const context = { now: 0, random: seededRandom(1), turnTimeoutMs: 60_000 };
  const race = chutes.crowd.begin(crowdOf(25), context);
  expect(new Set(race.seats.map(({ token }) => token)).size).toBe(25);
  const frame = () => renderPng(chutes.view(race, { now: 0, paused: false, toUnixMs: (ms) => ms }).picture);
  const before = await frame();
  chutes.act(race, race.seats[24].player, { do: 'choose', choice: 'long', round: 1 }, context);
  expect((await frame()).equals(before)).toBe(false);
});

test('a recording ranks the piece of someone who was away last, even if it finished first', () => {
  const party = startParty(3);
  for (let round = 1; round <= 3; round++) party.playRound(1, 1, null);
  party.place(0, 0, 49);
  party.playRound(1, 1, null);
  party.place(10, 49, 50);
  for (let round = 1; round <= CLOSING_ROUNDS + 1 && !party.state.end; round++)
    party.playRound(1, round === 1 ? 1 : null);
  const snapshot = chutes.recording.snapshotOf(party.state);
  const bestFirst = [0, 1, 2].sort((a, b) => snapshot[b][2] - snapshot[a][2]);
  expect([party.state.end, party.state.seats[2].square]).toEqual(['played', 50]);
  expect(bestFirst.map((seat) => [PEOPLE[seat].id])).toEqual([...party.order(), [cy.id]]);
});

test.each([true, false])('a lobby of 26 that shrinks begins with no token shared: party %s', (isOn) => {
  const table = openTable({ party: true });
  const guests = Array.from({ length: 24 }, (_, index) => ({ id: `${index + 201}`, name: 'Guest' }));
  for (const player of [...guests, bob]) table.act(player, { do: 'join' });
  const tokens = () => new Set(table.state.seats.map(({ token }) => token));
  for (const guest of guests) table.act(guest, { do: 'leave' });
  expect(tokens().size).toBe(1);
  table.act(ann, { do: 'party', isOn });
  table.act(ann, { do: 'start' });
  expect([table.state.hasBegun, tokens().size, table.state.seats[0].token]).toEqual([true, 2, ALL_TOKEN_IDS[0]]);
});

test('a win that a latecomer shares with a ranked player is not called unranked', () => {
  const party = startParty(3);
  party.state.seats[0].isLate = true;
  party.place(49, 49, 0);
  party.playRound(1, 1, 1);
  expect(party.results().map(({ ending, ranked }) => [ending, ranked])).toEqual([
    ['won', false],
    ['won', true],
    ['lost', true],
  ]);
  expect(JSON.stringify(party.view())).not.toContain(english.table.unrankedWin.late());
});
