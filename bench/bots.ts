// Plays seeded raids through the real rules, with no Discord and no waiting. Exits 1 if a promise is broken.
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { readMapFile, shippedMaps } from '../src/games/dungeon/maps/files.ts';
import { CLEAR_MIND, decide } from '../src/games/dungeon/rules/bot.ts';
import { SIZES } from '../src/games/dungeon/rules/generate.ts';
import { COIN } from '../src/games/dungeon/rules/grid.ts';
import { raidTable } from '../src/games/dungeon/rules/house.ts';
import type { DungeonMap } from '../src/games/dungeon/rules/map.ts';
import { escapees, isWon } from '../src/games/dungeon/rules/party.ts';
import { act, openRaid } from '../src/games/dungeon/rules/play.ts';
import { knowledgeOf } from '../src/games/dungeon/rules/sight.ts';
import { LEVELS, type Level } from '../src/games/dungeon/rules/skills.ts';
import { DEFAULT_OPTIONS, type Options, type Raid, type Raider } from '../src/games/dungeon/rules/state.ts';
import { showDuration } from '../src/games/dungeon/view/words.ts';
import { seededRandom } from '../src/games/random.ts';
import { english } from '../src/language/catalogues.ts';

const RAIDS = Number(process.argv[2] ?? 1000);
const HOST = { id: '1', name: 'Simulated' };

/** A stand-in for a person: a bot's reasoning at a person's pace, with a press for each coin and some stray steps. */
interface Style {
  thinksLike: Level;
  pressMs: readonly [number, number];
  /** A board that lags makes people overshoot: this often, the last direction is pressed again. */
  overshootRate: number;
}
const NEWCOMER: Style = { thinksLike: 'normal', pressMs: [900, 1900], overshootRate: 0.08 };
const GOOD_PLAYER: Style = { thinksLike: 'hard', pressMs: [600, 1400], overshootRate: 0.04 };
const FLAWLESS: Style = { thinksLike: 'hard', pressMs: [1000, 1000], overshootRate: 0 };

interface Played {
  raid: Raid;
  person: Raider;
  ms: number;
  steps: number;
}

const ticking = { count: 0, ms: 0 };

function play(options: Partial<Options>, style: Style, seed: number, firstBotLevel?: Level): Played {
  const random = seededRandom(seed);
  const context = { now: 0, random, turnTimeoutMs: 0 };
  const raid = openRaid({ ...DEFAULT_OPTIONS, ...options }, HOST, context);
  const [person, firstBot] = raid.seats;
  if (!person) throw new Error('The host has no seat');
  if (firstBot?.bot && firstBotLevel) firstBot.bot.level = firstBotLevel;
  act(raid, HOST, { do: 'start' }, context);
  let last = decide(knowledgeOf(raid, person), style.thinksLike, CLEAR_MIND, random);
  let pressAt = 4000;
  let steps = 0;
  for (let due = raidTable.dueAt(raid); due !== null; due = raidTable.dueAt(raid)) {
    context.now = Math.min(due, pressAt);
    if (due <= pressAt) {
      const before = performance.now();
      raidTable.tick(raid, context);
      ticking.ms += performance.now() - before;
      ticking.count++;
      continue;
    }
    pressAt += random.int(...style.pressMs);
    if (raid.tiles[person.at] === COIN) act(raid, HOST, { do: 'pickup' }, context);
    else {
      if (!random.chance(style.overshootRate))
        last = decide(knowledgeOf(raid, person), style.thinksLike, last.mind, random);
      if (last.direction) act(raid, HOST, { do: 'move', to: last.direction }, context);
      steps++;
    }
  }
  return { raid, person, ms: context.now, steps };
}

function many(count: number, one: (seed: number) => Played): Played[] {
  return Array.from({ length: Math.ceil(count) }, (_, seed) => one(seed));
}

function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)] ?? Number.NaN;
}

function percent(raids: Played[], test: (played: Played) => boolean): number {
  return Math.round((1000 * raids.filter(test).length) / raids.length) / 10;
}

