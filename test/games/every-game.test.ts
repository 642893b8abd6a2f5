// One suite for every listed game. It knows a game only by its contract, and plays by pressing what the views offer.
import { existsSync } from 'node:fs';
import emojiRegex from 'emoji-regex';
import { describe, expect, test } from 'vitest';
import { modalOf } from '../../src/discord/messages/controls.ts';
import { viewPayload } from '../../src/discord/messages/payload.ts';
import { games } from '../../src/games/list.ts';
import { restoreRandom, seededRandom } from '../../src/games/random.ts';
import { renderPng } from '../../src/pictures/render.ts';
import { messageBody } from '../../src/playground/stand-in/message-rules.ts';
import { modalForm } from '../../src/playground/stand-in/modal-rules.ts';
import { peopleIn, withoutPerson } from '../../src/referee/people.ts';

const SEEDS = 12;
const MAX_STEPS = 4000;
const NASTY_NAMES = [
  '*_~`|<>@#:[]()-./*_~`|<>@#:[]()-',
  '👨‍👩‍👧🏳️‍🌈WWWWWWWWWWWWWWWWWW',
  'مرحبا*مرحبا*مرحبا*مرحبا*مرحبا*مر',
];
const PEOPLE = Array.from({ length: 24 }, (_, index) => ({
  id: String(10n ** 18n + BigInt(index)),
  name: NASTY_NAMES[index % NASTY_NAMES.length],
}));

const copy = (json) => JSON.parse(JSON.stringify(json));
const viewContext = (now) => ({ now, paused: false, toUnixMs: (ms) => 2e12 + ms });

async function samplesOf(game) {
  const file = new URL(`./samples/${game.id}.ts`, import.meta.url);
  return [game.defaultOptions, ...(existsSync(file) ? (await import(file.href)).samples : [])];
}

function begin(game, options, seed) {
  const random = seededRandom(seed);
  const context = { now: 0, random, turnTimeoutMs: 60_000, day: 21_000, dailyRandom: () => seededRandom(seed) };
  return { state: game.start(copy(options), PEOPLE[0], context).state, random, now: 0 };
}

const contextOf = ({ now, random }) => ({ now, random, turnTimeoutMs: 60_000 });

function viewsOf(game, { state, now }, viewer) {
  const panels = Object.entries(game.panels ?? {}).map(([panel, { view }]) => [
    panel,
    view(state, viewer, viewContext(now)),
  ]);
  return [[undefined, game.view(state, viewContext(now))], ...panels].filter(([, view]) => !view.refusal);
}

function actionsOn(game, table, player, dice) {
  const controls = game.view(table.state, viewContext(table.now)).rows.flatMap((row) => row.choices ?? row);
  // Someone who left at every other press would end each game before it got anywhere.
  const isLeaving = (control) => /leave|quit/i.test(JSON.stringify(control.intent?.act ?? ''));
  return controls.flatMap((control) => {
    if (control.disabled || (isLeaving(control) && !dice.chance(0.02))) return [];
    const form = control.intent?.form && game.form(table.state, player);
    if (!form?.fields) return control.act ?? control.intent.act ?? [];
    return { ...form.action, ...Object.fromEntries(form.fields.map(({ id }) => [id, String(dice.int(-1, 12))])) };
  });
}

function advance(game, table, { player, action, waitMs }) {
  table.now += waitMs;
  if ((game.dueAt(table.state) ?? Infinity) <= table.now) {
    game.tick(table.state, contextOf(table));
    expect(game.dueAt(table.state) ?? Infinity).toBeGreaterThan(table.now);
  }
  if (action === undefined || game.outcome(table.state)) return;
  const before = JSON.stringify([table.state, table.random.save()]);
  const step = game.act(table.state, player, game.schemas.action.parse(copy(action)), contextOf(table));
  if (!step.refusal) return;
  expect(JSON.stringify([table.state, table.random.save()])).toBe(before);
  expect(game.explain(step.refusal) ?? 'silent').toMatch(/^.{1,2000}$/s);
}

