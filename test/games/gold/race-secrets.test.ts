// What a viewer is sent must stay the same, to the pixel, when all that is secret from them changes.

import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { viewPayload } from '../../../src/discord/messages/payload.ts';
import { race as game } from '../../../src/games/gold/race.ts';
import { seededRandom } from '../../../src/games/random.ts';
import { english } from '../../../src/language/catalogues.ts';
import { renderPng } from '../../../src/pictures/render.ts';
import { messageBody } from '../../../src/playground/stand-in/message-rules.ts';
import { copy, NASTY_NAMES, viewContext } from '../random-play.ts';
import { tappingAtRandom } from './hunters.ts';
import { beginRace, runRace } from './racers.ts';

const NOW = 80_000;
const SPECTATOR = { id: '7', name: 'Spectator' };
const ORIGIN = { sessionId: 999_999_999_999, gameId: 'race' };

async function sent(view) {
  if (!view.picture) return view;
  const pixels = createHash('sha256').update(await renderPng(view.picture));
  return { ...view, picture: [view.picture.alt, view.picture.text(), pixels.digest('hex')] };
}

const sharedBoard = (state) => sent(game.view(state, viewContext(NOW)));

function allPrivate(state, viewer) {
  const panels = Object.values(game.panels).map(({ view }) => sent(view(state, viewer, viewContext(NOW))));
  return Promise.all([...panels, game.form(state, viewer, english), game.movesOf(state, viewer.id)]);
}

function crowdAt(untilMs, nameOf?) {
  const random = seededRandom(4);
  const state = beginRace(25, random, nameOf);
  const habits = state.seats.map((_, seat) => ({ hunter: tappingAtRandom, secondsPerGuess: 7 + (seat % 12) }));
  runRace(state, habits, random, untilMs);
  return state;
}

/** Moves the gold and everyone's guesses alike, but for one racer's. A move that keeps distances keeps the readings. */
function moved(state, move, keptSeat?) {
  const twin = { ...copy(state), gold: move(state.gold) };
  for (const racer of twin.seats.filter((_, seat) => seat !== keptSeat)) {
    racer.guesses = racer.guesses.map(({ room }) => ({ room: move(room) }));
  }
  return twin;
}

test('the shared board and a spectator learn no coordinate, until the finish shows the gold', async () => {
  const state = crowdAt(NOW);
  const twin = moved(state, ([x, y, z]) => [29 - y, 29 - z, 29 - x]);
  expect((await sharedBoard(state)).text).toMatch(/💰 \d+ tries/);
  expect(await sharedBoard(twin)).toEqual(await sharedBoard(state));
  expect(await allPrivate(twin, SPECTATOR)).toEqual(await allPrivate(state, SPECTATOR));
  const [finish, twinFinish] = await Promise.all([state, twin].map((race) => sharedBoard({ ...race, end: 'played' })));
  expect(finish.callout).toContain(state.gold.join(', '));
  expect(twinFinish.picture[2]).not.toBe(finish.picture[2]);
});

test('the shared board gives no exact signal, which would be a free clue from an obvious first guess', async () => {
  const state = beginRace(2, seededRandom(1));
  state.seats[0] = { ...state.seats[0], moves: 1, guesses: [{ room: [15, 15, 15] }] };
  expect(await sharedBoard({ ...state, gold: [15, 15, 23] })).toEqual(
    await sharedBoard({ ...state, gold: [4, 15, 15] }),
  );
});

test.each([
  ['is hunting', 5, {}],
  ['is out of tries', 20, { doneAt: 50_000 }],
  ['gave up', 5, { hasLeft: true, leftAt: 50_000 }],
])("a racer who %s learns neither the gold nor another's guesses", async (_who, tries, seat) => {
  const state = crowdAt(NOW);
  // Guesses up one column read the same when all else is turned about it.
  const guesses = Array.from({ length: tries }, (_, z) => ({ room: [0, 0, z] }));
  state.seats[0] = { ...state.seats[0], doneAt: null, guesses, ...seat };
  const twin = moved(state, ([x, y, z]) => [y, x, z], 0);
  expect(twin.gold).not.toEqual(state.gold);
  const { player } = state.seats[0];
  expect(await allPrivate(twin, player)).toEqual(await allPrivate(state, player));
});

test("a racer who has found the gold sees nothing of another's guesses", async () => {
  const state = crowdAt(NOW);
  const seat = state.seats.findIndex(({ doneAt }) => doneAt !== null);
  const twin = moved(state, (room) => room.map((along, axis) => 2 * state.gold[axis] - along), seat);
  const { player } = state.seats[seat];
  expect(await allPrivate(twin, player)).toEqual(await allPrivate(state, player));
});

test("the finish's text board has a strip for each of the leaders, in lines that fit a phone", () => {
  const text = game.view(crowdAt(Infinity), viewContext(NOW)).picture.text();
  expect(new Set(text.match(/[A-Z]+/g)).size).toBe(12);
  expect(Math.max(...text.split('\n').map(({ length }) => length))).toBeLessThan(35);
});

test.each([NOW, Infinity])("25 of the worst names fit Discord's limits at %s ms", (untilMs) => {
  const state = crowdAt(untilMs, (index) => NASTY_NAMES[index % NASTY_NAMES.length]);
  const own = game.panels.hunt.view(state, state.seats[24].player, viewContext(NOW));
  for (const view of [game.view(state, viewContext(NOW)), own]) {
    for (const rendering of [{ png: Buffer.alloc(1) }, 'text', 'bare']) {
      expect(messageBody.safeParse(viewPayload(view, ORIGIN, rendering, english).body).error?.message).toBeUndefined();
    }
  }
});
