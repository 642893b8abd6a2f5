import { describe, expect, test } from 'vitest';
import { race as game } from '../../../src/games/gold/race.ts';
import { ownHuntOf } from '../../../src/games/gold/rules/race/known.ts';
import { isWithin } from '../../../src/games/gold/rules/ranges.ts';
import { seededRandom } from '../../../src/games/random.ts';
import { english } from '../../../src/language/catalogues.ts';
import { viewContext } from '../random-play.ts';
import { judgingOneRing, tappingAtRandom } from './hunters.ts';
import { beginRace, runRace } from './racers.ts';

const GOLD = [10, 10, 10];
const OUTSIDER = { id: '7', name: 'Late' };

/** A race under way, whose racers go by their seat. Times are in seconds. */
function raceOf(count) {
  const random = seededRandom(1);
  const state = { ...beginRace(count, random), gold: GOLD };
  const contextAt = (seconds) => ({ now: seconds * 1000, random, turnTimeoutMs: 60_000 });
  const act = (seat, seconds, action) => game.act(state, state.seats[seat]?.player ?? seat, action, contextAt(seconds));
  const guess = (seat, seconds, [x, y, z]) => act(seat, seconds, { do: 'guess', x, y, z });
  return {
    state,
    act,
    guess,
    find(seat, seconds, tries) {
      for (let nth = 1; nth < tries; nth++) guess(seat, seconds, [0, 0, nth]);
      guess(seat, seconds, GOLD);
    },
    /** Gives the second at which the race ends if nobody does anything more. */
    waitOut() {
      let seconds;
      while (!state.end) {
        seconds = game.dueAt(state) / 1000;
        game.tick(state, contextAt(seconds));
      }
      return seconds;
    },
    order: () => game.crowd.order(state).map((group) => group.map((id) => id - 1000)),
  };
}

describe('the order', () => {
  test('goes by fewest tries, then time, then best signal, and a dead heat shares its place', () => {
    const { state, find, guess, waitOut, order } = raceOf(7);
    guess(0, 5, [10, 10, 15]);
    guess(1, 5, [10, 10, 12]);
    guess(1, 6, [29, 29, 29]);
    find(2, 10, 5);
    find(3, 20, 3);
    find(4, 20, 3);
    find(5, 21, 3);
    waitOut();
    expect(order()).toEqual([[3, 4], [5], [2], [1], [0]]);
    expect(game.outcome(state).map(({ ending, place, facts }) => [ending, place, facts.beaten])).toEqual([
      ['lost', 6, 0],
      ['lost', 5, 1],
      ['lost', 4, 2],
      ['won', 1, 4],
      ['won', 1, 4],
      ['lost', 3, 3],
    ]);
  });

  test.each([
    ['came closer', [10, 10, 11], 'came closest of those who stayed'],
    ['found the gold', GOLD, 'came closest of those who stayed'],
    ['was further off', [29, 29, 29], 'Nobody found it'],
  ])('is announced truthfully where someone who has gone %s', (_, room, words) => {
    const { state, guess, waitOut } = raceOf(3);
    guess(0, 5, [0, 0, 0]);
    guess(1, 5, [9, 9, 9]);
    guess(2, 5, room);
    game.dismiss(state, state.seats[2].player.id, { now: 6000 });
    waitOut();
    expect(game.view(state, viewContext(200_000)).callout).toContain(words);
  });

  test('shows no medals where all missed by as much, so that nobody won', () => {
    const { state, guess, waitOut } = raceOf(2);
    for (const seat of [0, 1]) guess(seat, 5, [0, 0, 0]);
    waitOut();
    const { text, callout } = game.view(state, viewContext(200_000));
    expect([text, callout].join()).toMatch(/POOF/);
    expect([text, callout].join()).not.toContain('🥇');
  });

  test('gives the win to the warmest where nobody finds the gold', () => {
    const { state, guess, waitOut } = raceOf(2);
    guess(0, 5, [0, 0, 0]);
    guess(1, 5, [9, 9, 9]);
    waitOut();
    expect(game.outcome(state)).toMatchObject([{ ending: 'lost' }, { ending: 'won', ranked: true }]);
  });

  test.each([
    [GOLD, 'won'],
    [[9, 9, 9], 'lost'],
  ])('alone, only finding the gold wins, and nothing is ranked: %j has %s', (room, ending) => {
    const { state, guess, waitOut } = raceOf(1);
    guess(0, 5, room);
    waitOut();
    expect(game.outcome(state)).toMatchObject([{ ending, ranked: false }]);
  });

  test.each([
    [4, 'lost'],
    [5, 'won'],
  ])('a rival who quits after %i guesses leaves the warmest having %s', (guesses, ending) => {
    const { state, act, guess, waitOut } = raceOf(2);
    guess(0, 5, [9, 9, 9]);
    for (let nth = 0; nth < guesses; nth++) guess(1, 5, [0, 0, nth]);
    act(1, 6, { do: 'leave' });
    waitOut();
    expect(game.outcome(state)).toMatchObject([{ ending }, { ending: 'quit' }]);
  });

  test('leaves out someone who gave up, and someone who is done cannot give up', () => {
    const { state, act, find, guess, order } = raceOf(2);
    guess(0, 5, [9, 9, 9]);
    find(1, 6, 2);
    expect(act(1, 7, { do: 'leave' })).toEqual({ refusal: { why: 'done' } });
    act(0, 8, { do: 'leave' });
    expect(order()).toEqual([[1]]);
    expect(game.outcome(state)).toMatchObject([{ ending: 'quit' }, { ending: 'won' }]);
  });
});