/** Plays one seeded game to its end, or until `onStep` returns true. */
function play(game, options, seed, onStep) {
  const dice = seededRandom(seed + 1000);
  const table = begin(game, options, seed);
  const crowd = PEOPLE.slice(0, [1, 3, PEOPLE.length][seed % 3]);
  for (let count = 0; count < MAX_STEPS && !game.outcome(table.state); count++) {
    const player = dice.pick(crowd);
    const actions = actionsOn(game, table, player, dice);
    const move = { player, action: actions.length > 0 ? dice.pick(actions) : undefined, waitMs: dice.int(0, 3000) };
    advance(game, table, move);
    if (onStep?.(table, move, count)) break;
  }
  return table;
}

function expectToFit(game, table, viewer) {
  for (const [panel, view] of viewsOf(game, table, viewer)) {
    for (const rendering of [{ png: Buffer.alloc(1) }, 'text', 'bare']) {
      const { body } = viewPayload(view, { sessionId: 999_999_999_999, gameId: game.id, panel }, rendering);
      expect(messageBody.safeParse(body).error?.message).toBeUndefined();
      expect(JSON.stringify(body).match(emojiRegex())?.length ?? 0).toBeLessThan(150);
      expect(JSON.stringify(body)).not.toMatch(/undefined|NaN|\[object/);
    }
  }
  const form = game.form?.(table.state, viewer);
  if (form?.fields) modalForm.parse(modalOf(form, { sessionId: 1, gameId: game.id }));
}

for (const game of games) {
  const samples = await samplesOf(game);
  const runs = Array.from({ length: Math.max(SEEDS, 3 * samples.length) }, (_, seed) => ({
    options: samples[Math.floor(seed / 3) % samples.length],
    seed,
  }));

  describe(game.title, () => {
    test('play reaches an end, a refusal changes nothing, and a twin reloaded at every step stays the same', () => {
      for (const { options, seed } of runs) {
        const twin = begin(game, options, seed);
        const table = play(game, options, seed, (_table, move) => {
          twin.state = game.schemas.state.parse(copy(twin.state));
          twin.random = restoreRandom(copy(twin.random.save()));
          advance(game, twin, move);
        });
        expect(copy(twin.state)).toEqual(copy(table.state));
        const playerIds = game.outcome(table.state).map(({ playerId }) => playerId);
        expect(new Set(playerIds).size).toBe(playerIds.length);
        expect(begin(game, game.rematch(table.state), seed).state).toBeDefined();
      }
    });

    test("scenario 15: every view fits Discord's limits, with a crowd of the worst names", () => {
      for (const { options, seed } of runs) {
        expectToFit(game, begin(game, options, seed), PEOPLE[0]);
        const end = play(game, options, seed, (table, { player }, count) => {
          if (count < 10 || count % 7 === 0) expectToFit(game, table, player);
        });
        expectToFit(game, end, PEOPLE[0]);
      }
    });

    test('it can be closed at any point, and then offers no move', () => {
      for (const { options, seed } of runs) {
        const table = play(game, options, seed, (_table, _move, count) => count >= seed * 2);
        if (!game.outcome(table.state)) game.close(table.state, seed % 2 ? 'expired' : 'stopped', contextOf(table));
        expect(game.outcome(table.state)).toBeInstanceOf(Array);
        expect(actionsOn(game, table, PEOPLE[0], seededRandom(1))).toEqual([]);
        expectToFit(game, table, PEOPLE[0]);
      }
    });

    test('a person who is erased leaves no trace, and the state still loads and shows', () => {
      for (const { options, seed } of runs) {
        const table = play(game, options, seed, (_table, _move, count) => count >= seed * 4);
        for (const [index, { id }] of [...peopleIn(table.state).values()].entries()) {
          if (!game.outcome(table.state)) game.dismiss(table.state, id, contextOf(table));
          table.state = game.schemas.state.parse(withoutPerson(table.state, id, `gone:${index}`));
          expect(JSON.stringify(table.state)).not.toContain(id);
          expectToFit(game, table, PEOPLE[0]);
        }
        for (const name of NASTY_NAMES) expect(JSON.stringify(table.state)).not.toContain(name.slice(0, 8));
      }
    });

    test('its first and last pictures draw, and have alt text', async () => {
      for (const options of samples) {
        for (const table of [begin(game, options, 1), play(game, options, 1)]) {
          const { picture } = game.view(table.state, viewContext(table.now));
          if (!picture) continue;
          expect(picture.alt.length).toBeGreaterThan(10);
          expect((await renderPng(picture)).subarray(1, 4).toString()).toBe('PNG');
        }
      }
    });
  });
}
