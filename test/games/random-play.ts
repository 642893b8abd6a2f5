// Plays any game by its contract alone, pressing at random what its board offers.

// Checks that run at every step use Node.js's assertions, since one `expect` costs as much as a move.
import { equal, match, ok } from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { games } from '../../src/games/list.ts';
import { seededRandom } from '../../src/games/random.ts';
import { english } from '../../src/language/catalogues.ts';
import { peopleIn } from '../../src/referee/people.ts';

const SEEDS = 12;
const MAX_STEPS = 4000;
export const NASTY_NAMES = [
  '*_~`|<>@#:[]()-./*_~`|<>@#:[]()-',
  '👨‍👩‍👧🏳️‍🌈WWWWWWWWWWWWWWWWWW',
  'مرحبا*مرحبا*مرحبا*مرحبا*مرحبا*مر',
];
export const CROWD = Array.from({ length: 100 }, (_, index) => ({
  id: String(10n ** 18n + BigInt(index)),
  name: NASTY_NAMES[index % NASTY_NAMES.length],
}));
export const PEOPLE = CROWD.slice(0, 26);

export const copy = (json) => JSON.parse(JSON.stringify(json));
export const viewContext = (now, language?) => ({ now, language, games, paused: false, toUnixMs: (ms) => 2e12 + ms });

export async function samplesOf(game) {
  const file = new URL(`./samples/${game.id}.ts`, import.meta.url);
  return [game.defaultOptions, ...(existsSync(file) ? (await import(file.href)).samples : [])];
}

/** Each sample of options, with seeds for a lone player, a few and a crowd. */
export function runsOf(samples) {
  return Array.from({ length: Math.max(SEEDS, 3 * samples.length) }, (_, seed) => ({
    options: samples[Math.floor(seed / 3) % samples.length],
    seed,
  }));
}

/** For a series. Its rounds are never played: `advance` ends each in an order of its own choosing. */
const rounds = {
  offered: () => games.filter(({ crowd }) => crowd).map(({ id }) => id),
  begin: (_gameId, roundNumber, players) => (players.length > 20 ? [roundNumber, -roundNumber] : [roundNumber]),
  heats: (sessionIds) => sessionIds.map(() => ({ isOver: false, hasFinisher: false, playerIds: [], order: [] })),
  strengthOf: () => 0,
  hasDeletedData: () => false,
};

export function begin(game, options, seed) {
  const random = seededRandom(seed);
  const context = { ...contextOf({ now: 0, random }), day: 21_000, dailyRandom: () => seededRandom(seed) };
  if (game.duel?.isPlayedApart) return { state: game.duel.begin(PEOPLE.slice(0, 2), context), random, now: 0 };
  return { state: game.start(copy(options), PEOPLE[0], context).state, random, now: 0 };
}

export const contextOf = ({ now, random }) => ({ now, random, rounds, turnTimeoutMs: 60_000 });

export function viewsOf(game, { state, now }, viewer, language?) {
  const panels = Object.entries(game.panels ?? {}).map(([panel, { view }]) => [
    panel,
    view(state, viewer, viewContext(now, language)),
  ]);
  return [[undefined, game.view(state, viewContext(now, language))], ...panels].filter(([, view]) => !view.refusal);
}

export function actionsOn(game, table, player, dice) {
  const controlsOn = (view) => view.rows?.flatMap((row) => row.choices ?? row) ?? [];
  // Where a board's main button opens a panel, the game is played there.
  const opened = (control) =>
    control.intent?.panel && control.style === 'primary' && !game.outcome(table.state)
      ? controlsOn(game.panels[control.intent.panel].view(table.state, player, viewContext(table.now)))
      : control;
  const controls = controlsOn(game.view(table.state, viewContext(table.now))).flatMap(opened);
  // Someone who left at every other press would end each game before it got anywhere.
  const isLeaving = (control) => /leave|quit/i.test(JSON.stringify(control.intent?.act ?? ''));
  return controls.flatMap((control) => {
    if (control.disabled || (isLeaving(control) && !dice.chance(0.02))) return [];
    const form = control.intent?.form && game.form(table.state, player, english);
    if (!form?.fields) return control.act ?? control.intent.act ?? [];
    return { ...form.action, ...Object.fromEntries(form.fields.map(({ id }) => [id, String(dice.int(-1, 12))])) };
  });
}

/** Gives the refusal, if there was one. */
export function advance(game, table, { player, action, waitMs }) {
  table.now += waitMs;
  if (waitMs > 2500 && game.series?.liveRound(table.state).length) {
    const ids = [...peopleIn(table.state).keys()].sort((a, b) => ((a.at(-1) * waitMs) % 7) - ((b.at(-1) * waitMs) % 7));
    const order = [ids.slice(0, 1), ids.slice(1, 3), ...ids.slice(3, -1).map((id) => [id])];
    const heats = () => [{ isOver: true, hasFinisher: true, playerIds: ids, order: waitMs % 9 === 0 ? null : order }];
    game.series.noteHeatOver(table.state, { ...contextOf(table), rounds: { ...rounds, heats } });
  }
  if ((game.dueAt(table.state) ?? Infinity) <= table.now) {
    game.tick(table.state, contextOf(table));
    ok((game.dueAt(table.state) ?? Infinity) > table.now, 'a tick must leave nothing due');
  }
  if (action === undefined || game.outcome(table.state)) return;
  const before = JSON.stringify([table.state, table.random.save()]);
  const step = game.act(table.state, player, game.schemas.action.parse(copy(action)), contextOf(table));
  if (!step.refusal) return;
  equal(JSON.stringify([table.state, table.random.save()]), before);
  match(game.explain(step.refusal, english) ?? 'silent', /^.{1,2000}$/s);
  return step.refusal;
}

/** The moves of each finished play. Choosing a move costs a whole view, so a later test replays them instead. */
const scripts = new WeakMap();

/** Plays one seeded game to its end, or until `onStep` returns true. */
export function play(game, options, seed, onStep) {
  scripts.set(game, scripts.get(game) ?? new Map());
  const key = JSON.stringify([options, seed]);
  const moves = scripts.get(game).get(key) ?? [];
  const dice = seededRandom(seed + 1000);
  const table = begin(game, options, seed);
  const crowd = PEOPLE.slice(0, (game.duel?.isPlayedApart ? [2, 3, 4] : [1, 3, PEOPLE.length])[seed % 3]);
  function chooseMove() {
    const player = dice.pick(crowd);
    const actions = actionsOn(game, table, player, dice);
    return { player, action: actions.length > 0 ? dice.pick(actions) : undefined, waitMs: dice.int(0, 3000) };
  }
  for (let count = 0; count < MAX_STEPS && !game.outcome(table.state); count++) {
    moves[count] ??= chooseMove();
    const refusal = advance(game, table, moves[count]);
    if (onStep?.(table, moves[count], count, refusal)) return table;
  }
  if (game.outcome(table.state)) {
    scripts.get(game).set(key, moves);
    return table;
  }
  const board = game.view(table.state, viewContext(table.now));
  throw new Error(
    `${game.title} did not finish in ${MAX_STEPS} random presses by ${crowd.length} (options ${JSON.stringify(options)}, seed ${seed}). ` +
      `Pressing what the board offers, and waiting, must end every game: give it a time limit, or look at where it stuck:\n${board.text}`,
  );
}
