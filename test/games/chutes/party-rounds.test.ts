import { expect, test } from 'vitest';
import { chutes } from '../../../src/games/chutes/game.ts';
import { DOUBLE_TAP_MS, GRACE_MS, ROUND_MS } from '../../../src/games/chutes/rules/party/rounds.ts';
import { english } from '../../../src/language/catalogues.ts';
import { startParty } from './party.ts';
import { ann, bob, cy, PEOPLE } from './table.ts';

test('nothing moves until all have chosen, and then Short is 1 to 3 and Long 4 to 6', () => {
  const spins = { fox: new Set(), turtle: new Set() };
  const party = startParty(2);
  for (let round = 1; round <= 30; round++) {
    party.place(0, 0);
    party.context.now += 1000;
    party.choose(ann, 'short');
    expect(party.squares()).toEqual([0, 0]);
    expect(party.view().callout).toContain('✅ 🦊');
    party.choose(bob, 'long');
    for (const { token, spun } of party.state.seats) spins[token].add(Number(spun.at(-1)));
  }
  expect(spins).toEqual({ fox: new Set([1, 2, 3]), turtle: new Set([4, 5, 6]) });
});

test('a round stays open a little past the time shown, and whoever is later is spun for and told so', () => {
  const party = startParty(3);
  party.playRound(1, 1, 1);
  const shownAt = party.context.now + ROUND_MS;
  expect(party.view().callout).toContain(`<t:${shownAt / 1000}:R>`);
  party.context.now = shownAt + GRACE_MS - 1;
  expect(chutes.tick(party.state, party.context)).toEqual([]);
  expect([party.choose(ann, 'short'), party.choose(bob, 'long')]).toEqual([undefined, undefined]);
  expect(party.wait().map(({ timedOut }) => timedOut)).toEqual([false, false, true]);
  expect(party.choose(cy, 'long', 2)).toBe('roundMissed');
  expect(party.state.seats[2].choice).toBeUndefined();
  expect(party.choose(cy, 'long')).toBeUndefined();
});

test("neither a double tap nor the last round's button spends the next round's choice", () => {
  const party = startParty(2);
  party.playRound(1, 1);
  party.context.now += DOUBLE_TAP_MS - 1;
  expect([party.choose(bob, 'short', 1), party.choose(bob, 'short', 2)]).toEqual(['doublePress', 'doublePress']);
  party.context.now += 3000;
  expect(party.choose(bob, 'short', 1)).toBe('roundOver');
  expect(party.state.seats[1].choice).toBeUndefined();
  expect(party.choose(bob, 'long')).toBeUndefined();
});

test('the other button changes a choice without counting as a move, and the same one confirms it', () => {
  const party = startParty(2);
  party.choose(ann, 'short');
  expect(party.choose(ann, 'long')).toBeUndefined();
  expect(party.choose(ann, 'long')).toBe('doublePress');
  party.context.now += 3000;
  expect(party.choose(ann, 'long')).toBe('alreadyChosen');
  expect(party.state.seats[0]).toMatchObject({ choice: 'long', moves: 1 });
});

test('after three missed rounds nobody waits for a player, until they press again', () => {
  const party = startParty(2);
  for (let round = 0; round < 3; round++) party.playRound(1, null);
  party.choose(ann, 'short');
  expect(party.state.round).toBe(5);
  party.context.now += 2000;
  const { dueAt } = party.state;
  expect(party.choose(bob, 'long', 2)).toBeUndefined();
  party.choose(ann, 'short');
  expect(party.state).toMatchObject({ round: 5, dueAt });
});

test('with everyone away a party stands still, and whoever comes back gets a whole round', () => {
  const party = startParty(2);
  for (let round = 0; round < 3; round++) party.playRound(null, null);
  expect(chutes.dueAt(party.state)).toBeNull();
  expect(chutes.patience(party.state).holdsSlotMs).toBeDefined();
  party.context.now += 60_000;
  party.choose(ann, 'long', 1);
  expect(chutes.dueAt(party.state)).toBe(party.context.now + ROUND_MS + GRACE_MS);
});

test('a round does not wait for someone who has left', () => {
  const party = startParty(3);
  party.choose(ann, 'short');
  party.choose(bob, 'short');
  party.act(cy, { do: 'leave' });
  expect(party.state.round).toBe(2);
});

test('a late arrival hears how long the party has left, whatever they press', () => {
  const party = startParty(3);
  const told = (action) => chutes.explain(chutes.act(party.state, PEOPLE[5], action, party.context).refusal, english);
  expect(told({ do: 'join' })).toBe('This party ends in about 2 minutes. You can join the next one then.');
  party.place(49, 0, 0);
  party.playRound(1, 1, 1);
  party.playRound(null, 1, 1);
  expect(told({ do: 'choose', choice: 'long', round: 3 })).toContain('about 24 seconds');
});

test("a person's export holds their own choices and spins", () => {
  const party = startParty(2);
  party.playRound(4, 2);
  party.playRound(null, 1);
  expect(chutes.movesOf(party.state, ann.id).spins).toEqual([
    { choice: 'long', spin: 4, from: 0, to: 25 },
    { choice: null, spin: 1, from: 25, to: 26 },
  ]);
});