describe('the clock', () => {
  test('runs three minutes while nobody is done, and takes no guess after that', () => {
    const { guess, waitOut } = raceOf(2);
    guess(0, 5, [0, 0, 0]);
    expect(guess(0, 180, GOLD)).toEqual({ refusal: { why: 'timeUp' } });
    expect(waitOut()).toBe(180);
  });

  test('stops as soon as all have found the gold or spent their tries', () => {
    const { state, find, guess } = raceOf(2);
    find(0, 5, 1);
    for (let nth = 0; nth < 19; nth++) guess(1, 6, [0, 0, nth]);
    expect(state.end).toBeNull();
    guess(1, 7, [0, 1, 0]);
    expect(state.end).toBe('played');
  });

  test.each([
    ['never opened their board', undefined, 10, 30],
    ['never opened their board', undefined, 50, 50],
    ['fell silent', 5, 10, 65],
    ['fell silent long ago', 5, 100, 115],
  ])('waits only briefly for someone who %s (seen %s, other done at %s)', (_who, seenAt, doneAt, endsAt) => {
    const { state, act, find, waitOut } = raceOf(2);
    if (seenAt) act(1, seenAt, { do: 'look' });
    find(0, doneAt, 9);
    expect(state.end ? doneAt : waitOut()).toBe(endsAt);
    expect(game.outcome(state)).toHaveLength(1);
  });

  test('gives the silent a last call on both boards, which a guess answers', () => {
    const { state, act, find, guess, waitOut } = raceOf(2);
    act(1, 5, { do: 'look' });
    find(0, 100, 9);
    const own = game.panels.hunt.view(state, state.seats[1].player, viewContext(100_000));
    expect(own.callout).toContain('Guess within 15 seconds');
    expect(game.view(state, viewContext(100_000)).callout).toContain('Last call');
    guess(1, 110, [0, 0, 0]);
    expect(waitOut()).toBe(130);
  });

  test.each([
    [2, 10, 90],
    [9, 10, 90],
    [9, 70, 100],
  ])('closes soon after a find, but not before 90 seconds (%i tries at %i)', (tries, foundAt, endsAt) => {
    const { act, find, guess, waitOut } = raceOf(2);
    guess(1, foundAt - 1, [0, 0, 0]);
    find(0, foundAt, tries);
    act(1, foundAt + 25, { do: 'look' });
    expect(waitOut()).toBe(endsAt);
  });

  test('tells a latecomer how soon they can play', () => {
    const { refusal } = raceOf(2).act(OUTSIDER, 140, { do: 'join' });
    expect(game.explain(refusal, english)).toMatch(/ends within 40 seconds, and you can join the next/);
  });
});

test('the button of an earlier release, in a race saved with no offers, takes a room in the ranges', () => {
  const { state, act } = raceOf(1);
  state.seats[0].offers = [];
  for (let nth = 1; !state.end; nth++) {
    const { ranges } = ownHuntOf(state, state.seats[0]);
    const action = game.schemas.action.parse({ do: 'dip', try: nth });
    act(0, nth, action);
    act(0, nth, action);
    expect(state.seats[0].guesses).toHaveLength(nth);
    expect(isWithin(ranges, state.seats[0].guesses.at(-1).room)).toBe(true);
  }
});

test('thinking beats tapping four times as fast', () => {
  const random = seededRandom(3);
  const habits = [
    { hunter: judgingOneRing, secondsPerGuess: 8 },
    { hunter: tappingAtRandom, secondsPerGuess: 2 },
  ];
  const wins = Array.from({ length: 40 }, () => beginRace(2, random)).filter((state) => {
    runRace(state, habits, random);
    return game.outcome(state)[0].ending === 'won';
  });
  expect(wins.length).toBeGreaterThan(30);
});