function lengths(raids: Played[]): string {
  const times = raids.map((played) => played.ms);
  return [0.1, 0.5, 0.9].map((share) => showDuration(english, quantile(times, share))).join(' / ');
}

function promise(holds: boolean, words: string): void {
  console.log(`${holds ? 'ok    ' : 'BROKEN'} ${words}`);
  if (!holds) process.exitCode = 1;
}

const personEscaped = ({ person }: Played): boolean => person.escapedAt !== undefined;

function compareLevels(): void {
  const places: Partial<Options>[] = [
    ...SIZES.map((size) => ({ size })),
    ...[...shippedMaps().values()].map((map) => ({ map })),
  ];
  console.log(`One bot of each level against a good player and normal bots: ${RAIDS} races, 2 to 20 seats, every map`);
  const rows = LEVELS.map((level) => {
    const raids = many(RAIDS, (seed) =>
      play({ ...places[seed % places.length], bots: 1 + (seed % 19) }, GOOD_PLAYER, seed, level),
    );
    const finished = percent(raids, ({ raid }) => isWon(raid));
    const won = percent(raids, ({ raid }) => escapees(raid)[0]?.seat === 2);
    return { level, 'finished %': finished, 'won %': won, 'length p10 / p50 / p90': lengths(raids) };
  });
  console.table(rows);
  const [easy = 0, normal = 0, hard = 0] = rows.map((row) => row['won %']);
  promise(
    rows.every((row) => row['finished %'] === 100),
    'every race has a winner before the time limit',
  );
  promise(hard > normal && normal > easy, 'win rates are ordered hard, normal, easy');
}

function comparePeople(title: string, variants: Record<string, Partial<Options>>): void {
  console.log(`\n${title}: ${Math.ceil(RAIDS / 5)} raids a cell`);
  const rows = Object.entries(variants).map(([name, options]) => {
    const newcomer = many(RAIDS / 5, (seed) => play(options, NEWCOMER, seed));
    const good = many(RAIDS / 5, (seed) => play(options, GOOD_PLAYER, seed));
    return {
      raid: name,
      'newcomer out %': percent(newcomer, personEscaped),
      'good player out %': percent(good, personEscaped),
      'length p10 / p50 / p90': lengths([...newcomer, ...good]),
    };
  });
  console.table(rows);
}

function searchAlone(file: string, plainSearchSteps: number): void {
  const path = fileURLToPath(new URL(`../../shared/dungeon/maps/${file}`, import.meta.url));
  const parsed = existsSync(path) ? readMapFile(path) : null;
  if (!parsed || 'refusal' in parsed) {
    console.log(`skipped: ../shared/dungeon/maps/${file} is absent`);
    return;
  }
  const map: DungeonMap = parsed.map;
  const steps = many(RAIDS, (seed) => play({ map, bots: 0 }, FLAWLESS, seed)).map((played) => played.steps);
  const median = quantile(steps, 0.5);
  promise(
    median <= plainSearchSteps,
    `alone on ${file}, hard takes a median of ${median} steps (plain search: ${plainSearchSteps})`,
  );
}

compareLevels();
comparePeople('A simulated person racing two bots', {
  ...Object.fromEntries(LEVELS.map((level) => [`medium, ${level}`, { level }])),
  'small, normal': { size: 'small' },
  'large, normal': { size: 'large' },
});
comparePeople('A simulated person in a team with normal bots', {
  'small, 2 bots': { mode: 'team', size: 'small' },
  'medium, 0 bots': { mode: 'team', bots: 0 },
  'medium, 2 bots': { mode: 'team' },
  'medium, 9 bots': { mode: 'team', bots: 9 },
  'large, 2 bots': { mode: 'team', size: 'large' },
});
searchAlone('01.txt', 34);
searchAlone('04.txt', 96);
console.log(`A tick of the rules took ${Math.round((1000 * ticking.ms) / ticking.count)} µs on average.`);
