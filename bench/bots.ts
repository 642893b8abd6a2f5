// Plays seeded raids through the real rules, with no Discord and no waiting. Exits 1 if a target is missed.
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { readMapFile, shippedMaps } from '../src/games/dungeon/maps/files.ts';
import { SIZES } from '../src/games/dungeon/rules/plans.ts';
import { escapees, isWon } from '../src/games/dungeon/rules/queries.ts';
import { LEVELS } from '../src/games/dungeon/rules/skills.ts';
import type { Options } from '../src/games/dungeon/rules/state.ts';
import { crowds } from './bots/crowds.ts';
import { FLAWLESS, GOOD_PLAYER, heedless, NEWCOMER, type Style } from './bots/people.ts';
import { type Played, play, ticking } from './bots/play.ts';
import { lengths, many, mean, median, percent, percentOut, showTime, target } from './bots/report.ts';

const RAIDS = Number(process.argv[2] ?? 1000);
if (!Number.isInteger(RAIDS) || RAIDS < 1) {
  console.error('Give a whole number of raids, such as: npm run bench:bots -- 100');
  process.exit(2);
}

interface Cell {
  newcomer: Played[];
  good: Played[];
  both: Played[];
}

const pressesOf = ({ people }: Played): number => people[0].presses;

function compareLevels(count: number): void {
  const places: Partial<Options>[] = [
    ...SIZES.map((size) => ({ size })),
    ...[...shippedMaps().values()].map((map) => ({ map })),
  ];
  console.log(`One bot of each level against a good player and normal bots: ${count} races, 2 to 25 seats, every map`);
  const rows = LEVELS.map((level) => {
    const raids = many(count, (seed, index) =>
      play(
        { ...places[index % places.length], bots: 1 + (Math.floor(index / places.length + index) % 24) },
        [GOOD_PLAYER],
        seed,
        level,
      ),
    );
    const finished = percent(raids, ({ raid }) => isWon(raid));
    const won = percent(raids, ({ raid }) => escapees(raid)[0]?.seat === 2);
    return { level, 'finished %': finished, 'won %': won, 'length p10 / p50 / p90': lengths(raids) };
  });
  console.table(rows);
  const [easy = 0, normal = 0, hard = 0] = rows.map((row) => row['won %']);
  target(
    rows.every((row) => row['finished %'] === 100),
    'every race has a winner before the time limit',
  );
  target(hard > normal && normal > easy, 'win rates are ordered hard, normal, easy');
}

function comparePeople<Name extends string>(
  title: string,
  count: number,
  variants: Record<Name, Partial<Options>>,
): Record<Name, Cell> {
  console.log(`\n${title}: ${count} raids for each kind of player`);
  const cells = Object.entries<Partial<Options>>(variants).map(([name, options]): [string, Cell] => {
    const newcomer = many(count, (seed) => play(options, [NEWCOMER], seed));
    const good = many(count, (seed) => play(options, [GOOD_PLAYER], seed));
    return [name, { newcomer, good, both: [...newcomer, ...good] }];
  });
  console.table(
    cells.map(([raid, { newcomer, good, both }]) => ({
      raid,
      'newcomer out %': percentOut(newcomer),
      'good player out %': percentOut(good),
      presses: `${median(newcomer, pressesOf)} / ${median(good, pressesOf)}`,
      'length p10 / p50 / p90': lengths(both),
    })),
  );
  return Object.fromEntries(cells) as Record<Name, Cell>;
}

function race(count: number): void {
  const { easy, normal, hard } = comparePeople('Racing two bots on a medium map', count, {
    easy: { level: 'easy' },
    normal: {},
    hard: { level: 'hard' },
  });
  const [presses, ms] = [median(normal.both, pressesOf), median(normal.both, (played) => played.ms)];
  target(presses <= 50, `a default race takes a median of at most 50 presses: ${presses}`);
  target(ms >= 90_000 && ms <= 180_000, `a default race takes a median of 1:30 to 3:00: ${showTime(ms)}`);
  target(percentOut(easy.newcomer) > 50, `a newcomer mostly beats two easy bots: ${percentOut(easy.newcomer)}%`);
  const overHard = percentOut(hard.good);
  target(overHard >= 10 && overHard <= 50, `a good player beats two hard bots 10 to 50% of the time: ${overHard}%`);
}

/** A lead counts as clear when it is more than three standard errors. */
function heedTheMonster(name: string, style: Style, count: number): void {
  const duels = many(count, (seed) => play({ bots: 0 }, [style, heedless(style)], seed));
  const [heeding, ignoring] = [percentOut(duels, 0), percentOut(duels, 1)];
  const [few, more] = [0, 1].map((index) => mean(duels, ({ people }) => people[index]?.catches ?? 0));
  target(
    heeding - ignoring > 300 / Math.sqrt(count),
    `${name} who heeds the monster clearly beats one who ignores it: ${heeding}% to ${ignoring}% of ${count} duels, ` +
      `caught ${few} times a race to ${more}`,
  );
}

function team(count: number): void {
  const cells = comparePeople('In a team with normal bots', count, {
    'medium, 2 bots': { mode: 'team' },
    'medium, 0 bots': { mode: 'team', bots: 0 },
    'medium, 9 bots': { mode: 'team', bots: 9 },
    'small, 2 bots': { mode: 'team', size: 'small' },
    'large, 2 bots': { mode: 'team', size: 'large' },
  });
  const { both } = cells['medium, 2 bots'];
  const spareMs = median(
    both,
    ({ raid, people }) => (raid.endsAt ?? 0) - (people[0].raider.escapedAt ?? raid.endsAt ?? 0),
  );
  target(
    percentOut(both) >= 70 && percentOut(both) <= 95 && spareMs <= 45_000,
    `a default team gets out 70 to 95% of the time, with at most 0:45 to spare: ${percentOut(both)}%, ${showTime(spareMs)}`,
  );
}

function searchAlone(file: string, plainSearchSteps: number): void {
  const path = fileURLToPath(new URL(`../../shared/dungeon/maps/${file}`, import.meta.url));
  const parsed = existsSync(path) ? readMapFile(path) : null;
  if (!parsed || 'refusal' in parsed) {
    console.log(`skipped: ../shared/dungeon/maps/${file} is absent`);
    return;
  }
  const raids = many(RAIDS, (seed) => play({ map: parsed.map, bots: 0, classic: true }, [FLAWLESS], seed));
  const steps = median(raids, pressesOf);
  target(
    steps <= plainSearchSteps,
    `alone on ${file}, hard takes a median of ${steps} steps (plain search: ${plainSearchSteps})`,
  );
}

const share = (part: number): number => Math.ceil(RAIDS * part);

compareLevels(share(0.4));
race(share(0.4));
heedTheMonster('a good player', GOOD_PLAYER, RAIDS);
heedTheMonster('a newcomer', NEWCOMER, RAIDS);
comparePeople('Racing normal bots, two unless it says', share(0.1), {
  small: { size: 'small' },
  large: { size: 'large' },
  'classic, not counting Pick up': { classic: true },
});
crowds(share(0.1));
team(share(0.15));
searchAlone('01.txt', 34);
searchAlone('04.txt', 96);
console.log(`A tick of the rules took ${Math.round((1000 * ticking.ms) / ticking.count)} µs on average.`);
